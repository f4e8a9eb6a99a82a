"""Checks that the compile-time rules report faulty pipelines, and only those."""

import argparse
import re
import subprocess
import sys
from bisect import bisect_right
from pathlib import Path
from random import Random

from oracle import fault_in
from pipelines import generate, mutants
from source import HEADERS, text_of

REQUIRED_SHARE = 0.95


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--product", type=int, required=True)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--kernels", type=int, default=100)
    parser.add_argument("driver")
    parser.add_argument("file", type=Path, help="where to write the kernels")
    args = parser.parse_args()

    random = Random(args.seed)
    cases = []
    for _ in range(args.kernels):
        kernel = generate(random, args.product)
        assert not fault_in(kernel, args.product), kernel
        cases += [("nothing changed", kernel), *mutants(kernel, random)]
    texts = [text_of(kernel, f"kernel{number}") for number, (_, kernel) in enumerate(cases)]
    starts = [HEADERS.count("\n") + 1]
    for text in texts:
        starts.append(starts[-1] + text.count("\n"))
    args.file.write_text(HEADERS + "".join(texts))

    output = subprocess.run([args.driver, f"--npu-arch=dav-{args.product}", "-fsyntax-only", "-ferror-limit=0",
                             args.file], stderr=subprocess.PIPE, text=True).stderr
    reports = {}
    for line, message in re.findall(r":(\d+):\d+: (?:error|warning): (.*)", output):
        assert "[ascc-" in message and "not-analysed" not in message, f"{args.file}:{line}: {message}"
        reports[bisect_right(starts, int(line)) - 1] = message

    faulty = {number for number, (_, kernel) in enumerate(cases) if fault_in(kernel, args.product)}
    alarms, missed = reports.keys() - faulty, faulty - reports.keys()
    for number in sorted(alarms | missed):
        print(f"{args.file}:{starts[number]}: {cases[number][0]}:",
              f"false alarm: {reports[number]}" if number in alarms else "missed")
    print(f"{len(alarms)} reports on {len(cases) - len(faulty)} correct kernels; "
          f"{len(faulty) - len(missed)} of {len(faulty)} faulty ones reported")
    return 1 if alarms or len(missed) > (1 - REQUIRED_SHARE) * len(faulty) else 0


if __name__ == "__main__":
    sys.exit(main())
