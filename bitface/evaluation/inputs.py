"""Gets the systems and the faces of an evaluation ready, whichever its protocol."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from bitface._support.paths import PathLike
from bitface.errors import InputError
from bitface.evaluation.measurement import title_for
from bitface.evaluation.protocol import Side
from bitface.faces import Faces, as_faces, grey_stack
from bitface.systems import System, make_system
from bitface.systems.base import Stages
from bitface.systems.custom import SystemLike
from bitface.templates import Templates

DEFAULT_SYSTEMS = ("A", "B")


LabelledFaces = Faces | PathLike | Iterable[PathLike]
SystemsLike = SystemLike | Iterable[SystemLike] | Mapping[str, SystemLike]


@dataclass(frozen=True)
class NamedSystem:
    """A system, with the name and title that its result takes."""

    name: str
    title: str
    system: System

    def fitted_on(self, faces: Faces | None, serving: Faces | None = None) -> Self:
        """With a fitted copy of the system, unless it is fitted already or there are no faces.

        If `serving` shows people who are not in `faces`, the copy is set up for such newcomers.
        """
        if faces is None or self.system.fitted:
            return self
        system = self.system.ready(faces)
        if system.fitted and serving is not None and not system.has_seen(set(serving.labels)).all():
            system = system.for_newcomers()
        return replace(self, system=system)

    def stages(self, faces: Faces) -> Stages:
        """The first face, then what the system makes of it. Empty if it has nothing to show."""
        stages = self.system.stages(faces)
        return stages and {"Face": grey_stack(faces[:1])[0], **stages}

    def described(self, *sets: Faces | None, remarks: Iterable[str] = ()) -> dict[str, Any]:
        """The fields of a result that come from the system, when it was run on `sets`."""
        system, notes = self.system, list(self.system.notes)
        if self.title != system.title:
            notes.insert(0, f"The system is {system.title}.")
        if any(faces and faces.masks is not None for faces in sets) and not system.uses_masks:
            notes.append("The system cannot leave hidden parts out, so it ignores the masks.")
        names = {"name": self.name, "title": self.title}
        return {**names, "method": system.method, "remarks": (*remarks, *notes)}


def name_systems(systems: Any) -> list[NamedSystem]:
    """From one system, a list of systems, or a dict that names each."""
    if not isinstance(systems, Iterable) or isinstance(systems, str):
        systems = [systems]
    given = systems.items() if isinstance(systems, Mapping) else ((None, one) for one in systems)
    named_systems = [_named(name, make_system(system)) for name, system in given]
    if not named_systems:
        raise InputError("There is no system to evaluate. Name one, as in systems=['B'].")
    return named_systems


def load_labelled(faces: Any, detect: str | None) -> Any:
    """Labelled faces, or None for None."""
    if faces is None:
        return None
    if isinstance(faces, Templates):
        raise InputError("These are templates, not faces. Measure them with evaluate_templates.")
    if isinstance(faces, tuple | list) and any(isinstance(one, Faces) for one in faces):
        raise InputError("Give each set as its own argument, as in evaluate(*faces.split(5)).")
    loaded = as_faces(faces, detect=detect)
    if loaded.label_rule is None and not isinstance(faces, Faces):
        raise InputError("These images have no labels. Give bitface.Faces(images, labels).")
    return loaded


def with_occlusions(*face_sets: Any, train: Faces | None) -> list[Any]:
    """Each set of faces with the occlusion masks found in it. A set that is None is skipped."""
    from bitface.faces.occlusion import find_occlusions

    found = iter(find_occlusions(*(one for one in face_sets if one is not None), train=train))
    return [None if one is None else next(found) for one in face_sets]


def training_setup(train: Faces | None, otherwise: str) -> tuple[str, str]:
    """The report's line on what unfitted systems were fitted on."""
    return "Unfitted systems learn from", otherwise if train is None else Side.of(train).describe()


def _named(given: object, system: System) -> NamedSystem:
    name = system.name if given is None else str(given)
    return NamedSystem(name, system.title if name == system.name else title_for(name), system)
