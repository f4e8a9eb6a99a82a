"""Kernels against the plain C++ that does the same work."""

from collections.abc import Iterator

from harness import PROGRAMS, Bench, Ratio, benchmark, output_of


@benchmark
def fill(bench: Bench) -> Iterator[Ratio]:
    ours, peer = output_of(bench.compile(PROGRAMS / "fill.asc"), "checks=0")
    yield Ratio("Fill of 256 MB / memset", ours, peer, 1.25)


@benchmark
def lanes(bench: Bench) -> Iterator[Ratio]:
    program = bench.compile(PROGRAMS / "lanes.asc", "--npu-arch=dav-3510", "--enable-simt")
    ours, peer = output_of(program, "checks=0")
    yield Ratio("__high2bfloat16 on 16M elements / a plain loop", ours, peer, 1.25)
