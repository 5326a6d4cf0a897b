"""Joins the JavaScript modules: a widget loads from a blob URL, where imports cannot work."""

import json
import re
from functools import cache
from pathlib import Path

_STATIC = Path(__file__).parent / "static"
_IMPORT = re.compile(r'^import [^;]*? from "\./(.+?)";\n', re.MULTILINE)
_COMMENT = re.compile(r"^\s*(/\*.*?\*/|//[^\n]*)|/\*\* @[^\n]*?\*/ ", re.MULTILINE | re.DOTALL)


def _read(name: str) -> str:
    # This goes over the wire, so comments and indents stay behind.
    lines = _COMMENT.sub("", (_STATIC / name).read_text(encoding="utf-8")).splitlines()
    return "".join(f"{line.strip()}\n" for line in lines if line.strip())


@cache
def javascript(entry: str) -> str:
    """A module with all that it imports. Our modules share one scope, so names must differ."""
    parts: dict[str, str] = {}

    def add(name: str) -> None:
        source = _read(name)
        for imported in _IMPORT.findall(source):
            if imported not in parts:
                add(imported)
        if name == "vendor/morphdom.js":
            licence = (_STATIC / "vendor/morphdom.LICENSE").read_text(encoding="utf-8")
            body = source.replace("export default", "return")
            parts[name] = f"/* morphdom\n{licence}*/\nconst morphdom = (() => {{\n{body}}})();\n"
        elif name.endswith(".css"):
            parts[name] = f"const {Path(name).stem}Style = {json.dumps(source)};\n"
        else:
            parts[name] = re.sub(r"(?m)^export (?!default)", "", _IMPORT.sub("", source))

    add(entry)
    return "".join(parts.values())
