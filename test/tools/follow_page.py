"""follow_page.py PREFIX PAGE: does in the current folder what a page of the manual tells its reader to do.

A block of code whose first line is a comment with a file's name is saved as that file. A 'diff' block is applied, and
an 'sh' block is run. A 'text' block behind that has lines which the commands must print in this order, where '...'
stands for any text. The commands must fail if those lines speak of an error, and else succeed.
"""

import os
import re
import subprocess
import sys
from pathlib import Path


def save(code: str) -> None:
    name = re.match(r"(?://|#) (\S+\.\w+)\n", code)
    if not name:
        sys.exit(f"this block does not start with its file's name:\n{code}")
    Path(name[1]).write_text(code)


def apply(diff: str) -> None:
    """The first line names the file, and '@@' parts the changes."""
    heading, _, changes = diff.partition("\n")
    file = Path(heading.removeprefix("--- "))
    for change in changes.split("@@\n"):
        old, new = ("".join(line[1:] for line in change.splitlines(keepends=True) if line[0] != other)
                    for other in "+-")
        if file.read_text().count(old) != 1:
            sys.exit(f"{file} does not have these lines once:\n{old}")
        file.write_text(file.read_text().replace(old, new))


def run(commands: str, expected: str) -> None:
    """The folder and the variables last from one block to the next, as in the reader's shell."""
    state = Path(os.environ["STATE"])
    script = f'set -e\ntrap \'env -0 > "$STATE"\' EXIT\n{commands}'
    done = subprocess.run(["bash", "-c", script], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    os.environ.update(entry.partition("=")[::2] for entry in state.read_text().split("\0") if entry)
    os.chdir(os.environ["PWD"])
    rest = iter(" ".join(line.split()) for line in done.stdout.splitlines())
    for line in expected.splitlines():
        pattern = ".*".join(map(re.escape, " ".join(line.split()).split("...")))
        if not any(re.fullmatch(pattern, printed) for printed in rest):
            sys.exit(f"{commands}has not printed\n{line}\nbut\n{done.stdout}")
    if (done.returncode != 0) != ("error:" in expected):
        sys.exit(f"{commands}has ended with status {done.returncode}:\n{done.stdout}")


def main() -> None:
    prefix, page = sys.argv[1:]
    os.environ["PATH"] = os.pathsep.join([f"{prefix}/bin", os.path.dirname(sys.executable), os.environ["PATH"]])
    os.environ["STATE"] = os.path.abspath("variables")
    os.environ.pop("PYTHONPATH", None)
    blocks = re.findall(r"^```(\w+)\n(.*?)^```$", Path(page).read_text(encoding="utf-8"), re.M | re.S)
    if not any(language == "text" for language, _ in blocks):
        sys.exit(f"{page} shows no output")
    for (language, code), (next_language, next_code) in zip(blocks, [*blocks[1:], ("", "")]):
        if language == "sh":
            run(code, next_code if next_language == "text" else "")
        elif language == "diff":
            apply(code)
        elif language != "text":
            save(code)


if __name__ == "__main__":
    main()
