"""Checks the compile-time verdicts on kernels with unknown counts and optional operands against their runs."""

import subprocess
import sys
from random import Random

from cases import parse_arguments
from compiler import REQUIRED_SHARE, build_unchecked, reports_on
from styles import HEADERS, RULE_OF_MARK, generate, mutants, text_of

# Prints for each kernel how many of its runs failed, and how many there were.
MAIN = """
int main() {{
  Global<float> x(1024, 1), z(1024);
  Global<Plan> plan(1);
  for (auto kernel : {{{kernels}}}) {{
    int failed = 0, runs = 0;
    for (uint32_t count : {{8, 64}})
      for (uint32_t flags = 0; flags < 4; ++flags)
        for (uint32_t width : {{0, 3, 8}}) {{
          plan[0] = {{count, flags % 2, flags / 2, width}};
          kernel<<<1>>>(x.begin(), z.begin(), (uint8_t *)plan.begin(), plan[0]);
          failed += aclrtSynchronizeDevice() != ACL_SUCCESS;
          ++runs;
        }}
    std::printf("%d %d\\n", failed, runs);
  }}
}}
"""


def main() -> int:
    args = parse_arguments(__doc__)
    random = Random(args.seed)
    originals = [generate(random) for _ in range(args.kernels)]
    kernels = [kernel for original in originals for kernel in (original, *mutants(original, random))]
    names = [f"kernel{number}" for number in range(len(kernels))]
    texts = [text_of(kernel, name) for kernel, name in zip(kernels, names)]

    reports = reports_on(args, HEADERS, texts)
    program = build_unchecked(args, HEADERS + "".join(texts), MAIN.format(kernels=", ".join(names)))
    outcomes = subprocess.run([program], capture_output=True, text=True).stdout.splitlines()

    wrong = missed = errors = 0
    for number, (kernel, outcome) in enumerate(zip(kernels, outcomes, strict=True)):
        failed, runs = map(int, outcome.split())
        report = reports.get(number)
        errors += bool(report and report.is_error)
        is_misnamed = report and kernel.fault and RULE_OF_MARK[kernel.fault[1]] not in report.rules
        is_unconfirmed = report and failed < (runs if report.is_error else 1)
        if bool(failed) != bool(kernel.fault) or is_misnamed or is_unconfirmed:
            wrong += 1
            print(f"{args.file}: {names[number]}: fault {kernel.fault}, {failed} of {runs} runs failed: {report}")
        elif kernel.fault and not report:
            missed += 1
            print(f"{args.file}: {names[number]}: missed {kernel.fault}")
    faulty = len(kernels) - len(originals)
    print(f"{wrong} verdicts that the runs contradict, on {len(originals)} correct and {faulty} faulty kernels; "
          f"{faulty - missed} faulty ones reported, {errors} of them with an error")
    return 1 if wrong or not errors or missed > (1 - REQUIRED_SHARE) * faulty else 0


if __name__ == "__main__":
    sys.exit(main())
