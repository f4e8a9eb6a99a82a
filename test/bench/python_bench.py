"""What the Python module adds to a launch."""

import os
import subprocess
from collections.abc import Iterator

from harness import NUMPY_PYTHON, PROGRAMS, Bench, Ratio, benchmark, output_of

MICROSECONDS_ALLOWED = 50
SCRIPT = """
import ascc, numpy, sys, timeit

class Foreign:
    def __init__(self, array):
        self.array = array
    def __dlpack__(self, **options):
        return self.array.__dlpack__(**options)

kernels = ascc.load(sys.argv[1])
for wrap in (lambda array: array, Foreign):
    x, y, z = (wrap(numpy.ones(64, numpy.float32)) for _ in range(3))
    print(min(timeit.repeat(lambda: kernels.add[1](x, y, z, 64), number=10, repeat=2000)) / 10)
"""


@benchmark
def python(bench: Bench) -> Iterator[Ratio]:
    source = PROGRAMS / "small_launch.asc"
    peer, = output_of(bench.compile(source))
    environment = {**os.environ, "PYTHONPATH": str(bench.build / "lib/python"), "ASCC_OPTIONS": "",
                   "ASCC_CACHE_DIR": str(bench.scratch)}
    times = subprocess.check_output([NUMPY_PYTHON, "-B", "-c", SCRIPT, source], env=environment).split()
    for kind, ours in zip(["NumPy arrays", "DLPack tensors"], times):
        yield Ratio(f"a launch from Python on 3 {kind} / from C++, plus {MICROSECONDS_ALLOWED} us", float(ours) * 1e6,
                    peer * 1e6 + MICROSECONDS_ALLOWED, 1, "us")
