"""A matrix product against OpenBLAS."""

import os
from collections.abc import Iterator
from pathlib import Path

from harness import PROGRAMS, Bench, Ratio, benchmark, output_of


@benchmark
def matmul(bench: Bench) -> Iterator[Ratio]:
    # OpenBLAS takes a CPU that is newer than itself for one without AVX-512.
    if "avx512vl" in Path("/proc/cpuinfo").read_text():
        os.environ.setdefault("OPENBLAS_CORETYPE", "SkylakeX")
    program = bench.compile(PROGRAMS / "matmul.asc", "-lopenblas")

    def milliseconds(options: str, *arguments: str) -> float:
        return 1000 * min(output_of(program, options, *arguments)[0] for _ in range(3))

    peer = milliseconds("", "peer")
    yield Ratio("a product of 1024^3 halves / OpenBLAS sgemm", milliseconds("checks=0"), peer, 2, "ms")
    yield Ratio("the same with checks / OpenBLAS sgemm", milliseconds(""), peer, 3, "ms")
