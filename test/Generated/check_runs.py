"""Checks that a run reports every faulty pipeline under the right rule, and no other pipeline."""

import json
import os
import re
import subprocess
import sys
from collections import defaultdict

from cases import parse_arguments, seeded_cases
from compiler import build_unchecked
from oracle import TILE_COUNTS, fault_in
from source import HEADERS, text_of

MAIN = """
int main() {{
  Global<float> x(1 << 16), y(1 << 16), z(1 << 16);
  for (auto kernel : {{{kernels}}}) {{
    for (uint32_t tiles = 0; tiles < {limit}; ++tiles) kernel<<<1>>>(x.begin(), y.begin(), z.begin(), tiles);
    std::printf("%d\\n", aclrtSynchronizeDevice() != ACL_SUCCESS);
  }}
}}
"""


def main() -> int:
    args = parse_arguments(__doc__)
    cases = seeded_cases(args)
    names = [f"kernel{number}" for number in range(len(cases))]
    texts = [text_of(kernel, name) for name, (_, kernel) in zip(names, cases)]
    program = build_unchecked(args, HEADERS + "".join(texts),
                              MAIN.format(kernels=", ".join(names), limit=len(TILE_COUNTS)))
    log = program.with_suffix(".sarif")
    verdicts = subprocess.run([program], capture_output=True, text=True,
                              env={**os.environ, "ASCC_OPTIONS": f'sarif="{log}"'}).stdout.split()
    rules = defaultdict(list)
    for result in json.loads(log.read_text())["runs"][0]["results"]:
        for name in re.findall(r"in kernel '(\w+)'", result["message"]["text"]):
            rules[name].append(result["ruleId"].removeprefix("ascc-"))

    faults = [fault_in(kernel, args.product, follows_data=True) for _, kernel in cases]
    wrong = 0
    for name, (change, _), fault, verdict in zip(names, cases, faults, verdicts, strict=True):
        if bool(fault) != (verdict == "1") or (fault and fault not in rules[name]):
            wrong += 1
            print(f"{args.file}: {name}: {change}: expected {fault or 'no error'}, but got {rules[name]}")
    correct = faults.count(None)
    print(f"{wrong} disagreements on {correct} correct and {len(faults) - correct} faulty kernels")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
