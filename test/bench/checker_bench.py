"""What the run-time checks cost."""

from collections.abc import Iterator
from pathlib import Path

from harness import PROGRAMS, Bench, Ratio, benchmark, cost_of, output_of

COUNT, TILE, MOST_BLOCKS = 16 << 20, 2048, 65535


def nanoseconds_each(program: Path, count: int, blocks: int) -> float:
    return output_of(program, "", str(count), str(blocks), str(TILE))[0] / count * 1e9


@benchmark
def checks(bench: Bench) -> Iterator[Ratio]:
    program = bench.compile(PROGRAMS / "checked_add.asc")
    sizes = [str(COUNT), "8", str(TILE)]
    on, off = (output_of(program, options, *sizes)[0] for options in ("", "checks=0"))
    yield Ratio("a double-buffered add of 16M floats, checked / not", on, off, 2)
    on, off = (cost_of(["env", f"ASCC_OPTIONS={options}", program, *sizes]).megabytes for options in ("", "checks=0"))
    yield Ratio("its memory, checked / not", on, off, 1.5, "MB")
    # "No more" cannot be measured more finely than this.
    same = 1.1
    yield Ratio("each element of 160M / of 16M", nanoseconds_each(program, 10 * COUNT, 8),
                nanoseconds_each(program, COUNT, 8), same, "ns")
    yield Ratio("each element in 65,535 blocks / in 6,553", nanoseconds_each(program, MOST_BLOCKS * TILE, MOST_BLOCKS),
                nanoseconds_each(program, MOST_BLOCKS // 10 * TILE, MOST_BLOCKS // 10), same, "ns")


@benchmark
def sanitizer(bench: Bench) -> Iterator[Ratio]:
    on = output_of(bench.compile(PROGRAMS / "scalar_loop.asc", "--sanitizer"))[0]
    off = output_of(bench.compile(PROGRAMS / "scalar_loop.asc"))[0]
    yield Ratio("a scalar loop with --sanitizer / without", on, off, 5)
