"""A matrix product against OpenBLAS."""

from collections.abc import Iterator

from harness import PROGRAMS, Bench, Ratio, benchmark, output_of


@benchmark
def matmul(bench: Bench) -> Iterator[Ratio]:
    program = bench.compile(PROGRAMS / "matmul.asc", "-lopenblas")
    # OpenBLAS picks its own code for this CPU. Its idle threads would spin beside ours.
    rounds = [output_of(program, "", "peer", OPENBLAS_CORETYPE=None)
              + output_of(program, "checks=0", OPENBLAS_NUM_THREADS="1")
              + output_of(program, "", OPENBLAS_NUM_THREADS="1")
              + output_of(program, "", "api", OPENBLAS_NUM_THREADS="1") for _ in range(5)]
    peer, ours, checked, through_api = (1000 * min(column) for column in zip(*rounds))
    yield Ratio("a product of 1024^3 halves / OpenBLAS sgemm", ours, peer, 2, "ms")
    yield Ratio("the same with checks / OpenBLAS sgemm", checked, peer, 3, "ms")
    yield Ratio("the same through Matmul / written by hand", through_api, checked, 1.25, "ms")
