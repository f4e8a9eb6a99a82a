"""check_agreement.py DRIVER FOLDER SCRATCH: the compiler and a run agree on 'pipe-hazard'.

Builds each test of FOLDER that only checks diagnostics, and launches its kernels with several sets of arguments. A line
that the compiler passes in silence must run in silence, and a line that it reports must be reported by a run.
"""

import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

INPUTS = Path(__file__).resolve().parents[1] / "Inputs"
RULES = (INPUTS.parents[1] / "include/ascc/Findings/Rules.def").read_text()
AS_WARNINGS = [f"-Wno-error=ascc-{name}" for name in re.findall(r'^RULE\(\w+, "(.*?)", true', RULES, re.MULTILINE)]
# A kernel that is no template, an instance of one that is, or a directive that may hide either.
KERNEL = re.compile(r"^template __global__[^;{]*?\bvoid (?P<instance>\w+<.*?>)\("
                    r'|^(?P<template>template ?<.*\n)?(?:extern "C" )?__global__[^;{]*?\bvoid (?P<name>\w+)\('
                    r"|^(?P<directive>#(?:if|el|endif).*)", re.MULTILINE)
# A run reports the line inside a vector function, and the compiler that of its call.
HAZARD = re.compile(r":(\d+):\d+: (?:runtime )?(?:error|warning): .*\[ascc-pipe-hazard\]"
                    r"(?:\n +in kernel.*\n.*:(\d+):\d+: note: 'asc_vf_call' is called)?")
# A test that expects one of these has code that Clang itself cannot compile.
UNBUILDABLE = re.compile(r"ascc-(address-space|call-space|signature|device-code|scalar-access|arch-support)"
                         r"|ascc-not-modelled|\(no rule\)")


@dataclass
class Outcome:
    kernels: int
    complaints: list[str]


def hazard_lines(output: str) -> set[int]:
    return {int(call or line) for line, call in HAZARD.findall(output)}


def launch_of(found: re.Match[str]) -> str:
    kernel = None if found["template"] else found["instance"] or found["name"]
    return found["directive"] or (f"LAUNCH_WITH_ANY_ARGUMENTS({kernel});" if kernel else "")


def compare(driver: str, test: Path, product: str, scratch: Path) -> Outcome:
    # The host, which launches the kernels, does not see __NPU_ARCH__.
    text = test.read_text().replace("__NPU_ARCH__", "__ASCC_ARCH__")
    source = scratch / f"{product}-{test.name}"
    launches = "".join(launch_of(found) + "\n" for found in KERNEL.finditer(text))
    source.write_text(f'{text}\n#include "any_arguments.h"\nint main() {{\n{launches}}}\n')
    program = source.with_suffix("")
    # Some kernels call a function of a file that does not exist.
    flags = [f"--npu-arch=dav-{product}", "-O0", "-DFAULTY", f"-I{INPUTS}", "-no-pie",
             "-Wl,--warn-unresolved-symbols"]
    built = subprocess.run([driver, *flags, *AS_WARNINGS, source, "-o", program], capture_output=True, text=True)
    if built.returncode:
        return Outcome(0, [f"{test} does not build for dav-{product}:\n{built.stderr}"])
    ran = subprocess.run([program], capture_output=True, text=True, errors="replace",
                         env={**os.environ, "ASCC_OPTIONS": "threads=1"})
    compiled, run = hazard_lines(built.stderr), hazard_lines(ran.stderr)
    complaints = [f"{test}:{line}: only {'a run' if line in run else 'the compiler'} reports this on dav-{product}"
                  for line in sorted(compiled ^ run)]
    if ran.returncode or "ended by signal" in ran.stderr:
        complaints.append(f"{test} crashes on dav-{product}")
    return Outcome(len(re.findall(r"^kernel ", ran.stderr, re.MULTILINE)), complaints)


def products_of(test: Path) -> set[str]:
    """The products to run a test on; none if it has its own main, or breaks the rules of the language."""
    text = test.read_text()
    if re.search(r"\bint main\(", text) or UNBUILDABLE.search(text) or "__global__" not in text:
        return set()
    return set(re.findall(r"RUN: %verify.*%arch\((2201|3510)\)", text))


def main() -> int:
    driver, folder, scratch = sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])
    scratch.mkdir(parents=True, exist_ok=True)
    jobs = [(test, product) for test in sorted(folder.glob("*.asc")) for product in sorted(products_of(test))]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        outcomes = list(pool.map(lambda job: compare(driver, job[0], job[1], scratch), jobs))
    complaints = [complaint for outcome in outcomes for complaint in outcome.complaints]
    kernels = sum(outcome.kernels for outcome in outcomes)
    print(*complaints, f"{kernels} kernels were run.", sep="\n")
    return 1 if complaints or not kernels else 0


if __name__ == "__main__":
    sys.exit(main())
