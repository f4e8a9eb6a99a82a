"""What 'ascc check' adds to the compiles that it starts."""

import shutil
import subprocess
from collections.abc import Iterator

from harness import ROOT, Bench, Command, Ratio, benchmark, cost_of, race


@benchmark
def operators(bench: Bench) -> Iterator[Ratio]:
    fixture = ROOT / "test/Operator/Inputs/repository.txt"
    subprocess.run(["/usr/lib/llvm-22/bin/split-file", fixture, bench.scratch], check=True)
    scale = bench.scratch / "math/scale"
    check: Command = [bench.driver, "check", "--no-cache"]
    ours, peer = race([*check, "--npu-arch=dav-3510", scale],
                      [bench.driver, "-fsyntax-only", "--npu-arch=dav-3510", "-DDTYPE_X=float", "-DDTYPE_Y=float",
                       scale / "op_kernel/scale.cpp"])
    yield Ratio("'ascc check' of one combination / its compile alone", ours.seconds, peer.seconds, 1.25)

    for count in [8, 80]:
        for number in range(count):
            shutil.copytree(scale, bench.scratch / f"{count}/{number}/scale")
    large, small = (cost_of([*check, bench.scratch / name]) for name in ["80", "8"])
    yield Ratio("time for each of 80 operators / of 8", large.seconds / 80, small.seconds / 8, 1.25)
    yield Ratio("peak memory for 80 operators / for 8", large.megabytes, small.megabytes, 1.1, "MB")
