"""check_optional_names.py DRIVER SCRATCH: each name in an optional part of the API has the compiler parse that part."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

# A name that asks for each part, and another that the part has to have.
PARTS = {"Cube": ("Mmad", "Fixpipe"), "CrossLane": ("Gather", "Sort32"), "HighLevel": ("SoftMax", "Tanh")}
# A namespace is only opened again, and DataCopy gains overloads for a tensor at CO1. No program sees the others.
NOT_THEIR_OWN = {"tiling", "DataCopy", "format", "MatrixSide", "LeftMatrix", "RightMatrix"}


def output_for(driver: str, file: Path, text: str, *flags: str) -> str:
    file.write_text(text)
    return subprocess.check_output([driver, "--npu-arch=dav-3510", *flags, file], text=True)


def declarations(driver: str, file: Path, words: str) -> Counter[str]:
    """Those in the API's namespace, and the enumerators that need no scope."""
    text = f'// {words}\n#include "kernel_operator.h"\n'
    listed = output_for(driver, file, text, "-fsyntax-only", "-Xclang", "-ast-list")
    names = Counter(re.findall(r"^AscendC::(?:__ascc_fallback::)?([A-Za-z]\w*)$", listed, re.MULTILINE))
    plain = output_for(driver, file, text, "-E", "-P")
    for name, body in re.findall(r"\benum (?!class)(\w*)[^{;]*\{(.*?)\}", plain, re.DOTALL):
        names.update(re.findall(r"(?:^|,)\s*([A-Za-z]\w*)", f"{name},{body}"))
    return names


def is_noticed(driver: str, file: Path, part: str, name: str) -> bool:
    return "noticed 1" in output_for(driver, file, f"// {name}\nnoticed ASCC_USES({part})\n", "-E")


def main(driver: str, scratch: str) -> int:
    file = Path(scratch) / "names.asc"
    words, missed = "", 0
    before = declarations(driver, file, words)
    for part, (word, other) in PARTS.items():
        words += f" {word}"
        now = declarations(driver, file, words)
        names, before = (now - before).keys() - NOT_THEIR_OWN, now
        assert other in names and not is_noticed(driver, file, part, "DataCopyParams")
        for name in sorted(name for name in names if not is_noticed(driver, file, part, name)):
            print(f"OptionalParts.cpp does not notice '{name}' of {part}")
            missed += 1
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
