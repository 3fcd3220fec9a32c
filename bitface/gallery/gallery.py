"""The gallery that users see."""

import copy
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, Self

from numpy.typing import ArrayLike

from bitface._support.paths import PathLike, user_path
from bitface.decisions.answers import Identification, Verification
from bitface.decisions.calibration import Calibration
from bitface.errors import InputError
from bitface.gallery import records
from bitface.gallery.batch import Among, Labels, checked_label
from bitface.gallery.encoder import Encoder, first_state
from bitface.gallery.enrolment import Enrolment, enrol
from bitface.gallery.records import Nested
from bitface.gallery.scenes import IdentifiedFace, Recogniser, Track
from bitface.gallery.search import identification
from bitface.gallery.search.duplicates import duplicates
from bitface.gallery.search.people import EnrolledPeople, with_enrolled_people
from bitface.gallery.search.searcher import Searcher
from bitface.gallery.storage import GalleryStorage, Ids, Label, Person, audit
from bitface.gallery.storage.storage import create_storage
from bitface.gallery.thresholds import calibrate, calibration_of
from bitface.matching.codes import Distances, ProbesLike
from bitface.matching.search import MAX_MATCHES
from bitface.templates import Templates

if TYPE_CHECKING:
    from distributed import Client

    from bitface.decisions.found import FoundFaces, Grouped
    from bitface.faces import Faces, FacesLike
    from bitface.faces.detection import Detector
    from bitface.faces.files import ImageLike
    from bitface.faces.naming import LabelRule
    from bitface.systems import Binariser, System
    from bitface.systems.custom import SystemLike
    from bitface.video.frames import Video

    Probes = FacesLike | Templates | FoundFaces  # Arrays may also be packed codes or vectors.
    Enrollable = Probes | Grouped


class Gallery:
    """Enrolled templates in a folder on disk. Threads and processes may share one.

    Wherever it takes faces, it takes a path, Faces, image arrays or Templates. A gallery made with
    `n_bits=` takes Templates or packed codes. One made with a Binariser takes its vectors.

    `len` counts the templates. `Gallery(path)` is the same as `Gallery.open(path)`.

    Args:
        path: the folder of a gallery that exists.
        device: "cpu", or "cuda" to search a copy on the GPU.

    Raises:
        InputError: there is no gallery there, or a newer bitface wrote it.
        DamagedGalleryError: a file is missing or damaged.

    >>> faces = bitface.sample_faces()
    >>> with bitface.Gallery.create("staff.bitface", "deep", detect="yunet") as gallery:
    ...     ids = gallery.add([faces.images[0], faces.images[6]], ["ann", "bob"])
    ...     gallery.identify(faces.images[2]).label
    'ann'
    """

    def __init__(self, path: PathLike, device: str = "cpu") -> None:
        self.path = user_path(path).resolve()
        self._storage = GalleryStorage(self.path, device)
        self._encoder = Encoder(self._storage)
        self._searcher = Searcher(self._storage)
        audit.check_on_opening(self._storage)
        self._storage.device_copy.fill(self._storage.snapshot())

    @classmethod
    def create(
        cls,
        path: PathLike,
        system: "SystemLike | Binariser | None" = None,
        *,
        detect: "str | Detector | None" = None,
        n_bits: int | None = None,
    ) -> Self:
        """Make a new, empty gallery.

        It keeps a copy of `system.for_newcomers()` and never fits it. To encode faces yourself, use
        the gallery's own `.system`.

        Args:
            path: the folder to make.
            system: a built-in system that gives bits, or its name, or its .npz or .onnx file. Or a
                Binariser, for your own vectors.
            detect: "yunet" or "haar", or a `YuNet` or `Haar` with your own settings. It finds the
                faces in every photograph that the gallery is given.
            n_bits: in place of a system, the length of the templates that you make yourself.

        Returns:
            The open gallery.

        Raises:
            InputError: the path exists, or the gallery cannot keep this system or detector.

        >>> len(bitface.Gallery.create("codes.bitface", n_bits=256))
        0
        """
        create_storage(user_path(path).absolute(), *first_state(system, detect, n_bits))
        return cls(path)

    @classmethod
    def open(cls, path: PathLike, *, device: str = "cpu") -> Self:
        """Open a gallery. It may lie on a read-only disk.

        Args:
            path: the gallery's folder.
            device: "cpu", or "cuda" to search a copy on the GPU, which follows every change.

        Returns:
            The open gallery.

        Raises:
            InputError: there is no gallery there, or a newer bitface wrote it.
            DamagedGalleryError: a file is missing or damaged.

        >>> bitface.Gallery.create("codes.bitface", n_bits=256).close()
        >>> bitface.Gallery.open("codes.bitface").n_bits
        256
        """
        return cls(path, device)

    @property
    def device(self) -> str:
        """Where searches run: "cpu", or a GPU such as "cuda:0"."""
        return self._storage.device_copy.device

    @property
    def system(self) -> "System | Binariser | None":
        """A copy of the gallery's system."""
        return copy.deepcopy(self._encoder.kept)

    @property
    def detect(self) -> "str | Detector | None":
        """The detector's name, or the detector itself if it has settings of its own, or None."""
        return self._encoder.detect

    @property
    def n_bits(self) -> int | None:
        """The length of a template. With a system, None until it has encoded something."""
        return self._storage.snapshot().state.n_bits

    @property
    def calibration(self) -> Calibration | None:
        """The calibration behind the default thresholds, or None if the gallery has none."""
        return calibration_of(self._storage.snapshot().state)

    def add(self, faces: "Enrollable", labels: Labels = None, *, insist: bool = False) -> Ids:
        """Enrol faces in one transaction.

        From a folder, an archive, Groups, or Faces that are already cropped, refused faces are left
        out with a `NotEnrolledWarning`. Of anything else, all are enrolled or none.

        Args:
            faces: a path, a list of paths, uploads or images, Faces, Groups, Templates or vectors.
            labels: one label for each face, or one for all. By default the faces' own, or those
                that the folders' or files' names give. For Groups, a dict from group numbers to
                labels, by default their `names`.
            insist: enrol a face even if it seems to show another person than its label's others.

        Returns:
            The int64 id of each face. A file that is enrolled already as that person keeps its id.

        Raises:
            NoFaceError: an image has no face, too poor a face, or several of similar size.
            InputError: a file is damaged, or a face would give someone the wrong name.

        >>> gallery = bitface.Gallery.create("staff.bitface", "A")
        >>> gallery.add(bitface.sample_faces()[:2], "ann").tolist()
        [0, 1]
        """
        return enrol(self._storage, self._encoder, faces, labels, insist=insist, strict=True).ids

    def enrol(
        self,
        faces: "Enrollable",
        labels: Labels = None,
        *,
        pattern: "LabelRule | None" = None,
        insist: bool = False,
    ) -> Enrolment:
        """Enrol faces in one transaction, and skip those that are refused.

        Args:
            faces: a path, a list of paths, uploads or images, Faces, Groups, Templates or vectors.
            labels: one label for each face, or one for all. By default the faces' own, or those
                that the folders' or files' names give. For Groups, a dict from group numbers to
                labels, by default their `names`.
            pattern: in place of `labels`, a regular expression whose first group is the label in a
                file's path, or a function of that path.
            insist: enrol a face even if it seems to show another person than its label's others.

        Returns:
            The faces' ids, which of them are new, and the reason for each refusal.

        Raises:
            InputError: the input cannot be opened, or the labels do not fit it.

        >>> gallery = bitface.Gallery.create("enrolled.bitface", "A")
        >>> len(gallery.enrol(bitface.sample_faces()[:6]).added)
        6
        >>> again = gallery.enrol(bitface.sample_faces()[:8])
        >>> len(again.ids), again.added.tolist(), again.refused
        (8, [6, 7], {})
        """
        storage, encoder = self._storage, self._encoder
        return enrol(storage, encoder, faces, labels, pattern, insist=insist, strict=False)

    def rename(self, old: Label, new: Label) -> Ids:
        """Change a person's label, and erase the old one. Ids stay as they are.

        Args:
            old: their label now.
            new: the label to give them. If someone has it already, the two become one person.

        Returns:
            The ids of the person's templates, ascending.

        Raises:
            InputError: no one has the label `old`.

        >>> gallery = bitface.Gallery.create("renamed.bitface", n_bits=8)
        >>> ids = gallery.add(np.eye(3, 8, dtype=bool), ["bob", "robert", "alice"])
        >>> gallery.rename("bob", "robert").tolist(), gallery.people()
        ([0], {'robert': 2, 'alice': 1})
        """
        return self._storage.rename(records.rows_with(old), checked_label(new), singly=False)

    def relabel(self, ids: ArrayLike, label: Label) -> Ids:
        """Move single templates to another person. Their ids and sources stay.

        Args:
            ids: one id or several.
            label: the person to move them to, who need not be enrolled yet.

        Returns:
            The ids, ascending.

        Raises:
            InputError: an id is not enrolled. Nothing is changed.

        >>> gallery = bitface.Gallery.create("relabelled.bitface", n_bits=8)
        >>> ids = gallery.add(np.eye(3, 8, dtype=bool), "bob")
        >>> gallery.relabel(ids[2], "cy").tolist(), gallery.people()
        ([2], {'bob': 2, 'cy': 1})
        """
        label = checked_label(label)
        return self._storage.rename(lambda now: now.snapshot.checked_rows(ids), label, singly=True)

    def compact(self) -> int:
        """Free the space and the search time of removed templates.

        Ids, labels, sources and the calibration stay. Others may search meanwhile, and writers
        wait. It needs free space for a copy of what is enrolled.

        Returns:
            The number of removed templates whose space was freed.

        Raises:
            OSError: the disk is full. Nothing is lost.

        >>> gallery = bitface.Gallery.create("compacted.bitface", n_bits=8)
        >>> removed = gallery.remove(ids=gallery.add(np.eye(3, 8, dtype=bool))[:2])
        >>> gallery.compact(), gallery.ids().tolist()
        (2, [2])
        """
        n_dropped = self._storage.compact()
        self._searcher.forget_removed()
        return n_dropped

    def remove(self, *, label: Label | None = None, ids: ArrayLike | None = None) -> Ids:
        """Erase templates, with their labels and sources.

        Args:
            label: the person whose templates to erase.
            ids: in place of `label`, the templates to erase. Any that were removed before are
                ignored.

        Returns:
            The ids that were erased, ascending.

        Raises:
            InputError: no one has the label, an id was never given out, or both arguments or
                neither are given.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> ids = gallery.add(np.eye(3, 8, dtype=bool), ["bob", "alice", "bob"])
        >>> gallery.remove(label="bob").tolist(), gallery.people()
        ([0, 2], {'alice': 1})
        """
        removed = self._storage.remove(records.rows_to_remove(label, ids))
        self._searcher.forget_removed()
        return removed

    def identify(
        self,
        face: "Probes",
        k: int = 5,
        *,
        fpir: float = 0.01,
        threshold: float | None = None,
        among: Among = None,
    ) -> Identification:
        """Say who one face is.

        Args:
            face: one face: a path, an upload, an image, Faces, a template or a vector.
            k: the most candidates to list.
            fpir: the share of strangers who may get a label. The threshold follows from it, and is
                tighter for people who look alike and for poor pictures.
            threshold: a threshold of your own: the most bits that may differ or, below 1, a
                fraction of them.
            among: the labels of the only people to consider. Anyone else is a stranger.

        Returns:
            The nearest people, and the label of the first if they are near enough.

        Raises:
            NoFaceError: the image has no face.
            InputError: there is neither a calibration nor a `threshold`, or someone in `among` is
                not enrolled.

        >>> faces = bitface.sample_faces()
        >>> gallery = bitface.Gallery.create("staff.bitface", "deep", detect="yunet")
        >>> ids = gallery.add(faces.images[0], "ann")
        >>> gallery.identify(faces.images[2]).label, gallery.identify(faces.images[6]).label
        ('ann', None)
        """
        probe = self._encoder.one_probe(face, "identify_all takes any number")
        return identification.identify(self._storage, probe, k, fpir, threshold, among)[0]

    def identify_all(
        self,
        faces: "Probes",
        k: int = 5,
        *,
        fpir: float = 0.01,
        threshold: float | None = None,
        among: Among = None,
        client: "Client | None" = None,
    ) -> list[Identification]:
        """Say who each of many faces is. One search serves them all.

        Args:
            faces: a path, a list of paths, uploads or images, Faces, Templates or vectors.
            k: the most candidates to list.
            fpir: the share of strangers who may get a label. The threshold follows from it, and is
                tighter for people who look alike and for poor pictures.
            threshold: a threshold of your own: the most bits that may differ or, below 1, a
                fraction of them.
            among: the labels of the only people to consider. Anyone else is a stranger.
            client: a Dask client, whose workers share the search. It is not used with `among`.

        Returns:
            An answer for each face, in their order.

        Raises:
            NoFaceError: an image has no face.
            InputError: there is neither a calibration nor a `threshold`, or someone in `among` is
                not enrolled.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> ids = gallery.add(np.uint8([[0], [255]]), ["ann", "bob"])
        >>> [answer.label for answer in gallery.identify_all(np.uint8([[1], [15]]), threshold=2)]
        ['ann', None]
        """
        with self._searcher.searching(client) as search:
            probes = self._encoder.probes(faces)
            return identification.identify(self._storage, probes, k, fpir, threshold, among, search)

    def identify_faces(
        self,
        photograph: "ImageLike | Faces",
        k: int = 5,
        *,
        fpir: float = 0.01,
        threshold: float | None = None,
        among: Among = None,
    ) -> list[IdentifiedFace]:
        """Say who everyone in one photograph is.

        Args:
            photograph: a path, an upload, a Pillow image or an RGB array.
            k: the most candidates to list.
            fpir: the share of strangers who may get a label. The threshold follows from it, and is
                tighter for people who look alike and for poor pictures.
            threshold: a threshold of your own: the most bits that may differ or, below 1, a
                fraction of them.
            among: the labels of the only people to consider. Anyone else is a stranger.

        Returns:
            An answer and a `box` for each face, the main face first. It is empty if there is no
            face.

        Raises:
            InputError: the gallery has no detector, or the input cannot be read.

        >>> faces = bitface.sample_faces()
        >>> gallery = bitface.Gallery.create("group.bitface", "deep", detect="yunet")
        >>> ids = gallery.add([faces.images[0], faces.images[6]], ["ann", "bob"])
        >>> group = np.hstack([faces.images[2], faces.images[8]])
        >>> [face.label for face in sorted(gallery.identify_faces(group), key=lambda f: f.box)]
        ['ann', 'bob']
        """
        recogniser = Recogniser(self._storage, self._encoder, k, fpir, threshold, among)
        return recogniser.identify_faces(photograph)

    def identify_video(
        self,
        video: "Video",
        k: int = 5,
        *,
        fpir: float = 0.01,
        threshold: float | None = None,
        among: Among = None,
        gap: float = 2.0,
        fps: float | None = None,
        bgr: bool = False,
    ) -> Iterator[Track]:
        """Say who appears in a video, and when.

        Args:
            video: a file or an upload, a `cv2.VideoCapture`, or any iterable of frames, which may
                be endless.
            k: the most candidates to list.
            fpir: the share of strangers who may get a label. The threshold follows from it, and is
                tighter for people who look alike and for poor pictures.
            threshold: a threshold of your own: the most bits that may differ or, below 1, a
                fraction of them.
            among: the labels of the only people to consider. Anyone else is a stranger.
            gap: someone who is out of sight for more seconds than this begins a new track.
            fps: frames a second. By default the video's own, or 30 for an iterable.
            bgr: whether an iterable's arrays are BGR, as OpenCV's are, and not RGB.

        Returns:
            A `Track` for each time that a person is in view. Each comes as soon as it has ended.

        Raises:
            InputError: the gallery has no detector, or the input cannot be read.

        >>> faces = bitface.sample_faces()
        >>> gallery = bitface.Gallery.create("video.bitface", "deep", detect="yunet")
        >>> ids = gallery.add([faces.images[0], faces.images[6]], ["ann", "bob"])
        >>> for track in gallery.identify_video([faces.images[2]] * 10 + [faces.images[8]] * 5):
        ...     print(track.label, track.first_frame, track.last_frame)
        ann 0 9
        bob 10 14
        """
        recogniser = Recogniser(self._storage, self._encoder, k, fpir, threshold, among)
        return recogniser.identify_video(video, gap, fps, bgr)

    def verify(
        self, face: "Probes", label: Label, *, fmr: float = 0.001, threshold: float | None = None
    ) -> Verification:
        """Say whether a face shows a given person.

        Args:
            face: one face: a path, an upload, an image, Faces, a template or a vector.
            label: the enrolled person.
            fmr: the share of other people who may be accepted.
            threshold: a threshold of your own: the most bits that may differ or, below 1, a
                fraction of them.

        Returns:
            The answer, which is true for a match, with its distance and threshold.

        Raises:
            NoFaceError: the image has no face.
            InputError: no one has the label, or there is neither a calibration nor a `threshold`.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> ids = gallery.add(np.uint8([[0], [255]]), ["ann", "bob"])
        >>> [bool(gallery.verify(np.uint8([1]), name, threshold=2)) for name in ("ann", "bob")]
        [True, False]
        """
        label = checked_label(label)
        probe = self._encoder.one_probe(face, "Call it once for each")
        [answer] = identification.identify(self._storage, probe, 1, fmr, threshold, among=label)
        return Verification(label, answer.accepted, answer.candidates[0].distance, answer.threshold)

    def calibrate(self, faces: "Probes", labels: Labels = None) -> Calibration:
        """Set the default thresholds from labelled faces, which need not be enrolled.

        People whom the system was fitted on are left out, since they lie further apart than
        strangers do. It knows them by their labels, and by its training images.

        Args:
            faces: faces of 10 or more people: a path, images, Faces, Templates or vectors.
            labels: one label for each face. By default the faces' own, or those that the folders'
                or files' names give.

        Returns:
            The calibration, which the gallery now keeps.

        Raises:
            InputError: fewer than 10 people are left, or the labels do not fit the faces.

        >>> gallery = bitface.Gallery.create("staff.bitface", "A")
        >>> gallery.calibrate(bitface.sample_faces()).n_people
        18
        """
        return calibrate(self._storage, self._encoder.labelled(faces, labels), self._encoder.system)

    def nearest(
        self,
        templates: ProbesLike,
        k: int = 10,
        *,
        among: Among = None,
        min_overlap: int | None = None,
        threads: int | None = None,
        client: "Client | None" = None,
    ) -> tuple[Distances, Ids]:
        """Find the enrolled templates that are nearest to each probe.

        Args:
            templates: `n` probes: Templates, packed codes or `shifted` codes.
            k: how many to find for each probe.
            among: the labels of the only people to search.
            min_overlap: with bit masks, a pair that shares fewer valid bits than this scores 1.0.
                The default is a quarter of the bits, or more for short codes.
            threads: the most threads to use. None means one for each core.
            client: a Dask client, whose workers share the search. It is not used with `among`.

        Returns:
            `(distances, ids)`, each `(n, k)`, nearest first. Distances are int32 counts of bits, or
            with bit masks float32 fractions. `k` is cut to the number of templates.

        Raises:
            InputError: the probes have another length or come from another system than the
                gallery's.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> ids = gallery.add(np.uint8([[0], [255]]), ["ann", "bob"])
        >>> distances, ids = gallery.nearest(np.uint8([[254]]), k=2)
        >>> distances.tolist(), gallery.labels(ids)
        ([[1, 7]], [['bob', 'ann']])
        """
        options = {"min_overlap": min_overlap, "threads": threads}
        codes = self._encoder.codes(templates)
        return self._searcher.search("nearest", codes, client, among, k=k, **options)

    def within(
        self,
        templates: ProbesLike,
        radius: float | None = None,
        *,
        fraction: float | None = None,
        among: Among = None,
        min_overlap: int | None = None,
        max_matches: int = MAX_MATCHES,
        threads: int | None = None,
        client: "Client | None" = None,
    ) -> tuple[Ids, Distances, Ids]:
        """Find every enrolled template that is near a probe.

        Args:
            templates: `n` probes: Templates, packed codes or `shifted` codes.
            radius: the most bits that may differ.
            fraction: in place of `radius`, the largest share of the valid bits that may differ.
            among: the labels of the only people to search.
            min_overlap: with bit masks, a pair that shares fewer valid bits than this scores 1.0.
                The default is a quarter of the bits, or more for short codes.
            max_matches: the most matches in all, so that a loose limit cannot fill the memory.
            threads: the most threads to use. None means one for each core.
            client: a Dask client, whose workers share the search. It is not used with `among`.

        Returns:
            `(offsets, distances, ids)`. The matches of probe `i` are the slice
            `offsets[i]:offsets[i + 1]`, nearest first. Distances are int32 for a radius, and
            float32 for a fraction.

        Raises:
            InputError: the probes do not fit the gallery, or there are more than `max_matches`.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> ids = gallery.add(np.uint8([[0], [255]]), ["ann", "bob"])
        >>> offsets, distances, ids = gallery.within(np.uint8([[254]]), radius=2)
        >>> gallery.labels(ids)
        ['bob']
        """
        options = {"min_overlap": min_overlap, "max_matches": max_matches, "threads": threads}
        codes = self._encoder.codes(templates)
        return self._searcher.search(
            "within", codes, client, among, radius=radius, fraction=fraction, **options
        )

    def people(self) -> dict[Label, int]:
        """List the enrolled people. `label in gallery` asks about one.

        Returns:
            From each person's label to their number of templates, in the order of enrolment.

        >>> gallery = bitface.Gallery.create("people.bitface", n_bits=8)
        >>> ids = gallery.add(np.eye(3, 8, dtype=bool), ["bob", "alice", "bob"])
        >>> gallery.people(), "alice" in gallery
        ({'bob': 2, 'alice': 1}, True)
        """
        return with_enrolled_people(self._storage, EnrolledPeople.counts)

    def duplicates(
        self, *, fpir: float = 0.001, threshold: float | None = None
    ) -> list[tuple[Label, Label]]:
        """Find labels that seem to be one person, for `rename` to merge.

        Each template is searched for among the other people.

        Args:
            fpir: the share of the templates that may give a pair by chance.
            threshold: a threshold of your own: the most bits that may differ or, below 1, a
                fraction of them.

        Returns:
            Pairs of labels, nearest first.

        Raises:
            InputError: there is neither a calibration nor a `threshold`.

        >>> gallery = bitface.Gallery.create("twice.bitface", n_bits=8)
        >>> ids = gallery.add(np.uint8([[0], [255], [1]]), ["bob", "alice", "robert"])
        >>> gallery.duplicates(threshold=2)
        [('bob', 'robert')]
        """
        return duplicates(self._storage, fpir, threshold)

    def ids(self, label: Label | None = None, *, photo: PathLike | None = None) -> Ids:
        """List the ids of the enrolled templates.

        Args:
            label: only this person's.
            photo: only those that came from this file, which is known by its content or else by its
                path.

        Returns:
            The int64 ids, ascending.

        Raises:
            InputError: no one has the label.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> ids = gallery.add(np.eye(3, 8, dtype=bool), ["bob", "alice", "bob"])
        >>> gallery.ids("bob").tolist()
        [0, 2]
        """
        return records.ids_of(self._storage, label, photo)

    def labels(self, ids: ArrayLike) -> Nested[Label | None]:
        """Look up the labels of some templates.

        Args:
            ids: one id, or an array of any shape.

        Returns:
            The label of each id, or None if it has none, in lists of the shape of `ids`.

        Raises:
            InputError: an id is not enrolled.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> ids = gallery.add(np.uint8([[0], [255]]), ["ann", "bob"])
        >>> gallery.labels([1, 0])
        ['bob', 'ann']
        """
        return self._storage.read(partial(records.labels_of, ids))

    def sources(self, ids: ArrayLike) -> Nested[str | None]:
        """Look up the files that some templates came from. Each file is read, to check it.

        Args:
            ids: one id, or an array of any shape.

        Returns:
            The absolute path for each id, in lists of the shape of `ids`. It is None where there
            was no file, or where the file has other content now. A path at which nothing lies is
            still given.

        Raises:
            InputError: an id is not enrolled.

        >>> gallery = bitface.Gallery.create("sourced.bitface", "A")
        >>> [path] = gallery.sources(gallery.add(bitface.sample_faces()[0]))
        >>> "att_faces" in path
        True
        """
        return records.sources_of(self._storage, ids)

    def templates(self, ids: ArrayLike) -> Templates:
        """Read enrolled templates.

        Args:
            ids: one id or several.

        Returns:
            A copy of the templates, in the order of `ids`.

        Raises:
            InputError: an id is not enrolled.
            DamagedGalleryError: one of them is damaged.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> gallery.templates(gallery.add(np.uint8([[0], [255]])))
        <Templates: 2 × 8 bits>
        """
        return self._storage.read(partial(records.templates_of, ids))

    def check(self) -> None:
        """Read the whole gallery, and look for damage.

        Raises:
            DamagedGalleryError: something is damaged. Its `ids` lists every damaged template, for
                `remove(ids=...)`.

        >>> bitface.Gallery.create("codes.bitface", n_bits=8).check()
        """
        self._encoder.read_system()
        audit.check_everything(self._storage)

    def close(self) -> None:
        """Release the files and any shards on a cluster. Every change is on disk already.

        A `with` block calls it at its end.

        >>> bitface.Gallery.create("codes.bitface", n_bits=8).close()
        """
        self._searcher.close()
        self._storage.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __contains__(self, label: object) -> bool:
        try:
            person = Person(checked_label(label))
        except InputError:
            return False
        return self._storage.read(lambda now: any(now.rows_of_each([person])))

    def __len__(self) -> int:
        return len(self._storage.snapshot())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.path, self.device)

    def __repr__(self) -> str:
        device = "" if self.device == "cpu" else f", device={self.device!r}"
        return f"Gallery.open({str(self.path)!r}{device})"
