"""Checks that the compile-time rules report faulty pipelines, each under the right rule, and only those."""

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

    faults = [fault_in(kernel, args.product) for _, kernel in cases]
    wrong = missed = 0
    for number, ((change, _), fault) in enumerate(zip(cases, faults)):
        report = reports.get(number)
        # Before a run, a wait that would hang shows as a flag without its set.
        rule = "flag-pairing" if fault == "deadlock" else fault
        if report and rule not in report.rules:
            wrong += 1
            print(f"{args.file}: kernel{number}: {change}: expected {rule or 'no report'}, but got {report.message}")
        elif rule and not report:
            missed += 1
            print(f"{args.file}: kernel{number}: {change}: missed {rule}")
    faulty = len(faults) - faults.count(None)
    print(f"{wrong} wrong reports on {len(faults)} kernels; {faulty - missed} of {faulty} faulty ones reported")
    return 1 if wrong or missed > (1 - REQUIRED_SHARE) * faulty else 0


if __name__ == "__main__":
    sys.exit(main())
