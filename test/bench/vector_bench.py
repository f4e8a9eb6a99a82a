"""Element-wise kernels against a plain loop and against NumPy."""

from collections.abc import Iterator

from harness import PROGRAMS, Bench, Ratio, benchmark, instruction_sets, numpy_seconds, output_of

# The arrays of map.asc. NumPy writes into one that exists, as the kernel does.
SETUP = """
import numpy as np
x = (np.arange(16 << 20) % 1021 / 128 - 4).astype('{source}')
y, z = x[::-1].copy(), np.ones(len(x), '{result}')
"""


@benchmark
def add(bench: Bench) -> Iterator[Ratio]:
    for isa in instruction_sets():
        flags = [f"-m{isa.flag.replace('_', '.')}"] if isa.flag else []
        program = bench.compile(PROGRAMS / "checked_add.asc", *flags)
        for blocks, tile in ((8, 2048), (32, 4096)):
            for checks, what, limit in ((False, f"Add of 16M floats / a plain loop; {isa.name}, tiles of {tile}", 1.1),
                                        (True, "  with checks", 1.5)):
                ours, peer = output_of(program, isa.options(checks), str(16 << 20), str(blocks), str(tile), "peer")
                yield Ratio(what, 1000 * ours, 1000 * peer, limit, "ms")


@benchmark
def vectors(bench: Bench) -> Iterator[Ratio]:
    program = bench.compile(PROGRAMS / "map.asc")
    for what, name, statement, source, result in [
            ("Add of 16M halves", "half", "np.add(x, y, out=z)", "float16", "float16"),
            ("Cast of 16M floats to half", "cast", "np.copyto(z, x)", "float32", "float16"),
            ("Exp of 16M floats", "exp", "np.exp(x, out=z)", "float32", "float32")]:
        yield Ratio(f"{what} / NumPy", output_of(program, "checks=0", name)[0],
                    numpy_seconds(SETUP.format(source=source, result=result), statement), 1)


@benchmark
def registers(bench: Bench) -> Iterator[Ratio]:
    program = bench.compile(PROGRAMS / "rows.asc", "--npu-arch=dav-3510")
    for what, name in [("RMS normalisation", "rms"), ("Softmax", "softmax")]:
        for how, options, limit in [("unchecked", "checks=0", 1), ("checked", "", 2)]:
            ours, peer = output_of(program, options, name)
            yield Ratio(f"{what} of 16M floats, {how} / a plain loop", ours, peer, limit)
