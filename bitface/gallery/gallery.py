"""The gallery that users see."""

import copy
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Self

from numpy.typing import ArrayLike, NDArray

from bitface._support.paths import PathLike, user_path
from bitface.decisions.answers import Identification, Verification
from bitface.decisions.calibration import Calibration
from bitface.gallery import records
from bitface.gallery.batch import Among, checked_label
from bitface.gallery.encoder import Encoder, first_state
from bitface.gallery.enrolment import Enrolment, enrol
from bitface.gallery.scenes import IdentifiedFace, Recogniser
from bitface.gallery.search import identification
from bitface.gallery.search.duplicates import duplicates
from bitface.gallery.search.searcher import Searcher
from bitface.gallery.stays import Track, identify_video
from bitface.gallery.storage import GalleryStorage, Ids, Label, Person, audit, create_storage
from bitface.gallery.thresholds import calibrate, calibration_of
from bitface.matching.codes import ProbesLike
from bitface.matching.gpu.arguments import beside
from bitface.matching.search import MAX_MATCHES
from bitface.templates import Templates

if TYPE_CHECKING:
    from bitface.faces.detection import Detector
    from bitface.systems import Binariser, System


class Gallery:
    """Enrolled templates in a folder on disk. Threads and processes may share one.

    Wherever it takes faces, it takes a path, Faces, image arrays or Templates. A gallery made with
    `n_bits=` takes Templates or packed codes. One made with a Binariser takes its vectors.

    `Gallery(path, device)` is the same as `Gallery.open`. `len` counts the templates.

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
        system: Any = None,
        *,
        detect: "str | Detector | None" = None,
        n_bits: int | None = None,
    ) -> Self:
        """A new, empty gallery, which keeps a copy of `system` as it is now and never fits it.

        The copy is `system.for_newcomers()`, so encode with the gallery's own `.system`.

        Args:
            path: the folder to make.
            system: a built-in system that gives bits, by name, as a file or itself. Or a Binariser.
            detect: "yunet" or "haar", to find the face in each photograph that it is given.
            n_bits: in place of a system, the length of the templates that you make yourself.

        >>> len(bitface.Gallery.create("codes.bitface", n_bits=256))
        0
        """
        create_storage(user_path(path).absolute(), *first_state(system, detect, n_bits))
        return cls(path)

    @classmethod
    def open(cls, path: PathLike, *, device: str = "cpu") -> Self:
        """The gallery in the folder `path`. It may lie on a read-only disk.

        With `device="cuda"`, searches run on a copy on the GPU, which follows every change.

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
        """Where the default thresholds come from, if anywhere."""
        return calibration_of(self._storage.snapshot().state)

    def add(self, faces: Any, labels: Any = None, *, insist: bool = False) -> Ids:
        """Enrol faces in one change.

        From a folder, an archive or Faces that are already framed, what is refused is left out
        with a `NotEnrolledWarning`. Of anything else, all are enrolled or none.

        Args:
            faces: a path, a list of paths, uploads or images, Faces, or Templates.
            labels: one label for each face, or one for all. By default the faces' own, or
                those that the folders' or files' names give.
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
        return enrol(
            self._storage, self._encoder, faces, labels, None, insist=insist, strict=True
        ).ids

    def enrol(
        self, faces: Any, labels: Any = None, *, pattern: Any = None, insist: bool = False
    ) -> Enrolment:
        """Enrol faces in one change, and go on past those that are refused.

        Args:
            faces: a path, a list of paths, uploads or images, Faces, or Templates.
            labels: one label for each face, or one for all. By default the faces' own, or
                those that the folders' or files' names give.
            pattern: in place of `labels`, a regular expression whose first group is the label in
                a file's path, or a function of that path.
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
        """Give all of a person's templates the label `new`, erase `old`, and return their ids.

        Ids stay as they are. If someone has the label `new` already, the two become one person.

        >>> gallery = bitface.Gallery.create("renamed.bitface", n_bits=8)
        >>> ids = gallery.add(np.eye(3, 8, dtype=bool), ["bob", "robert", "alice"])
        >>> gallery.rename("bob", "robert").tolist(), gallery.people()
        ([0], {'robert': 2, 'alice': 1})
        """
        return records.rename(self._storage, old, new)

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
        return records.relabel(self._storage, ids, label)

    def compact(self) -> int:
        """Win back the space and the search time of removed templates.

        Ids, labels, sources and the calibration stay. Others may search meanwhile, and writers
        wait. It needs free space for a copy of what is enrolled.

        Returns:
            The number of removed templates whose space was won back.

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
        """Erase the templates of the person `label`, or those with these `ids`, and return the ids.

        Their labels and sources go too. Ids that were removed before are passed over.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> ids = gallery.add(np.eye(3, 8, dtype=bool), ["bob", "alice", "bob"])
        >>> gallery.remove(label="bob").tolist(), gallery.people()
        ([0, 2], {'alice': 1})
        """
        removed = records.remove(self._storage, label, ids)
        self._searcher.forget_removed()
        return removed

    def identify(
        self,
        face: Any,
        k: int = 5,
        *,
        fpir: float = 0.01,
        threshold: float | None = None,
        among: Among = None,
    ) -> Identification:
        """The `k` people nearest to one `face`, and the label of the first if it is near enough.

        The threshold aims to give a label to a share `fpir` of strangers, and tightens for
        people who look alike and for poor pictures. Your own `threshold` is applied as it is: a
        number of bits or, below 1, a fraction of them. `among` has the labels of the only people
        to consider: anyone else counts as a stranger.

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
        faces: Any,
        k: int = 5,
        *,
        fpir: float = 0.01,
        threshold: float | None = None,
        among: Among = None,
        client: Any = None,
    ) -> list[Identification]:
        """`identify` for each of `faces`, searched together.

        `client` shares the search among Dask workers. Faces are encoded here, and `among` is
        searched here.

        `k`, `fpir` and `threshold` are as for `identify`.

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
        photograph: Any,
        k: int = 5,
        *,
        fpir: float = 0.01,
        threshold: float | None = None,
        among: Among = None,
    ) -> list[IdentifiedFace]:
        """`identify` for every face in one photograph, each with its `box`, the main face first.

        The list is empty if there is no face. `photograph` is a path, an upload, a Pillow image
        or an RGB array.

        `k`, `fpir`, `threshold` and `among` are as for `identify`.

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
        video: Any,
        k: int = 5,
        *,
        fpir: float = 0.01,
        threshold: float | None = None,
        among: Among = None,
        gap: float = 2.0,
        fps: float | None = None,
        bgr: bool = False,
    ) -> Iterator[Track]:
        """`identify` once for each person's stay in a video. Each is yielded when it has ended.

        Args:
            video: a file or an upload, a `cv2.VideoCapture`, or any iterable of frames, which
                may be endless.
            gap: someone who is out of sight for more seconds than this begins a new stay.
            fps: frames a second. By default the video's own, or 30 for an iterable.
            bgr: whether an iterable's arrays are BGR, as OpenCV's are, and not RGB.

        `k`, `fpir`, `threshold` and `among` are as for `identify`.

        >>> faces = bitface.sample_faces()
        >>> gallery = bitface.Gallery.create("video.bitface", "deep", detect="yunet")
        >>> ids = gallery.add([faces.images[0], faces.images[6]], ["ann", "bob"])
        >>> for track in gallery.identify_video([faces.images[2]] * 10 + [faces.images[8]] * 5):
        ...     print(track.label, track.first_frame, track.last_frame)
        ann 0 9
        bob 10 14
        """
        recogniser = Recogniser(self._storage, self._encoder, k, fpir, threshold, among)
        return identify_video(recogniser, video, gap, fps, bgr)

    def verify(
        self, face: Any, label: Label, *, fmr: float = 0.001, threshold: float | None = None
    ) -> Verification:
        """Whether `face` shows `label`. The threshold aims to accept a share `fmr` of others.

        Your own `threshold` takes the place of `fmr`, and is as for `identify`.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> ids = gallery.add(np.uint8([[0], [255]]), ["ann", "bob"])
        >>> [bool(gallery.verify(np.uint8([1]), name, threshold=2)) for name in ("ann", "bob")]
        [True, False]
        """
        person = Person(checked_label(label))
        probe = self._encoder.one_probe(face, "Call it once for each")
        return identification.verify(self._storage, probe, person, fmr, threshold)

    def calibrate(self, faces: Any, labels: Any = None) -> Calibration:
        """Set the default thresholds from labelled faces, which need not be enrolled.

        People whom the system was fitted on are left out: they lie further apart than strangers.
        It knows them by their labels, and by any of its training images.

        `labels` are as for `add`.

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
        client: Any = None,
    ) -> tuple[NDArray[Any], Ids]:
        """The `k` enrolled templates nearest to each of `templates`: `(distances, ids)`.

        `among` has the labels of the only people to search. That search runs here, on a copy.
        `client` shares any other among Dask workers. `min_overlap`, `threads` and `shifted` probes
        are as for `bitface.nearest`.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> ids = gallery.add(np.uint8([[0], [255]]), ["ann", "bob"])
        >>> distances, ids = gallery.nearest(np.uint8([[254]]), k=2)
        >>> distances.tolist(), gallery.labels(ids)
        ([[1, 7]], [['bob', 'ann']])
        """
        options = {"min_overlap": min_overlap, "threads": threads}
        codes = self._encoder.codes(templates)
        found = self._searcher.search("nearest", codes, client, among, k, **options)
        return beside(templates, found)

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
        client: Any = None,
    ) -> tuple[Ids, NDArray[Any], Ids]:
        """The enrolled templates near each of `templates`: `(offsets, distances, ids)`.

        `radius`, `fraction`, `min_overlap`, `max_matches` and `threads` are as for
        `bitface.within`. `among` and `client` are as for `nearest`.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> ids = gallery.add(np.uint8([[0], [255]]), ["ann", "bob"])
        >>> offsets, distances, ids = gallery.within(np.uint8([[254]]), radius=2)
        >>> gallery.labels(ids)
        ['bob']
        """
        options = {"min_overlap": min_overlap, "max_matches": max_matches, "threads": threads}
        codes = self._encoder.codes(templates)
        found = self._searcher.search(
            "within", codes, client, among, radius=radius, fraction=fraction, **options
        )
        return beside(templates, found)

    def people(self) -> dict[Label, int]:
        """Each person's number of templates, in the order of enrolment. `in` asks about one.

        >>> gallery = bitface.Gallery.create("people.bitface", n_bits=8)
        >>> ids = gallery.add(np.eye(3, 8, dtype=bool), ["bob", "alice", "bob"])
        >>> gallery.people(), "alice" in gallery
        ({'bob': 2, 'alice': 1}, True)
        """
        return records.people_of(self._storage)

    def duplicates(
        self, *, fpir: float = 0.001, threshold: float | None = None
    ) -> list[tuple[Label, Label]]:
        """Pairs of labels that seem to be one person, nearest first, for `rename` to merge.

        Each template is searched for among the other people. `fpir` and `threshold` are as for
        `identify`, so a share `fpir` of the templates may give a pair by chance.

        >>> gallery = bitface.Gallery.create("twice.bitface", n_bits=8)
        >>> ids = gallery.add(np.uint8([[0], [255], [1]]), ["bob", "alice", "robert"])
        >>> gallery.duplicates(threshold=2)
        [('bob', 'robert')]
        """
        return duplicates(self._storage, fpir, threshold)

    def ids(self, label: Label | None = None, *, photo: PathLike | None = None) -> Ids:
        """The ids of the templates of the person `label`, or of all, in the order of enrolment.

        With `photo`, only those that came from that file.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> ids = gallery.add(np.eye(3, 8, dtype=bool), ["bob", "alice", "bob"])
        >>> gallery.ids("bob").tolist()
        [0, 2]
        """
        return records.ids_of(self._storage, label, photo)

    def labels(self, ids: ArrayLike) -> Any:
        """The label of each id, as lists nested as `ids` is. None where there is no label.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> ids = gallery.add(np.uint8([[0], [255]]), ["ann", "bob"])
        >>> gallery.labels([1, 0])
        ['bob', 'ann']
        """
        return records.labels_of(self._storage, ids)

    def sources(self, ids: ArrayLike) -> Any:
        """The absolute path of each id's file, nested as `ids` is.

        It is None where there was no file, or where the file has other content now. To tell, each
        file is read. A path at which nothing lies is still given.

        >>> gallery = bitface.Gallery.create("sourced.bitface", "A")
        >>> [path] = gallery.sources(gallery.add(bitface.sample_faces()[0]))
        >>> "att_faces" in path
        True
        """
        return records.sources_of(self._storage, ids)

    def templates(self, ids: ArrayLike) -> Templates:
        """A copy of the templates with these ids.

        >>> gallery = bitface.Gallery.create("codes.bitface", n_bits=8)
        >>> gallery.templates(gallery.add(np.uint8([[0], [255]])))
        <Templates: 2 × 8 bits>
        """
        return records.templates_of(self._storage, ids)

    def check(self) -> None:
        """Read everything, and raise `DamagedGalleryError` if anything is wrong.

        The error's `ids` lists every damaged row, for `remove(ids=...)`.

        >>> bitface.Gallery.create("codes.bitface", n_bits=8).check()
        """
        self._encoder.read_system()
        audit.check_everything(self._storage)

    def close(self) -> None:
        """Let go of the files and of any shards on a cluster. Every change is on disk already.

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
        return records.holds(self._storage, label)

    def __len__(self) -> int:
        return len(self._storage.snapshot())

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.path, self.device)

    def __repr__(self) -> str:
        device = "" if self.device == "cpu" else f", device={self.device!r}"
        return f"Gallery.open({str(self.path)!r}{device})"
