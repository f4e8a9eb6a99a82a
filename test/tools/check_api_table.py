"""check_api_table.py ROOT DECLARATIONS MACROS: compares lib/Machine's tables with the headers."""

import re
import sys
from pathlib import Path

FREE_SCOPES = {"Library", "Simt"}
# This has a namespace of its own, which does not exist yet.
ABSENT_SCOPES = {"Register"}


def main() -> int:
    root, declarations, macros = map(Path, sys.argv[1:])
    listed = set(re.sub(r"<[^>\n]*>", "", declarations.read_text()).splitlines())
    # The list has local variables too, without any scope.
    prefixes = r"AscendC::|__|acl|asc|printf|make_|complex|clock|cooperative_groups$|Get\w+Ptr$|v[a-z_]+$"
    prefixes += r"|(get|set|wait|pipe|ffts|mem)_|[A-Z_0-9]+$|.*::ACL_"
    prefixes += r"|clz$|sbitset|(abs|max|min|sqrt)$|QuantMode_t$"
    names = {name for name in listed if re.match(prefixes, name)}
    names |= {name.rsplit("::", 1)[-1] for name in names if "::ACL_" in name}
    names |= {name.split("::")[1] for name in listed if name.startswith("platform_ascendc::Platform")}
    listed |= {name.rsplit("::", 1)[-1] for name in listed if name.startswith("cooperative_groups::")}
    # One row stands for the rounding modes or block halves of a C function.
    names |= {re.sub(r"^(asc_\w+)_(rn|l)$", r"\1", name) for name in names}
    names |= set(re.findall(r"^#define (\w+)", macros.read_text(), re.M))
    rows = re.findall(r'^API\((\w+), "([^"]+)", .*, (\w+)\)', (root / "lib/Machine/Apis.def").read_text(), re.M)

    of_threads = {name for scope, name, status in rows if (scope, status) == ("Simt", "Modelled")}

    problems = []
    if [row[1] for row in rows] != sorted(row[1] for row in rows):
        problems.append("Apis.def is not sorted by name")
    modelled = {name for scope, name, status in rows if (scope, status) == ("Library", "Modelled")}
    for scope, name, status in rows:
        # A declaration of the scalar unit says nothing of its namesake for threads.
        if (scope, status) == ("Simt", "Missing") and name in modelled:
            continue
        spellings = {name, f"AscendC::{name}"} if scope in FREE_SCOPES else {f"AscendC::{scope}::{name}"}
        spellings |= {f"AscendC::Simt::{name}"} if scope == "Simt" else set()
        # The mathematical functions have no prefix.
        is_declared = bool(spellings & names) or (scope == "Simt" and status == "Modelled" and name in listed)
        # The scalar unit has atomics that are named as those of threads.
        is_declared &= scope == "Simt" or name not in of_threads or status == "Modelled"
        if (scope not in ABSENT_SCOPES and is_declared) != (status == "Modelled"):
            problems.append(f"{scope} {name} is not {status}")
    for header in re.findall(r'HEADER\("(.*)"\)', (root / "lib/Machine/MissingHeaders.def").read_text()):
        if (root / "include/ascend" / header).exists():
            problems.append(f"{header} is not missing")
    print("\n".join(problems))
    return 1 if problems or not rows else 0


if __name__ == "__main__":
    sys.exit(main())
