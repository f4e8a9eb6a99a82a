"""What the run-time checks cost."""

from collections.abc import Iterator
from pathlib import Path

from harness import PROGRAMS, Bench, Ratio, benchmark, cost_of, output_of, race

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
def scalar(bench: Bench) -> Iterator[Ratio]:
    program = bench.compile(PROGRAMS / "scalar_loop.asc")
    on, off = (output_of(program, options)[0] for options in ("", "checks=0"))
    yield Ratio("a scalar loop, checked / not", on, off, 5)


@benchmark
def growth(bench: Bench) -> Iterator[Ratio]:
    program = bench.compile(PROGRAMS / "growth.asc", "--npu-arch=dav-3510")
    for work, count in (("launches", 10_000), ("rounds", 5_000), ("reads", 2_000_000), ("thread-reads", 2_000_000)):
        small, large = race([program, work, str(count)], [program, work, str(4 * count)], rounds=3)
        yield Ratio(f"time for {4 * count:,} {work} / for {count:,}", large.seconds, small.seconds, 5)
        if work.endswith("reads"):
            yield Ratio("their memory", large.megabytes, small.megabytes, 1.25, "MB")
