"""check_expectations.py FOLDER: each test below FOLDER that expects a report names the report's rule.

Otherwise a test would still pass when its fault is blamed on another rule. If a diagnostic has no rule, as Clang's own
do not, its expectation says '(no rule)': after the closing braces for -verify, and before the prefix for FileCheck.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

# One directive for -verify, with any prefix, up to the next one on its line.
DIRECTIVE = r"\b[\w-]+-(?:error|warning|note|remark)(?:-re)?(?:@\S+)?\s*[\d+-]*\s*\{\{"
VERIFY = re.compile(rf"{DIRECTIVE}(?:(?!{DIRECTIVE}).)*")
# A line for FileCheck that matches a report, as its words or its place in the source show, and its continuations.
REPORT = r"runtime (?:error|warning)|:\[\[@LINE[^]]*\]\]:(?!.*(?:note|remark):)"
FILECHECK = re.compile(rf"^\W*(?!RUN:|DEFINE:)[A-Z][A-Z\d_-]*(?<!-NOT):.*(?:{REPORT}).*(?:\n.*-SAME:.*)*", re.MULTILINE)
# Lint has this check's own test.
SKIPPED = {"Lint"}


def nameless_expectations(text: str) -> Iterator[re.Match[str]]:
    for match in VERIFY.finditer(text):
        if re.match(r"[\w-]+-(error|warning)\b", match[0]) and not re.search(r"\[ascc-|\(no rule\)", match[0]):
            yield match
    yield from (match for match in FILECHECK.finditer(text) if "[ascc-" not in match[0])


def main() -> int:
    problems = []
    for file in sorted(Path(sys.argv[1]).rglob("*")):
        if file.suffix in {".asc", ".h", ".test"} and SKIPPED.isdisjoint(file.relative_to(sys.argv[1]).parts):
            text = file.read_text(encoding="utf-8", errors="replace")
            lines = sorted(text.count("\n", 0, match.end()) + 1 for match in nameless_expectations(text))
            problems += [f"{file}:{line}: this expects a report without its [ascc-RULE]" for line in lines]
    for problem in problems:
        print(problem)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
