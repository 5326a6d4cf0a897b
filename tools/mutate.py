"""Runs mutmut over the rules of both games, in a scratch copy, and lists the survivors."""

import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
RULES = [
    f"tabletop_widgets/games/{name}.py"
    for name in ("olenon/rules/rules", "geronimo/rules/rules", "geronimo/rules/turn")
]
TESTS = [
    f"tests/games/{name}.py"
    for name in ("test_cases", "olenon/test_rules", "geronimo/test_rules", "test_transcripts")
]
SETTINGS = f"""
[tool.mutmut]
source_paths = ["tabletop_widgets"]
only_mutate = {RULES}
also_copy = ["conftest.py", "examples"]
pytest_add_cli_args_test_selection = {TESTS}
"""


def main(arguments: list[str]) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for name in ("tabletop_widgets", "tests", "examples"):
            shutil.copytree(ROOT / name, Path(scratch, name))
        shutil.copy(ROOT / "conftest.py", scratch)
        Path(scratch, "pyproject.toml").write_text(SETTINGS)

        def mutmut(*words: str) -> str:
            command = [sys.executable, "-c", "from mutmut.__main__ import cli; cli()", *words]
            done = subprocess.run(command, cwd=scratch, capture_output=True, text=True)
            if done.returncode:
                sys.exit(done.stdout[-3000:] + done.stderr[-3000:])
            return done.stdout

        mutmut("run", *arguments)
        lines = mutmut("results", "--all=true").splitlines()
        verdicts = dict(line.strip().split(": ") for line in lines if "__mutmut_" in line)
        for name, verdict in verdicts.items():
            if verdict not in ("killed", "timeout"):
                changed = [
                    line for line in mutmut("show", name).splitlines() if line[:2] in ("- ", "+ ")
                ]
                print(name, verdict, *changed, sep="\n")
    counts = Counter(verdicts.values())
    print(f"Caught {counts['killed'] + counts['timeout']} of {len(verdicts)}: {dict(counts)}")


if __name__ == "__main__":
    main(sys.argv[1:])
