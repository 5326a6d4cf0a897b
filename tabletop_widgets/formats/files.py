"""Reading files as editors and spreadsheets leave them, and writing them all or nothing."""

import codecs
import json
import os
import re
from collections.abc import Callable
from typing import Any, TypeVar

from .. import limits
from ..text.words import quoted

T = TypeVar("T")
FilePath = str | os.PathLike[str]

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class FileProblem(ValueError, OSError):
    """A file that cannot be read or written. Catch it as either kind of error."""


def _path(path: object) -> str:
    if not isinstance(path, str | os.PathLike):
        raise ValueError(f"Give the path of a file, not {quoted(path)}.")
    return os.path.expanduser(os.fspath(path))


def _read_bytes(path: FilePath) -> bytes:
    name = _path(path)
    try:
        with open(name, "rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise FileProblem(f"Cannot read {name}: {error.strerror}. Check the path.") from None


def load_file(path: FilePath, reader: Callable[[bytes], T], name: str = "") -> T:
    """What a reader makes of a file. Its errors begin with the file's name."""
    data = _read_bytes(path)
    try:
        return reader(data)
    except ValueError as error:
        raise ValueError(f"{name or os.fspath(path)}: {error}") from None


def check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise ValueError(f"The file is larger than the limit of {limits.FILE_BYTES // 10**6} MB.")


def decode(data: bytes, guesses: tuple[str, ...] = ("cp1252",)) -> str:
    """Text from UTF-8, -16 or -32 with or without a byte-order mark, or else from the guesses."""
    check_size(len(data))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError(
            "This is a workbook or a zip archive, not text. Save it as CSV or unzip it."
        )
    encodings = [name for mark, name in _MARKS if data.startswith(mark)][:1]
    if not encodings and b"\0" in data[:200]:
        encodings = ["utf-16-be" if data[:200:2].count(0) > data[1:200:2].count(0) else "utf-16-le"]
    for encoding in encodings or ("utf-8", *guesses):
        try:
            return data.decode(encoding).lstrip("\ufeff").rstrip("\x1a\0")
        except UnicodeDecodeError:
            continue
    raise ValueError("The file is not text in a known encoding. Save it as UTF-8.")


def _check_nesting(text: str) -> None:
    depth = 0
    # An unclosed string runs to the end, which keeps this scan linear.
    for token in re.finditer(r'"(?:[^"\\]++|\\.?)*+"?|[\[\]{}]', text, re.DOTALL):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > limits.NESTING:
            raise ValueError(f"The file nests deeper than the limit of {limits.NESTING} levels.")


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"The file gives {quoted(key)} twice. Remove one.")
        found[key] = value
    return found


def _short_int(digits: str) -> int:
    if len(digits) > 40:
        raise ValueError(f"The file has a number of {len(digits):,} digits; the limit is 40.")
    return int(digits)


def read_document(data: bytes, format_: str, version: int) -> dict[str, Any]:
    """One of our JSON files, checked for its kind and its version."""
    text = decode(data)
    if not text.strip():
        raise ValueError("The file is empty.")
    _check_nesting(text)
    try:
        document = json.loads(text, object_pairs_hook=_no_repeats, parse_int=_short_int)
    except json.JSONDecodeError as error:
        raise ValueError(
            f"The file is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}."
        ) from None
    found = document.get("format") if isinstance(document, dict) else None
    if found != format_:
        other = f"; it says it is {quoted(found)}" if found else ""
        raise ValueError(f"This is not a {format_} file{other}.")
    written = document.get("version")
    if type(written) is not int or written < 1:
        raise ValueError(f"The file's version must be a whole number, not {quoted(written)}.")
    if written > version:
        raise ValueError(
            f"The file has format version {written}, and this release reads up to {version}."
            " It comes from a newer tabletop-widgets: upgrade to open it."
        )
    return dict(document)


def field(holder: object, key: str, kind: type, where: str = "The file") -> Any:
    """A required entry of a JSON object."""
    if not isinstance(holder, dict) or key not in holder:
        raise ValueError(f"{where} has no {key!r}.")
    if type(holder[key]) is not kind:
        name = {
            dict: "an object",
            list: "a list",
            str: "text",
            int: "a whole number",
            bool: "true or false",
        }[kind]
        raise ValueError(f"{where} needs {name} for {key!r}, not {quoted(holder[key])}.")
    return holder[key]


def write_document(document: dict[str, Any]) -> str:
    """JSON with one entry of each list a line, in ASCII so that no editor can garble it."""

    def value(entry: Any) -> str:
        if isinstance(entry, list) and entry and isinstance(entry[0], dict):
            return "[\n" + ",\n".join(f"  {json.dumps(row)}" for row in entry) + "\n ]"
        return json.dumps(entry)

    text = "{\n" + ",\n".join(f' "{k}": {value(v)}' for k, v in document.items()) + "\n}\n"
    check_size(len(text))
    return text


def write_atomically(path: FilePath, text: str, *endings: str) -> None:
    """Replace a file in one step, so that a failure leaves the old one whole."""
    name = _path(path)
    target = os.path.realpath(name)
    # This also keeps an export from replacing a saved game or a results file.
    if endings and not target.lower().endswith(endings):
        raise FileProblem(f"Cannot write {name}: the name must end in {endings[0]}.")
    draft = os.path.join(os.path.dirname(target), f".tabletop-{os.urandom(6).hex()}.tmp")
    try:
        with open(draft, "xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if os.path.isfile(target):
            os.chmod(draft, os.stat(target).st_mode)
        os.replace(draft, target)
    except OSError as error:
        raise FileProblem(f"Cannot write {name}: {error.strerror}. Choose another path.") from None
    finally:
        if os.path.exists(draft):
            os.remove(draft)
