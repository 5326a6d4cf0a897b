"""Keeps the gettext catalogues in step with the code, and compiles them.

`python run.py messages` updates every language, and `python run.py messages fr` begins one.
"""

import io
import re
import sys
from ast import literal_eval
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import IO, Any

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parent.parent
PACKAGE = ROOT / "tabletop_widgets"
LOCALES = PACKAGE / "text" / "locales"


def _page_messages(
    file: IO[bytes], *_: Any, **__: Any
) -> Iterator[tuple[int, str, str, list[str]]]:
    """Babel's own reader of JavaScript misses calls within the quotes of an HTML template."""
    source = file.read().decode()
    for call in re.finditer(r"""\b_\(\s*("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')""", source):
        yield source.count("\n", 0, call.start()) + 1, "_", literal_eval(call[1]), []


# A viewer is sent the whole of "page", so that the JavaScript can look words up.
DOMAINS: dict[str, list[tuple[Path, list[tuple[str, Any]]]]] = {
    "python": [(PACKAGE, [("**.py", "python")]), (ROOT / "tools", [("tutorials.py", "python")])],
    "page": [(PACKAGE / "frontends" / "js", [("**.js", _page_messages)])],
}


def template(domain: str) -> Catalog:
    catalog = Catalog(project="tabletop-widgets", charset="utf-8")
    for folder, methods in DOMAINS[domain]:
        for name, _line, message, comments, context in extract_from_dir(
            folder, methods, comment_tags=["Translators:"]
        ):
            # With no line numbers, a change of code does not touch the catalogues.
            where = (folder / name).relative_to(ROOT).as_posix().removeprefix("tabletop_widgets/")
            catalog.add(message, None, [(where, 0)], auto_comments=comments, context=context)
    return catalog


def path_of(language: str, domain: str) -> Path:
    return LOCALES / language / "LC_MESSAGES" / f"{domain}.po"


def read(language: str, domain: str) -> Catalog:
    with path_of(language, domain).open("rb") as file:
        return read_po(file, abort_invalid=True)


def compiled(catalog: Catalog) -> bytes:
    write_mo(out := io.BytesIO(), catalog)
    return out.getvalue()


def _forms(text: object) -> list[str]:
    return [*text] if isinstance(text, list | tuple) else [str(text or "")]


def _gaps(text: str) -> set[str]:
    return {name for _text, name, _spec, _how in Formatter().parse(text) if name is not None}


def _fault(message: Message) -> str:
    english, forms = [*map(_gaps, _forms(message.id))], _forms(message.string)
    if message.fuzzy or not all(forms):
        return "not translated"
    needed, allowed = set.intersection(*english), set.union(*english)
    if message.pluralizable:
        allowed.add("n")
    try:
        gaps = [*map(_gaps, forms)]
    except ValueError:
        return "its braces do not pair"
    # A plural form says how many if the English does, whichever way it names the number.
    counts = english[-1] - needed and not gaps[-1] - needed
    return "its placeholders differ" * bool(counts or any(not needed <= g <= allowed for g in gaps))


def faults(catalog: Catalog, wanted: Catalog) -> Iterator[str]:
    """Each message that is missing, stale, untranslated, or has other placeholders."""
    have, want = ({(m.context, *_forms(m.id)): m for m in c if m.id} for c in (catalog, wanted))
    yield from (f"missing: {key[1]}" for key in want if key not in have)
    yield from (f"stale: {key[1]}" for key in have if key not in want)
    yield from (f"stale: {key}" for key in catalog.obsolete)
    yield from (f"{fault}: {key[1]}" for key, one in have.items() if (fault := _fault(one)))


def update(language: str, domain: str, wanted: Catalog) -> list[str]:
    path = path_of(language, domain)
    path.parent.mkdir(parents=True, exist_ok=True)
    nobody = dict.fromkeys(("last_translator", "language_team", "msgid_bugs_address"), "none")
    fresh = Catalog(language, None, "# PROJECT", "tabletop-widgets", "1", fuzzy=False, **nobody)
    catalog = read(language, domain) if path.exists() else fresh
    catalog.update(wanted, update_creation_date=False)
    catalog.obsolete.clear()
    with path.open("wb") as file:
        write_po(file, catalog, width=100, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(language, domain)))
    return [*faults(catalog, wanted)]


def begun() -> list[str]:
    return sorted(path.parts[-3] for path in LOCALES.glob("*/LC_MESSAGES/python.po"))


if __name__ == "__main__":
    for each in DOMAINS:
        messages = template(each)
        for code in sys.argv[1:] or begun():
            found = update(code, each, messages)
            print(f"{code}/{each}: {len(found)} to put right", *found[:20], sep="\n  ")
