"""Checks that the compile-time rules report faulty pipelines, and only those."""

import sys

from cases import parse_arguments, seeded_cases
from compiler import REQUIRED_SHARE, reports_on
from oracle import fault_in
from source import HEADERS, text_of


def main() -> int:
    args = parse_arguments(__doc__)
    cases = seeded_cases(args)
    texts = [text_of(kernel, f"kernel{number}") for number, (_, kernel) in enumerate(cases)]
    reports = reports_on(args, HEADERS, texts)

    faulty = {number for number, (_, kernel) in enumerate(cases) if fault_in(kernel, args.product)}
    alarms, missed = reports.keys() - faulty, faulty - reports.keys()
    for number in sorted(alarms | missed):
        print(f"{args.file}: kernel{number}: {cases[number][0]}:",
              f"false alarm: {reports[number].message}" if number in alarms else "missed")
    print(f"{len(alarms)} reports on {len(cases) - len(faulty)} correct kernels; "
          f"{len(faulty) - len(missed)} of {len(faulty)} faulty ones reported")
    return 1 if alarms or len(missed) > (1 - REQUIRED_SHARE) * len(faulty) else 0


if __name__ == "__main__":
    sys.exit(main())
