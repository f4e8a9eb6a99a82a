"""Runs seeded SIMT kernels in loops, as coroutines and on stacks, and compares each result with a model."""

import argparse
import subprocess
import sys
from pathlib import Path

from thread_kernels import BLOCKS, ELEMENTS, Kernel, generate

WAYS = ("Loops", "Coroutines", "Stacks")

START = f"""
#include "harness.h"
#include "simt_api/device_functions.h"

enum Way {{ {", ".join(WAYS)} }};
using Kernel = void(const uint32_t *, uint32_t *, uint32_t *, uint32_t *, uint32_t);

__aicore__ inline uint32_t exchange(uint32_t *cells, uint32_t t, uint32_t value, uint32_t source) {{
  cells[t] = value;
  asc_syncthreads();
  const uint32_t result = cells[source];
  asc_syncthreads();
  return result;
}}

__aicore__ inline void nothing() {{}}

// Code that never runs keeps a kernel from a faster lowering.
template <Way way> __aicore__ inline void force(uint32_t size) {{
  if (way == Coroutines && threadIdx.x > size)
    asc_activemask();
  if constexpr (way == Stacks) {{
    void (*volatile unknown)() = nothing;
    unknown();
  }}
}}

template <Kernel kernel> void run(dim3 shape) {{
  Global<uint32_t> input({ELEMENTS}), results({BLOCKS} * shape.x * shape.y * shape.z), strided({ELEMENTS}), bins(8);
  for (uint64_t i = 0; i < input.size(); ++i)
    input[i] = uint32_t(i * 2654435761u >> 7);
  kernel<<<{BLOCKS}, shape>>>(input.begin(), results.begin(), strided.begin(), bins.begin(), {ELEMENTS});
  uint32_t checksum = 0;
  for (const auto *all : {{&results, &strided, &bins}})
    for (uint32_t value : *all)
      checksum = checksum * 31 + value;
  std::printf("%u\\n", checksum);
}}
"""


def text_of(kernel: Kernel, number: int) -> str:
    return f"""
template <Way way>
__global__ void kernel{number}(const uint32_t *input, uint32_t *results, uint32_t *strided, uint32_t *bins,
                               uint32_t size) {{
force<way>(size);
__ubuf__ uint32_t cells[96];
const uint32_t x = threadIdx.x, block = blockIdx.x, n = blockDim.x * blockDim.y * blockDim.z;
const uint32_t t = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + x;
uint32_t a = t, b = input[t], c = block, d = 7, kept[4] = {{}};
{kernel.body.text}results[block * n + t] = a + b + c + d;
}}
"""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, required=True)
    parser.add_argument("--ways", nargs="+", choices=WAYS, default=WAYS)
    parser.add_argument("--in-loops", action="store_true", help="require that loops run the kernels that they can")
    parser.add_argument("file", type=Path)
    parser.add_argument("compiler", nargs=argparse.REMAINDER)
    args = parser.parse_args()

    kernels = [generate(1000 * args.seed + number, diverges=number % 2 == 1) for number in range(args.count)]
    runs = [(number, way) for number, kernel in enumerate(kernels) for way in args.ways
            if way != "Loops" or number % 2 == 0]
    calls = "".join(f"  run<kernel{number}<{way}>>(dim3{kernels[number].shape});\n" for number, way in runs)
    args.file.write_text(START + "".join(map(text_of, kernels, range(args.count))) + f"int main() {{\n{calls}}}\n")
    program = args.file.with_suffix(".out")
    subprocess.run([*args.compiler, "-Werror", "-Wno-tautological-compare", args.file, "-o", program], check=True)
    checksums = subprocess.run([program], check=True, stdout=subprocess.PIPE, text=True).stdout.split()

    expected = [kernel.checksum() for kernel in kernels]
    problems = [f"kernel{number}<{way}> differs from the model"
                for (number, way), checksum in zip(runs, checksums, strict=True) if int(checksum) != expected[number]]
    if args.in_loops:
        symbols = subprocess.run(["llvm-nm", program], check=True, stdout=subprocess.PIPE, text=True).stdout
        coroutines = symbols.count("__ascc_resume_thread")
        if coroutines != sum(way == "Coroutines" for _, way in runs):
            problems.append(f"{coroutines} kernels are coroutines")
    print("\n".join(problems))
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
