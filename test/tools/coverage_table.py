"""Copies the coverage table, which the build generates from the records of the APIs, into docs/api.md."""

import argparse
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the table is stale")
    args = parser.parse_args()
    table = (args.build / "lib/Api/Coverage.md").read_text()
    page = ROOT / "docs/api.md"
    old = page.read_text()
    new, found = re.subn(re.escape(table.splitlines()[0]) + r"\n(\|.*\n)*", table, old)
    if not found:
        sys.exit("docs/api.md has no coverage table")
    if not args.check:
        page.write_text(new)
    elif new != old:
        sys.exit("the coverage table of docs/api.md is stale; run test/tools/coverage_table.py")
    return 0


if __name__ == "__main__":
    sys.exit(main())
