"""Builds frontends/bundles/ from frontends/js/. It is committed, so that installing needs no Node.

`python run.py bundle` formats the sources and builds. With `--check`, this only says what is stale.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "tabletop_widgets" / "frontends" / "js"
BUNDLES = SOURCES.parent / "bundles"
NODE_MODULES = ROOT / ".ci" / "node_modules"
# The oldest that old_browsers.py lets in.
BROWSERS = "safari16.4,chrome111,firefox121"


def _run(tool: str, *arguments: object) -> bytes:
    program = shutil.which(tool, path=NODE_MODULES / ".bin")
    if not program:
        sys.exit(f"{tool} is not installed. Install Node, then run `python run.py bundle`.")
    env = {**os.environ, "NODE_PATH": str(NODE_MODULES)}
    done = subprocess.run(
        [program, *map(str, arguments)], cwd=ROOT, env=env, stdout=subprocess.PIPE
    )
    if done.returncode:
        sys.exit(f"{tool} failed.")
    return done.stdout


def esbuild(source: Path, *options: str) -> bytes:
    """A file with all that it imports. Minified, it names no path, so every checkout agrees."""
    fixed = ("--bundle", "--minify", "--charset=utf8", "--legal-comments=none", "--tsconfig-raw={}")
    return _run("esbuild", source, *fixed, f"--target={BROWSERS}", "--log-level=warning", *options)


def built() -> Iterator[tuple[Path, bytes]]:
    """Each bundle and what it should hold. The stylesheet is first, as the scripts import it."""
    yield BUNDLES / "styles.css", esbuild(SOURCES / "styles" / "index.css")
    licence = (NODE_MODULES / "lit-html" / "LICENSE").read_bytes()
    yield BUNDLES / "lit-html.LICENSE", licence
    for entry in sorted(SOURCES.glob("entries/*.js")):
        code = esbuild(entry, "--format=esm", "--loader:.css=text")
        # An exported page is a copy of lit-html too, so the notice goes wherever its code does.
        notice = b"/* lit-html\n%b\n*/\n" % licence if b"litHtmlVersions" in code else b""
        yield BUNDLES / entry.name, notice + code


def stale() -> list[str]:
    have = {path: path.read_bytes() for path in BUNDLES.glob("[!.]*")}
    return sorted({path.name for path, _content in have.items() ^ dict(built()).items()})


def write() -> None:
    BUNDLES.mkdir(exist_ok=True)
    unwanted = set(BUNDLES.iterdir())
    for path, content in built():
        path.write_bytes(content)
        unwanted.discard(path)
    for path in unwanted:
        path.unlink()


if __name__ == "__main__":
    if "--format" in sys.argv:
        _run("prettier", "--config", ".ci/prettier.config.js", "--write", SOURCES)
    if "--check" not in sys.argv:
        write()
    elif names := stale():
        sys.exit(f"These bundles are stale: {', '.join(names)}. Run `python run.py bundle`.")
