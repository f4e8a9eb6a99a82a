"""Writes the coverage table of docs/api.md.

It counts the rows of Apis.def, whose status check_api_table.py holds to what the headers declare.
"""

import argparse
import re
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HEADING = "| Family | Modelled | Documented |\n|---|---|---|\n"

# Each API counts for the first family whose pattern matches "Scope name".
FAMILIES = {
    "The host": r"Library (acl|ACL_).*",
    "The C API": r"Library asc_.*",
    "The C++ API: functions and types": r"Library .*",
    "The C++ API: members of tensors, pipes and queues": r"(T|Local|Global)\w+ .*",
    "The C++ API: registers": r"Register .*",
    "The C++ API: `Std`": r"Std .*",
    "SIMT: atomics": r"Simt asc_atomic_.*",
    "SIMT: barriers, warps, loads and stores": r"Simt (asc_|lane|__cvta_|__is[A-Z]).*",
    "SIMT: cooperative groups": r"Simt (?!cyl_)(all|any|ballot|shfl|size|sync|[a-z]+_\w+)",
    "SIMT: the older C++ names": r"Simt [A-Z].*",
    "SIMT: conversions": r"Simt __\w*(_as_|_cvt_|(?<![x3])2[a-z]|x22)\w*",
    "SIMT: `half` and `bfloat16_t`": r"Simt (__h|h(?!ypot)|__isnanx2).*",
    "SIMT: `float` and integers": r"Simt .*",
}


def table() -> str:
    rows = re.findall(r'^API\((\w+), "([^"]+)", .*, (\w+)\)', (ROOT / "lib/Machine/Apis.def").read_text(), re.M)
    modelled: Counter[str] = Counter()
    documented: Counter[str] = Counter()
    for scope, name, status in rows:
        family = next(title for title, pattern in FAMILIES.items() if re.fullmatch(pattern, f"{scope} {name}"))
        modelled[family] += status == "Modelled"
        documented[family] += 1
    return HEADING + "".join(f"| {title} | {modelled[title]} | {documented[title]} |\n" for title in FAMILIES)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if the table is stale")
    args = parser.parse_args()
    page = ROOT / "docs/api.md"
    old = page.read_text()
    new, found = re.subn(re.escape(HEADING) + r"(\|.*\n)*", table(), old)
    if not found:
        sys.exit("docs/api.md has no coverage table")
    if not args.check:
        page.write_text(new)
    elif new != old:
        sys.exit("the coverage table of docs/api.md is stale; run test/tools/coverage_table.py")
    return 0


if __name__ == "__main__":
    sys.exit(main())
