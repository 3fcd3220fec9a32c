"""A fixed series of changes, a model of what they leave, and ways to cut them short.

The tests use a few of each. For 200 kills, and a real disk filled from 100 levels:

python -m tests.gallery.crashing [--kills N] [--small-disk FOLDER]

FOLDER must be on a disk of its own of a few megabytes, which this fills. On Linux:
mount -t tmpfs -o size=1m tmpfs FOLDER
"""

import argparse
import copy
import json
import multiprocessing
import shutil
import sqlite3
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path

import numpy as np

from bitface import Gallery, Templates
from bitface.gallery.storage.snapshot import hides_bits
from tests.gallery.support import all_bytes, forked, random_templates

PAGE = 4096
MOST_FREE_BYTES = 64 << 20


class Model:
    """What a gallery must hold after `step` changes."""

    def __init__(self):
        self.step, self.n_rows, self.people, self.erased = 0, 0, {}, []

    def advance(self, gallery=None):
        """Make the next change, also to a gallery if there is one."""
        rng = np.random.default_rng(self.step)
        if self.people and self.step % 4 == 3:
            self._rename(gallery, *rng.choice(list(self.people), 2).tolist())
        elif self.step % 6 == 4:
            if gallery is not None:
                gallery.compact()
        elif self.people and rng.random() < (0.35 if len(self.people) < 20 else 0.65):
            label = list(self.people)[rng.integers(len(self.people))]
            ids, templates = self.people[label]
            if gallery is not None:
                gallery.remove(**({"label": label} if self.step % 2 else {"ids": ids}))
            del self.people[label]
            self.erased = [*self.erased[-9:], (label, templates)]
        else:
            label, count = f"person <{self.step}>", int(rng.choice([1, 3, 300]))
            templates = random_templates(count, seed=self.step, masked=self.step % 7 == 6)
            if gallery is not None:
                gallery.add(templates, label)
            self.people[label] = np.arange(self.n_rows, self.n_rows + count), templates
            self.n_rows += count
        self.step += 1
        return self

    def _rename(self, gallery, old, other):
        """Every other time it merges two people."""
        new = other if self.step % 8 == 7 and other != old else f"someone renamed <{self.step}>"
        if gallery is not None:
            gallery.rename(old, new)
        ids, templates = self.people.pop(old)
        if new in self.people:
            ids = np.r_[ids, self.people[new][0]]
            templates = Templates.concatenate([templates, self.people[new][1]])
        self.people[new] = ids, templates
        self.erased = [*self.erased[-9:], (old, None)]

    def following(self):
        later = copy.copy(self)
        later.people = dict(self.people)
        return later.advance()

    def ids(self):
        return sorted(row for ids, _ in self.people.values() for row in ids.tolist())

    def counts(self):
        return {label: len(ids) for label, (ids, _) in self.people.items()}

    def assert_holds(self, gallery):
        gallery.check()
        assert gallery.ids().tolist() == self.ids()
        for label, (ids, templates) in self.people.items():
            assert gallery.labels(ids) == [label] * len(ids)
            assert gallery.ids(label).tolist() == sorted(ids)
            stored = gallery.templates(ids)
            assert np.array_equal(stored.words, templates.words)
            assert np.array_equal(stored.mask_words(), templates.mask_words())
        assert_erased(gallery.path, self.erased)
        assert len(list(gallery.path.glob("codes*"))) == 1


def assert_erased(folder, people):
    everything = all_bytes(folder)
    for label, templates in people:
        rows = []
        if templates is not None:
            ends = templates[[0, -1]]
            rows = [*ends.words, *ends.mask_words()[hides_bits(ends)]]
        for secret in (label.encode(), *(row.tobytes() for row in rows)):
            assert secret not in everything, [
                f for f in folder.iterdir() if secret in f.read_bytes()
            ]


def after_a_crash(path, model):
    """The model of the reopened gallery, which has all of the unfinished change or none of it."""
    later = model.following()
    with Gallery.open(path) as gallery:
        if gallery.people() == later.counts() and (
            later.counts() != model.counts() or not gallery._storage.snapshot().state.n_removed
        ):
            model = later
        model.assert_holds(gallery)
    unborn = [
        (label, templates if ids[0] >= model.n_rows else None)
        for label, (ids, templates) in later.people.items()
        if label not in model.people
    ]
    assert_erased(path, unborn)
    return model


def kill_repeatedly(path, kills):
    """Kill a writer at random moments. Returns counts of what the kills met."""
    Gallery.create(path, n_bits=256).close()
    model, rng, met = Model(), np.random.default_rng(0), Counter()

    def write(acknowledgements):
        with Gallery.open(path) as gallery:
            while True:
                model.advance(gallery)
                acknowledgements.send_bytes(b".")

    for _ in range(kills):
        receiver, sender = multiprocessing.Pipe(duplex=False)
        writer = forked(write, sender)
        sender.close()
        assert receiver.poll(60)
        time.sleep(rng.uniform(0, 0.03))
        writer.kill()
        writer.join()
        assert writer.exitcode == -9
        try:
            while receiver.recv_bytes():
                model.advance()
                met["acknowledged changes"] += 1
        except EOFError:
            receiver.close()
        met["kills that left a journal"] += (path / "gallery.sqlite-journal").exists()
        growth = np.sign(len(model.following().ids()) - len(model.ids()))
        change = {1: "an add", 0: "a rename or a compaction", -1: "a remove"}[growth]
        step, model = model.step, after_a_crash(path, model)
        met[f"kills in {change}, {'kept' if model.step > step else 'undone'}"] += 1
    return met


def copy_of_format_1(path):
    shutil.copytree(Path(__file__).parent / "stored/1-codes.bitface", path)
    return path


def migrate(path):
    with Gallery.open(path) as gallery:
        gallery.rename("李雷", "Li Lei")


def after_a_migration(path):
    """Whether `migrate` took place. If not, nothing of a later format is there."""
    with Gallery.open(path) as gallery:
        gallery.check()
        done = "Li Lei" in gallery
        name = "Li Lei" if done else "李雷"
        assert gallery.labels(gallery.ids()) == ["Zoë", "007", 7, "Zoë", name, name, None, None]
    with closing(sqlite3.connect(path / "gallery.sqlite")) as connection:
        [(record,)] = connection.execute("SELECT json FROM state").fetchall()
        [(n_objects,)] = connection.execute("SELECT count(*) FROM sqlite_master").fetchall()
    assert (json.loads(record)["format"], n_objects) == ((3, 7) if done else (1, 2))
    assert_erased(path, [("李雷" if done else "Li Lei", None)])
    return done


def kill_migrations(folder, kills):
    """Returns counts of what the kills met. The delay seeks the moment of the commit."""
    met, delay = Counter(), 0.01
    for number in range(kills):
        writer = forked(migrate, path := copy_of_format_1(folder / f"old {number}"))
        time.sleep(delay)
        writer.kill()
        writer.join()
        met["kills that left a journal"] += (path / "gallery.sqlite-journal").exists()
        done = after_a_migration(path)
        met[f"migrations {'kept' if done else 'undone'}"] += 1
        delay *= 0.9 if done else 1.1
    return met


def fill_the_disk(path, make_room):
    """Write until the disk refuses, then go on after `make_room()`. Returns the changes made."""
    model = Model()
    with Gallery.create(path, n_bits=256) as gallery:
        try:
            while True:
                model.advance(gallery)
        except OSError:
            model = after_a_crash(path, model)
        made = model.step
        make_room()
        for _ in range(5):
            model.advance(gallery)
        model.assert_holds(gallery)
    return made


def fill_from_every_level(disk):
    """Leave one more page free each time, so that each kind of write meets the full disk."""
    levels = range(16, 116)
    for pages in levels:
        with tempfile.TemporaryDirectory(dir=disk) as scratch:
            ballast = Path(scratch) / "ballast"
            ballast.write_bytes(bytes(shutil.disk_usage(disk).free - pages * PAGE))
            fill_the_disk(Path(scratch) / "gallery", ballast.unlink)
    return len(levels)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--small-disk", type=Path)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        met = kill_repeatedly(Path(scratch) / "gallery", arguments.kills)
        print(f"{arguments.kills} kills, and nothing lost:", *sorted(met.items()), sep="\n  ")
        met = kill_migrations(Path(scratch), arguments.kills)
        print("As many in migrations, and nothing lost:", *sorted(met.items()), sep="\n  ")
    if arguments.small_disk:
        if shutil.disk_usage(arguments.small_disk).free > MOST_FREE_BYTES:
            parser.error("--small-disk is not small")
        print(f"{fill_from_every_level(arguments.small_disk)} full disks, and nothing lost")


if __name__ == "__main__":
    main()
