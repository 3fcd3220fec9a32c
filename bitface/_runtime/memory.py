"""Refuses a result that cannot fit in memory, before any is taken."""

import contextlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from bitface.errors import InputError

ALWAYS_FITS = 1 << 27

OWN_CGROUPS = Path("/proc/self/cgroup")
CGROUP_ROOT = Path("/sys/fs/cgroup")
# For cgroups v2 and v1, by the controller's folder: the file with the limit, the file with the use,
# and the prefix of the keys in memory.stat.
CGROUP_FILES = {
    "": ("memory.max", "memory.current", ""),
    "memory": ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_"),
}


def check_fits(n_bytes: int, what: str, advice: str) -> None:
    """Raise if `n_bytes` are not free.

    A system that overcommits would grant the memory, and kill the process as it filled it.
    """
    if n_bytes <= ALWAYS_FITS:
        return
    free, where = min(_free_memory())
    if n_bytes > free:
        raise InputError(
            f"{what} needs {n_bytes / 1e9:,.2f} GB, and {max(free, 0) / 1e9:,.2f} GB is free "
            f"{where}. {advice}"
        )


def _free_memory() -> Iterator[tuple[int, str]]:
    """The bytes that are left under each limit on this process."""
    import psutil

    yield psutil.virtual_memory().available, "on this machine"
    if not psutil.LINUX:
        return
    process = psutil.Process()
    taken = process.memory_info()
    for kind, used in (psutil.RLIMIT_AS, taken.vms), (psutil.RLIMIT_DATA, taken.data):
        if (limit := process.rlimit(kind)[0]) != psutil.RLIM_INFINITY:
            yield limit - used, "under the process's ulimit"
    for folder, files in _memory_cgroups():
        with contextlib.suppress(OSError, ValueError):  # The group has no limit, or it is "max".
            yield _free_in_cgroup(folder, *files), "under the container's limit"


def _memory_cgroups() -> Iterator[tuple[Path, tuple[str, str, str]]]:
    """The process's group and those above it. A container sees its own group as the root."""
    with contextlib.suppress(OSError):
        for line in OWN_CGROUPS.read_text(errors="surrogateescape").splitlines():
            _, controller, path = line.split(":", 2)
            if controller in CGROUP_FILES:
                own = PurePosixPath(path.lstrip("/"))
                for group in own, *own.parents:
                    yield CGROUP_ROOT / controller / group, CGROUP_FILES[controller]


def _free_in_cgroup(folder: Path, limit: str, use: str, prefix: str) -> int:
    """Cached files, such as a mapped gallery, count as used, but make way when memory is short."""
    free = int((folder / limit).read_text()) - int((folder / use).read_text())
    counts = dict(map(str.split, (folder / "memory.stat").read_text().splitlines()))
    return free + sum(int(counts.get(f"{prefix}{age}_file", 0)) for age in ("active", "inactive"))
