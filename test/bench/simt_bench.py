"""SIMT kernels against PoCL, and checked against not."""

from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean

from harness import PROGRAMS, Bench, Ratio, benchmark, output_of

KERNELS = ("element-wise", "grid-stride", "block reduction", "tiled transpose", "histogram")


def milliseconds(program: Path, options: str) -> tuple[list[float], list[float]]:
    """Our times and PoCL's."""
    times = [1000 * seconds for seconds in output_of(program, options)]
    return times[0::2], times[1::2]


@benchmark
def simt(bench: Bench) -> Iterator[Ratio]:
    program = bench.compile(PROGRAMS / "threads.asc", "--npu-arch=dav-3510", "--enable-simt", "-lOpenCL")
    ours, pocl = milliseconds(program, "checks=0")
    for kernel, own, peer in zip(KERNELS, ours, pocl, strict=True):
        yield Ratio(f"SIMT {kernel} on 4M elements / PoCL", own, peer, 1.0, "ms")
    yield Ratio("SIMT, the geometric mean / PoCL", geometric_mean(ours), geometric_mean(pocl), 0.5, "ms")
    checked, _ = milliseconds(program, "")
    for kernel, own, peer in zip(KERNELS, checked, ours, strict=True):
        yield Ratio(f"SIMT {kernel}, checked / not", own, peer, 45.0, "ms")
