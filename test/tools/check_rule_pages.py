"""check_rule_pages.py ROOT ASCC WORK: every rule has a test, a row and a page whose example is true.

A page has one 'cpp' block, the wrong example, and one 'diff' block that fixes it. An example may start with
'// ascc FLAGS'. One that has a main function is run, and has to be reported only then. One that starts
with '// ascc run' is the kernel of test/Inputs/negate_host.cpp, and the page's 'python' block is its golden.py.
"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path


class Problem(Exception):
    pass


def only_block(page: str, language: str) -> str:
    blocks: list[str] = re.findall(rf"^```{language}\n(.*?)^```$", page, re.M | re.S)
    if len(blocks) != 1:
        raise Problem(f"its page has {len(blocks)} '{language}' blocks, not one")
    return blocks[0]


def apply_diff(source: str, diff: str) -> str:
    lines = diff.splitlines(keepends=True)
    before = "".join(line[1:] for line in lines if not line.startswith("+"))
    after = "".join(line[1:] for line in lines if not line.startswith("-"))
    if source.count(before) != 1:
        raise Problem("the fix does not match exactly one place in the wrong example")
    return source.replace(before, after)


def run(command: list[str]) -> tuple[int, str]:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    return done.returncode, done.stdout


def try_operator(ascc: Path, kernel: str, golden: str, folder: Path) -> tuple[int, str]:
    """The status and the reports of 'ascc run'."""
    for part in ("op_host", "op_kernel"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).parents[1] / "Inputs/negate_host.cpp", folder / "op_host")
    (folder / "op_kernel/negate.cpp").write_text(kernel, encoding="utf-8")
    (folder / "golden.py").write_text(golden, encoding="utf-8")
    # Debian's Python is the one that has NumPy.
    status, output = run(["env", f"PATH=/usr/bin:{os.environ['PATH']}", str(ascc), "run", "--cases=8", str(folder)])
    return status, output.partition("Result ")[0]


def try_example(ascc: Path, page: str, source: str, file: Path) -> tuple[int, str]:
    """The status and output of compiling an example, or of running it if it is a program."""
    if source.startswith("// ascc run\n"):
        return try_operator(ascc, source, only_block(page, "python"), file.with_suffix(""))
    file.write_text(source, encoding="utf-8")
    flags = re.match(r"// ascc (.*)", source)
    compiler = [str(ascc), *shlex.split(flags[1] if flags else ""), str(file)]
    if "int main(" not in source:
        return run([*compiler, "-fsyntax-only"])
    program = str(file.with_suffix(""))
    status, output = run([*compiler, "-O0", "-o", program])
    if status != 0 or output:
        raise Problem(f"{file.name} does not compile in silence:\n{output}")
    return run([program])


def check_page(rule: str, page: str, ascc: Path, work: Path) -> None:
    wrong = only_block(page, "cpp")
    _, output = try_example(ascc, page, wrong, work / f"{rule}-wrong.asc")
    reports = re.findall(r"(?:error|warning): .*", output)
    if not reports or not all(report.endswith(f"[ascc-{rule}]") for report in reports):
        raise Problem(f"the wrong example has to report this rule and nothing else, but gives:\n{output}")
    fixed = apply_diff(wrong, only_block(page, "diff"))
    status, output = try_example(ascc, page, fixed, work / f"{rule}-fixed.asc")
    if status != 0 or output:
        raise Problem(f"the fixed example ends with status {status} and gives:\n{output}")


def check_rule(rule: str, root: Path, ascc: Path, work: Path) -> None:
    page, test = root / f"docs/rules/{rule}.md", root / f"test/Rules/{rule}.asc"
    if test.with_suffix(".test").is_file():
        test = test.with_suffix(".test")
    for file in (page, test):
        if not file.is_file():
            raise Problem(f"{file.relative_to(root)} is missing")
    if f"[ascc-{rule}]" not in test.read_text(encoding="utf-8"):
        raise Problem("its test expects no report of it")
    if f"\n| [{rule}]({rule}.md) |" not in (page.parent / "README.md").read_text(encoding="utf-8"):
        raise Problem("docs/rules/README.md has no row for it")
    check_page(rule, page.read_text(encoding="utf-8"), ascc, work)


def main() -> int:
    root, ascc, work = (Path(argument).resolve() for argument in sys.argv[1:])
    work.mkdir(parents=True, exist_ok=True)
    table = (root / "include/ascc/Findings/Rules.def").read_text(encoding="utf-8")
    rules = re.findall(r'^RULE\(\w+,\s*"([^"]+)"', table, re.M)
    pages = {page.stem for page in (root / "docs/rules").glob("*.md")} - {"README"}
    problems = [f"{name}: has a page, but is not in Rules.def" for name in sorted(pages - set(rules))]
    for rule in rules:
        try:
            check_rule(rule, root, ascc, work)
        except Problem as problem:
            problems.append(f"{rule}: {problem}")
    for line in problems:
        print(line)
    return 1 if problems or not rules else 0


if __name__ == "__main__":
    sys.exit(main())
