"""Sets up a private environment in .venv, then does one job. Needs only Python.

python run.py             open the tutorials (options go to JupyterLab)
python run.py --update    the same, with the newer notebooks if there are any; yours are kept
python run.py learn       open the course alone, with no notebook (options go to Voila)
python run.py test        run the tests (options go to pytest)
python run.py slow        run the exhaustive tests, and those that wait long
python run.py hosts       build Binder, JupyterLite and other hosts, and test each
python run.py lint        check the Python and the JavaScript (needs Node)
python run.py bundle      format and build the page's JavaScript and CSS (needs Node)
python run.py refresh     run the notebooks again and rewrite the generated docs
python run.py messages    update and compile the translations (add a code to begin a language)
python run.py pictures    take the README's pictures again
python run.py advice      measure the strategy chapter's advice again
python run.py puzzles     mine its positions and puzzles again
python run.py site DIR    build the whole course as a site that needs no server (needs Node)
python run.py benchmark   measure speed, size and bot strength
python run.py mutate      run mutation tests on the rules
"""

import os
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
# JupyterLite's extension logs errors in a plain JupyterLab, so it lives apart.
VENV = ROOT / (".venv-hosts" if sys.argv[1:2] in (["site"], ["hosts"], ["benchmark"]) else ".venv")
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"
EXTRAS = {
    "learn": "",
    "test": "test",
    "slow": "test",
    "hosts": "test,hosts,site",
    "lint": "test,lint",
    "bundle": "",
    "refresh": "test",
    "messages": "test",
    "pictures": "test,pictures",
    "advice": "",
    "puzzles": "",
    "site": "site",
    "benchmark": "test,peers,site",
    "mutate": "test,mutate",
}


def call(*command: object, cwd: Path = ROOT) -> None:
    env = {**os.environ, "PATH": f"{BIN}{os.pathsep}{os.environ.get('PATH', '')}"}
    if code := subprocess.call([str(word) for word in command], cwd=cwd, env=env):
        sys.exit(code)


def install(extras: str) -> None:
    """Skipped when nothing has changed, so that a second start needs no network."""
    stamp = VENV / f"installed-{extras}"
    wanted = (ROOT / "pyproject.toml").read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Installing into {VENV.name}. The first time takes a minute or two.", flush=True)
    if not shutil.which("pip", path=BIN):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    target = f".[{extras}]" if extras else "."
    call(PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", target)
    stamp.write_bytes(wanted)


def install_node_tools() -> bool:
    npm = shutil.which("npm")
    if npm:
        call(npm, "install", "--silent", "--no-package-lock", "--no-audit", cwd=ROOT / ".ci")
    return bool(npm)


def find_chromium() -> str | None:
    # The shell is the same engine with no window round it, and opens a page in a third of the time.
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    if chosen := os.environ.get("CHROMIUM"):
        return shutil.which(chosen) or chosen
    return next(filter(None, map(shutil.which, names)), None)


def install_browser() -> None:
    if not find_chromium():
        # If this fails, the browser tests say that they were skipped.
        subprocess.call([str(PYTHON), "-m", "playwright", "install", "chromium"])


def lint() -> None:
    call(PYTHON, "-m", "ruff", "check", ".")
    call(PYTHON, "-m", "ruff", "format", "--check", ".")
    call(PYTHON, "-m", "mypy")
    call(BIN / "lint-imports")
    if not install_node_tools():
        sys.exit("Checking the JavaScript needs Node, and npm was not found.")
    tools = ROOT / ".ci" / "node_modules"
    call("node", tools / "eslint/bin/eslint.js", "-c", ".ci/eslint.config.js", "tabletop_widgets")
    call("node", tools / "typescript/bin/tsc", "-p", ".ci")
    prettier = (tools / "prettier/bin/prettier.cjs", "--config", ".ci/prettier.config.js")
    call("node", *prettier, "--check", "tabletop_widgets/frontends/js")
    call(PYTHON, "-m", "tools.bundle", "--check")


def main(arguments: list[str]) -> None:
    if arguments[:1] in (["-h"], ["--help"]):
        print(__doc__)
        return
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an older Python meets first.
        sys.exit("tabletop-widgets needs Python 3.11 or newer.")
    job = arguments.pop(0) if arguments and not arguments[0].startswith("-") else ""
    if job and job not in EXTRAS:
        sys.exit(f"There is no job called {job!r}.\n\n{__doc__}")
    install(EXTRAS.get(job, ""))
    if job in ("test", "slow", "hosts", "benchmark", "pictures"):
        install_browser()
    if job in ("test", "slow"):
        install_node_tools()
        chosen = ("-m", "slow and not hosts") if job == "slow" else ()
        call(PYTHON, "-m", "pytest", "-n", "2", "--dist", "worksteal", *chosen, *arguments)
    elif job == "hosts":
        call(PYTHON, "-m", "pytest", "-m", "hosts", *arguments)
    elif job == "lint":
        lint()
    elif job == "bundle":
        install_node_tools()
        call(PYTHON, "-m", "tools.bundle", "--format", *arguments)
    elif job == "benchmark":
        call(PYTHON, "-m", "benchmarks", *arguments)
    elif job == "site":
        call(PYTHON, "-m", "tools.site", Path(*arguments[:1] or ["site"]).resolve())
    elif job not in ("", "learn"):
        call(PYTHON, "-m", f"tools.{job}", *arguments)
    else:
        folder = ROOT / "tabletop-tutorials"
        command = [str(BIN / "tabletop-widgets"), job or "tutorials", str(folder)]
        if os.name == "posix":  # So that Ctrl+C reaches the server alone.
            os.execv(command[0], [*command, *arguments])
        signal.signal(signal.SIGINT, lambda *_: None)  # Or Python would kill the server at once.
        call(*command, *arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
