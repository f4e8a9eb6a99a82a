"""SIMT kernels against PoCL, which checks nothing."""

from collections.abc import Iterator
from statistics import geometric_mean

from harness import PROGRAMS, Bench, Ratio, benchmark, instruction_sets, output_of

KERNELS = ("element-wise", "grid-stride", "block reduction", "tiled transpose", "histogram")


@benchmark
def simt(bench: Bench) -> Iterator[Ratio]:
    for threads, side in ((256, 32), (512, 16)):
        program = bench.compile(PROGRAMS / "threads.asc", "--npu-arch=dav-3510", "--enable-simt", "-lOpenCL",
                                f"-DBLOCK_THREADS={threads}", f"-DTILE_SIDE={side}")
        for isa in instruction_sets():
            where = f"{isa.name}, {threads} threads, tiles of {side}"
            for checks, how, limit in ((False, "unchecked", 0.2), (True, "checked", 1.0)):
                times = [1000 * seconds for seconds in output_of(program, isa.options(checks), **isa.variables)]
                ours, pocl = times[0::2], times[1::2]
                yield Ratio(f"SIMT {how} / PoCL; {where}", geometric_mean(ours), geometric_mean(pocl), limit, "ms")
                for kernel, own, peer in zip(KERNELS, ours, pocl, strict=True):
                    yield Ratio(f"  {kernel}", own, peer, 2.0, "ms")
