"""Reading files as editors and spreadsheets leave them, and writing them all or nothing."""

import json
import os
import re
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from typing import Any, TypeVar

from tabletop_widgets import limits
from tabletop_widgets.text.messages import _, reason
from tabletop_widgets.text.words import quoted

T = TypeVar("T")
FilePath = str | os.PathLike[str]

_ENCODINGS = (
    *("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
    "cp1252",
)
_THE_FILE = _("The file")


class FileProblem(ValueError, OSError):
    """A file that cannot be read or written. Catch it as either kind of error."""


def _path(path: object) -> str:
    if not isinstance(path, str | os.PathLike):
        raise ValueError(_("Give the path of a file, not {value}.", value=quoted(path)))
    return os.path.expanduser(os.fspath(path))


def stem(*words: str) -> str:
    """A name for a file that any system allows.

    >>> stem("results", "Ana / 3B")
    'results-Ana-3B'
    """
    return "-".join("".join(c if c.isalnum() else " " for c in " ".join(words)).split())


def _read_bytes(path: FilePath) -> bytes:
    name = _path(path)
    try:
        with open(name, "rb") as file:
            return file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise FileProblem(
            _("Cannot read {file}: {cause}. Check the path.", file=name, cause=error.strerror)
        ) from None


def load_file(path: FilePath, reader: Callable[[bytes], T], name: str = "") -> T:
    """What a reader makes of a file. Its errors begin with the file's name."""
    data = _read_bytes(path)
    try:
        return reader(data)
    except ValueError as error:
        raise problem_at(name or os.fspath(path), error) from None


def problem_at(place: str, error: ValueError) -> ValueError:
    """The same error, headed by the file or the row that it is about."""
    return ValueError(_("{place}: {problem}", place=place, problem=reason(error)))


def check_size(size: int) -> None:
    if size > limits.FILE_BYTES:
        raise ValueError(
            _("The file is larger than the limit of {most:g} MB.", most=limits.FILE_BYTES / 10**6)
        )


def decode(data: bytes, *other_encodings: str) -> str:
    """Text from UTF-8, -16 or -32 with or without a byte-order mark, or from Windows-1252."""
    from charset_normalizer import from_bytes  # Slow to import, and most programs read no file.

    check_size(len(data))
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise ValueError(
            _("This is a workbook or a zip archive, not text. Save it as CSV or unzip it.")
        )
    # Notation and JSON are not prose, so no reading is ruled out for looking untidy.
    readings = from_bytes(
        data,
        cp_isolation=[*_ENCODINGS, *other_encodings],
        threshold=inf,
        preemptive_behaviour=False,
    )
    if not readings:
        raise ValueError(_("The file is not text in a known encoding. Save it as UTF-8."))
    # The library ranks by language, and so would take a UTF-8 minus sign for three letters.
    best = max(readings, key=lambda r: r.encoding == "utf_8" and "\0" not in str(r).rstrip("\0"))
    return str(best).lstrip("\ufeff").rstrip("\x1a\0")


def _check_nesting(text: str) -> None:
    depth = 0
    # An unclosed string runs to the end, which keeps this scan linear.
    for token in re.finditer(r'"(?:[^"\\]++|\\.?)*+"?|[\[\]{}]', text, re.DOTALL):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > limits.NESTING:
            raise ValueError(
                _("The file nests deeper than the limit of {most} levels.", most=limits.NESTING)
            )


def _no_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(_("The file gives {key} twice. Remove one.", key=quoted(key)))
        found[key] = value
    return found


def _short_int(digits: str) -> int:
    if len(digits) > 40:
        raise ValueError(
            _("The file has a number of {count:,} digits; the limit is 40.", count=len(digits))
        )
    return int(digits)


def read_document(data: bytes, format_: str, version: int) -> dict[str, Any]:
    """One of our JSON files, checked for its kind and its version."""
    text = decode(data)
    if not text.strip():
        raise ValueError(_("The file is empty."))
    _check_nesting(text)
    try:
        document = json.loads(text, object_pairs_hook=_no_repeats, parse_int=_short_int)
    except json.JSONDecodeError as error:
        raise ValueError(
            _(
                "The file is not valid JSON at line {line}, column {column}: {cause}.",
                line=error.lineno,
                column=error.colno,
                cause=error.msg,
            )
        ) from None
    found = document.get("format") if isinstance(document, dict) else None
    if found and found != format_:
        raise ValueError(
            _(
                "This is not a {format} file; it says it is {other}.",
                format=format_,
                other=quoted(found),
            )
        )
    if not found:
        raise ValueError(_("This is not a {format} file.", format=format_))
    written = document.get("version")
    if type(written) is not int or written < 1:
        raise ValueError(
            _("The file's version must be a whole number, not {value}.", value=quoted(written))
        )
    if written > version:
        raise ValueError(
            _(
                "The file has format version {written}, and this release reads up to {known}."
                " It comes from a newer tabletop-widgets: upgrade to open it.",
                written=written,
                known=version,
            )
        )
    return dict(document)


def field(holder: object, key: str, kind: type, where: str = _THE_FILE) -> Any:
    """A required entry of a JSON object."""
    if not isinstance(holder, dict) or key not in holder:
        raise ValueError(_("{where} has no {key}.", where=where, key=repr(key)))
    if type(holder[key]) is not kind:
        gaps = {"where": where, "key": repr(key), "value": quoted(holder[key])}
        needs = {
            dict: _("{where} needs an object for {key}, not {value}.", **gaps),
            list: _("{where} needs a list for {key}, not {value}.", **gaps),
            str: _("{where} needs text for {key}, not {value}.", **gaps),
            int: _("{where} needs a whole number for {key}, not {value}.", **gaps),
            bool: _("{where} needs true or false for {key}, not {value}.", **gaps),
        }
        raise ValueError(needs[kind])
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


def check_replaceable(path: FilePath, format_: str) -> None:
    """Let a file of ours replace only an empty file, or one of its own kind, even a damaged one."""
    name = _path(path)
    if not os.path.isfile(name):
        return
    data = _read_bytes(name)
    with suppress(ValueError, RecursionError):
        text = decode(data).strip()
        if not text or re.match(rf'{{\s*"format"\s*:\s*"{re.escape(format_)}"', text):
            return
        document = json.loads(text)  # An editor may have sorted the keys.
        if isinstance(document, dict) and document.get("format") == format_:
            return
    raise FileProblem(
        _(
            "Cannot write {file}: it holds something else. Choose another name.",
            file=name,
        )
    )


def _mode_to_keep(target: str, name: str) -> int | None:
    """Renaming over a file asks only the folder's leave, so the file's own is asked here."""
    try:
        mode = os.stat(target).st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise FileProblem(
            _("Cannot write {file}: it is not an ordinary file. Choose another path.", file=name)
        )
    # To an administrator, every file seems writable.
    if not (mode & 0o222 and os.access(target, os.W_OK)):
        raise FileProblem(
            _("Cannot write {file}: it is read-only. Choose another path.", file=name)
        )
    return mode


def _replace(draft: str, target: str) -> None:
    """Windows refuses while any program has either file open, as a virus scanner briefly does."""
    for seconds in (0.01, 0.03, 0.1, 0.3):
        with suppress(PermissionError):
            return os.replace(draft, target)
        time.sleep(seconds)
    return os.replace(draft, target)


def write_atomically(path: FilePath, text: str, *endings: str) -> None:
    """Replace a file in one step, so that a failure leaves the old one whole."""
    name = _path(path)
    target = os.path.realpath(name)
    # This also keeps an export from replacing a saved game or a results file.
    if endings and not target.lower().endswith(endings):
        raise FileProblem(
            _("Cannot write {file}: the name must end in {ending}.", file=name, ending=endings[0])
        )
    draft = os.path.join(os.path.dirname(target), f".tabletop-{os.urandom(6).hex()}.tmp")
    try:
        mode = _mode_to_keep(target, name)
        with open(draft, "xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if mode is not None:
            with suppress(OSError):  # A Windows share or a memory stick may keep no modes.
                os.chmod(draft, mode)
        _replace(draft, target)
    except FileProblem:
        raise
    except OSError as error:
        raise FileProblem(
            _("Cannot write {file}: {cause}. Choose another path.", file=name, cause=error.strerror)
        ) from None
    finally:
        if os.path.exists(draft):
            os.remove(draft)
