"""The files that a class handed in: in a folder and below it, and in zip archives."""

import io
import os
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from tabletop_widgets import limits
from tabletop_widgets.formats.files import check_size
from tabletop_widgets.text.messages import _

# A file's name, and its bytes or why they cannot be had.
HandedInFile = tuple[str, bytes | ValueError]

_LITTER = re.compile(
    r"\.DS_Store|__MACOSX|\._.*|Thumbs\.db|desktop\.ini|\.directory|~\$.*|\.~lock\..*#"
    r"|\.ipynb_checkpoints|\.git|__pycache__|\..*\.lock(\..*)?|\.tabletop-.*\.tmp",
    re.IGNORECASE,
)
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_WORD_TEXT = "word/document.xml"
# All that zipfile raises for an archive that is damaged or has a password.
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)


class TooMuch(Exception):
    """More was handed in than one class could have."""


def _unreadable(error: OSError) -> ValueError:
    return ValueError(_("It cannot be read: {cause}.", cause=error.strerror))


def _cannot_unzip() -> ValueError:
    return ValueError(_("It cannot be unzipped here. Unzip it yourself, into the folder."))


class HandInReader:
    def __init__(self) -> None:
        self._files = self._unzipped = 0

    def count(self, files: int, unzipped: int = 0) -> None:
        self._files += files
        self._unzipped += unzipped
        if self._files > limits.HAND_INS or self._unzipped > limits.UNZIPPED_BYTES:
            raise TooMuch

    def in_folder(self, folder: Path, prefix: str = "") -> Iterator[HandedInFile]:
        try:
            paths = sorted(path for path in folder.iterdir() if not _LITTER.fullmatch(path.name))
        except OSError as error:
            yield prefix or ".", _unreadable(error)
            return
        self.count(len(paths))
        for path in paths:
            name = prefix + path.name
            if not os.path.isdir(path):
                yield from self.in_file(path, name)
            elif path.name.startswith(".") or path.is_symlink():
                yield name, ValueError(_("A hidden or linked folder is not read."))
            elif path.name == "removed" and (folder / "room.json").exists():
                yield name, ValueError(_("Those who were removed from the room are not counted."))
            else:
                yield from self.in_folder(path, f"{name}/")

    def in_file(self, path: Path, name: str) -> Iterator[HandedInFile]:
        if not os.path.isfile(path):  # Reading a pipe would never end.
            yield name, ValueError(_("It is not an ordinary file."))
            return
        try:
            with path.open("rb") as file:
                data = file.read(limits.FILE_BYTES + 1)
        except OSError as error:
            yield name, _unreadable(error)
            return
        yield from self._in_zip(path, name, 1) if data.startswith(_ZIP) else [(name, data)]

    def _in_zip(self, source: Path | io.BytesIO, name: str, depth: int) -> Iterator[HandedInFile]:
        try:
            archive = zipfile.ZipFile(source)
        except _BAD_ZIP:
            yield name, _cannot_unzip()
            return
        with archive:
            names = archive.namelist()
            if _WORD_TEXT in names:
                yield name, self._unzip(archive, archive.getinfo(_WORD_TEXT))
                return
            if "[Content_Types].xml" in names or "mimetype" in names:
                yield name, ValueError(_("Save this document as plain text or as CSV."))
                return
            members = [
                member
                for member in archive.infolist()
                if not member.filename.endswith("/")
                and not any(map(_LITTER.fullmatch, PurePosixPath(member.filename).parts))
            ]
            if not members:
                yield name, ValueError(_("The file is empty."))
            self.count(len(members))
            for member in members:
                inner, data = f"{name}/{member.filename}", self._unzip(archive, member)
                if not (isinstance(data, bytes) and data.startswith(_ZIP)):
                    yield inner, data
                elif depth < limits.ZIP_DEPTH:
                    yield from self._in_zip(io.BytesIO(data), inner, depth + 1)
                else:
                    yield inner, _cannot_unzip()

    def _unzip(self, archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes | ValueError:
        try:
            check_size(member.file_size)
        except ValueError as error:
            return error
        # Only these two methods stop at the size that is asked for.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            return _cannot_unzip()
        self.count(0, member.file_size)
        try:
            with archive.open(member) as file:
                return file.read(member.file_size + 1)
        except _BAD_ZIP:
            return _cannot_unzip()
