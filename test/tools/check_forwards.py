"""check_forwards.py BASE DERIVED...: fails if BASE has a virtual function that no DERIVED overrides."""

import re
import sys
from pathlib import Path

# Protected, and the same on every 64-bit host for the address spaces that ascc uses.
INHERITED = {"getPointerWidthV", "getPointerAlignV", "getPtrDiffTypeV"}


def main() -> int:
    base = re.sub(r"//.*", "", Path(sys.argv[1]).read_text())
    virtuals = set(re.findall(r"\bvirtual\s[^;{(~]*?(\w+)\s*\(", base))
    derived = "".join(Path(name).read_text() for name in sys.argv[2:])
    missing = sorted(name for name in virtuals - INHERITED if not re.search(rf"\b{name}\([^;{{]*\boverride", derived))
    print(f"{len(virtuals)} virtual functions; not overridden: {missing}")
    return 1 if missing or len(virtuals) < 100 else 0


if __name__ == "__main__":
    sys.exit(main())
