"""The kernels that a seed stands for."""

import argparse
from pathlib import Path
from random import Random

from oracle import fault_in
from pipelines import Kernel, generate, mutants


def parse_arguments(description: str | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--product", type=int, required=True)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--kernels", type=int, default=100)
    parser.add_argument("driver")
    parser.add_argument("file", type=Path, help="where to write the kernels")
    return parser.parse_args()


def seeded_cases(args: argparse.Namespace) -> list[tuple[str, Kernel]]:
    """Correct kernels and their mutants, each with what was changed."""
    random = Random(args.seed)
    cases = []
    for _ in range(args.kernels):
        kernel = generate(random, args.product)
        assert not fault_in(kernel, args.product, follows_data=True), kernel
        cases += [("nothing changed", kernel), *mutants(kernel, random)]
    return cases
