"""check_high_level_names.py DRIVER SCRATCH: each name of the high-level API has the compiler parse that API."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path


def output_for(driver: str, file: Path, text: str, *flags: str) -> str:
    file.write_text(text)
    return subprocess.check_output([driver, "--npu-arch=dav-3510", *flags, file], text=True)


def declarations(driver: str, file: Path, comment: str) -> Counter[str]:
    listed = output_for(driver, file, f'// {comment}\n#include "kernel_operator.h"\n', "-fsyntax-only", "-Xclang",
                        "-ast-list")
    return Counter(re.findall(r"^AscendC::(?:__ascc_fallback::)?([A-Za-z]\w*)$", listed, re.MULTILINE))


def is_noticed(driver: str, file: Path, name: str) -> bool:
    probe = f'// {name}\n#include "ascc_detail/optional_parts.h"\nnoticed ASCC_USES(HighLevel)\n'
    return "noticed 1" in output_for(driver, file, probe, "-E")


def main(driver: str, scratch: str) -> int:
    file = Path(scratch) / "names.asc"
    # The namespace of the tiling structs is only opened again.
    names = (declarations(driver, file, "SoftMax") - declarations(driver, file, "")).keys() - {"tiling"}
    assert "Tanh" in names and not is_noticed(driver, file, "DataCopyParams")
    missed = sorted(name for name in names if not is_noticed(driver, file, name))
    for name in missed:
        print(f"OptionalParts.cpp does not notice '{name}'")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
