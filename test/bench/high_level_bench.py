"""Functions of the high-level API, with all checks on, against NumPy."""

from collections.abc import Iterator

from harness import PROGRAMS, Bench, Ratio, benchmark, numpy_seconds, output_of

# The arrays of high_level.asc. NumPy writes into one that exists, as the kernel does.
SETUP = """
import numpy as np
x = (np.arange(16 << 20) ** 2 % 1000003 / 125000 - 4).astype('float32').reshape(-1, 1024)
z, weights = np.ones_like(x), np.ones(1024, 'float32')
def softmax():
    np.exp(np.subtract(x, x.max(1, keepdims=True), out=z), out=z)
    np.divide(z, z.sum(1, keepdims=True), out=z)
def layernorm():
    np.subtract(x, x.mean(1, keepdims=True), out=z)
    np.divide(z, np.sqrt(np.einsum('ij,ij->i', z, z) / 1024 + 1e-5)[:, None], out=z)
    np.add(np.multiply(z, weights, out=z), weights, out=z)
def tanh():
    np.tanh(x, out=z)
def sort():
    np.copyto(z, x)
    z.sort()
"""


@benchmark
def high_level(bench: Bench) -> Iterator[Ratio]:
    program = bench.compile(PROGRAMS / "high_level.asc", "--npu-arch=dav-3510")
    for name in "SoftMax", "LayerNorm", "Tanh", "Sort":
        yield Ratio(f"{name} of 16M floats with all checks / NumPy", output_of(program, "", name.lower())[0],
                    numpy_seconds(SETUP, f"{name.lower()}()", 3 if name == "Sort" else 15), 1)
