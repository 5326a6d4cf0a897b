"""One kernel at a time, on any file system.

Many networked home folders have no file locks, so a lock here is a marker file that its holder
keeps fresh. That of a dead kernel is taken over at once, or within seconds if it was left by
another computer, as when a hub starts a new container.
"""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

_STALE_SECONDS = 4.0


def hold(path: Path) -> "BaseFileLock":
    """Lock a file, or a name in a folder, until `release()`, which any thread may call.

    Raises TimeoutError if a live kernel goes on holding it, and OSError if the disk is at fault.
    """
    from filelock import SoftFileLease

    path.parent.stat()  # The lock would make a folder whose name was mistyped.
    marker = path.with_name(f".{path.name}.held.lock")
    lock = SoftFileLease(marker, lease_duration=_STALE_SECONDS, thread_local=False)
    try:
        lock.acquire(1.5 * _STALE_SECONDS, poll_interval=0.01)
    except TimeoutError:
        # A power cut can leave the marker empty, and the library waits on such a one for ever.
        with suppress(FileNotFoundError):
            if marker.stat().st_size:
                raise
            marker.unlink()
        lock.acquire(_STALE_SECONDS)
    return lock


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """For reading a file and writing it back, with no other kernel's change in between."""
    if sys.platform == "emscripten":  # JupyterLite has no threads to keep a marker fresh.
        yield
        return
    lock = hold(path)
    try:
        yield
    finally:
        lock.release()
