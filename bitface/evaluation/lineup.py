"""The systems that an evaluation compares, each with the name that its result takes."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from bitface.errors import InputError
from bitface.evaluation.report import title_for
from bitface.faces import Faces
from bitface.systems import System, make_system

DEFAULT_SYSTEMS = ("A", "B")


@dataclass(frozen=True)
class Entrant:
    name: str
    title: str
    system: System

    def fitted_on(self, faces: Faces | None) -> Self:
        """With a fitted copy of the system, unless it is fitted already or there are no faces."""
        return self if faces is None else replace(self, system=self.system.ready(faces))

    def notes(self, *, masked: bool) -> tuple[str, ...]:
        notes = list(self.system.notes)
        if self.title != self.system.title:
            notes.insert(0, f"The system is {self.system.title}.")
        if masked and not self.system.uses_masks:
            notes.append("The system cannot leave hidden parts out, so it ignores the masks.")
        return tuple(notes)


def line_up(systems: Any) -> list[Entrant]:
    """Entrants from one system, a list of systems, or a dict that names each."""
    if isinstance(systems, Mapping):
        entrants = [_named(str(name), make_system(system)) for name, system in systems.items()]
    else:
        several = isinstance(systems, Iterable) and not isinstance(systems, str)
        made = map(make_system, systems if several else [systems])
        entrants = [Entrant(system.name, system.title, system) for system in made]
    if not entrants:
        raise InputError("There is no system to evaluate. Name one, as in systems=['B'].")
    return entrants


def check_comparable(entrants: list[Entrant], first: Faces, second: Faces | None = None) -> None:
    """Refuse faces that a system cannot match, before any of them is decoded for other work."""
    for entrant in entrants:
        entrant.system.check_comparable(first, first if second is None else second)


def _named(name: str, system: System) -> Entrant:
    return Entrant(name, system.title if name == system.name else title_for(name), system)
