"""Checks that the compile-time rules report faulty pipelines, and only those."""

import re
import subprocess
import sys
from bisect import bisect_right

from cases import parse_arguments, seeded_cases
from oracle import fault_in
from source import HEADERS, text_of

REQUIRED_SHARE = 0.95


def main() -> int:
    args = parse_arguments(__doc__)
    cases = seeded_cases(args)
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
