"""A matrix product against OpenBLAS."""

from collections.abc import Iterator

from harness import PROGRAMS, Bench, Ratio, benchmark, instruction_sets, output_of


@benchmark
def matmul(bench: Bench) -> Iterator[Ratio]:
    for m, n, k in ((128, 256, 64), (128, 128, 128)):
        program = bench.compile(PROGRAMS / "matmul.asc", "-lopenblas",
                                f"-DTILE_M={m}", f"-DTILE_N={n}", f"-DTILE_K={k}")
        for isa in instruction_sets():
            # The idle threads of OpenBLAS would spin beside ours.
            alone = {**isa.variables, "OPENBLAS_NUM_THREADS": "1"}
            rounds = [output_of(program, "", "peer", **isa.variables)
                      + output_of(program, isa.options(checks=False), **alone)
                      + output_of(program, isa.options(checks=True), **alone)
                      + output_of(program, isa.options(checks=True), "api", **alone) for _ in range(3)]
            peer, ours, checked, through_api = (1000 * min(column) for column in zip(*rounds))
            yield Ratio(f"1024^3 halves / sgemm; {isa.name}, tiles of {m} x {n} x {k}", ours, peer, 1.3, "ms")
            yield Ratio("  with checks", checked, peer, 1.5, "ms")
            yield Ratio("  through Matmul / written by hand", through_api, checked, 1.25, "ms")
