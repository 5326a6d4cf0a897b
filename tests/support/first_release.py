"""The first release, unpacked from git so that a test can run it."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

COMMIT = "b8af5d1"
ROOT = Path(__file__).parents[2]


@contextmanager
def release() -> Iterator[Path]:
    """A folder of the release's files. `python -c` imports the package from where it is run."""
    with TemporaryDirectory() as folder:
        archive, files = Path(folder, "release.zip"), Path(folder, "release")
        subprocess.run(["git", "archive", "-o", archive, COMMIT], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, files)
        yield files
