"""Runs the benchmarks of *_bench.py, and fails if a ratio is over its limit."""

import argparse
import importlib
import sys
import tempfile
from pathlib import Path

from harness import BENCHMARKS, Bench


def main() -> int:
    for file in sorted(Path(__file__).parent.glob("*_bench.py")):
        importlib.import_module(file.stem)
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--build", type=Path, required=True)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(BENCHMARKS)}; all by default")
    args = parser.parse_args()
    for name in set(args.names) - set(BENCHMARKS):
        parser.error(f"there is no benchmark '{name}'; the choices are {', '.join(BENCHMARKS)}")

    missed = 0
    print(f"{'':64} {'ascc':>11} {'peer':>11} {'ratio':>6} {'limit':>6}")
    for name in args.names or BENCHMARKS:
        with tempfile.TemporaryDirectory() as scratch:
            for r in BENCHMARKS[name](Bench(args.build.resolve(), Path(scratch))):
                is_over = r.limit is not None and r.ours > r.limit * r.peer
                missed += is_over
                print(f"{r.what:64} {r.ours:8.3f} {r.unit:2} {r.peer:8.3f} {r.unit:2} {r.ours / r.peer:6.2f}"
                      f" {r.limit or '':>6}{'  OVER' if is_over else ''}", flush=True)
    return 1 if missed else 0


if __name__ == "__main__":
    sys.dont_write_bytecode = True
    sys.exit(main())
