"""Checks and builds a file of generated kernels."""

import argparse
import re
import subprocess
from bisect import bisect_right
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path

# Of the faulty kernels, how many the compiler has to report.
REQUIRED_SHARE = 0.95
TESTS = Path(__file__).parents[1]


@dataclass(frozen=True)
class Report:
    """The gravest report on a kernel, and the rules of all of them."""
    is_error: bool
    message: str
    rules: frozenset[str]


def reports_on(args: argparse.Namespace, headers: str, kernels: list[str]) -> dict[int, Report]:
    """The report on each kernel that has any, by the kernel's place in the list."""
    starts = list(accumulate((text.count("\n") for text in kernels), initial=headers.count("\n") + 1))
    args.file.write_text(headers + "".join(kernels))
    run = subprocess.run([args.driver, f"--npu-arch=dav-{args.product}", "-fsyntax-only", "-ferror-limit=0", args.file],
                         stderr=subprocess.PIPE, text=True)
    reports: dict[int, Report] = {}
    for line, level, message in re.findall(r":(\d+):\d+: (error|warning): (.*)", run.stderr):
        rule = re.search(r"\[ascc-(.*)\]$", message)
        assert rule and rule[1] != "not-analysed", f"{args.file}:{line}: {message}"
        number = bisect_right(starts, int(line)) - 1
        own = Report(level == "error", message, frozenset([rule[1]]))
        earlier = reports.get(number, own)
        reports[number] = replace(own if own.is_error else earlier, rules=earlier.rules | own.rules)
    return reports


def build_unchecked(args: argparse.Namespace, kernels: str, main: str) -> Path:
    """Builds a program with the compile-time rules turned off."""
    args.file.write_text(kernels + '#include "harness.h"\n' + main)
    rules = (TESTS.parent / "docs/rules").glob("[a-z]*.md")
    program: Path = args.file.with_suffix("")
    subprocess.run([args.driver, f"--npu-arch=dav-{args.product}", "-O0", f"-I{TESTS / 'Inputs'}",
                    *(f"-Wno-ascc-{rule.stem}" for rule in rules), args.file, "-o", program], check=True)
    return program
