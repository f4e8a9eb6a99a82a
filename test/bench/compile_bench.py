"""What the plugin adds to the time and memory of a compilation."""

import re
from collections.abc import Iterator
from pathlib import Path

from harness import PROGRAMS, ROOT, Bench, Command, Ratio, benchmark, race

CHECK = ["clang++-22", "-std=c++17", "-fsyntax-only"]

STAGE = """\
  for (uint32_t i = 0; i < tiles; ++i) {{
    LocalTensor<float> x = in.AllocTensor<float>();
    DataCopy(x, source[(i + {number}) * 256], 256);
    in.EnQue(x);
    x = in.DeQue<float>();
    LocalTensor<float> y = out.AllocTensor<float>();
    Duplicate(y, {number}.0f, 256);
    Add(y, x, y, 256);
    in.FreeTensor(x);
    out.EnQue(y);
    y = out.DeQue<float>();
    DataCopy(target[({number} * tiles + i) * 256], y, 256);
    out.FreeTensor(y);
  }}
"""

PROLOGUE = """\
#include "kernel_operator.h"
using namespace AscendC;
__global__ __vector__ void stages(__gm__ float *from, __gm__ float *to, uint32_t tiles) {
  TPipe pipe;
  TQue<TPosition::VECIN, 2> in;
  TQue<TPosition::VECOUT, 2> out;
  pipe.InitBuffer(in, 2, 1024);
  pipe.InitBuffer(out, 2, 1024);
  GlobalTensor<float> source, target;
  source.SetGlobalBuffer(from);
  target.SetGlobalBuffer(to);
"""

STANDARD_HEADERS = "#include <iostream>\n#include <vector>\n#include <algorithm>\n"


def kernel_of(bench: Bench, lines: int) -> Path:
    """One kernel in which nearly every line is an operation, in loops of unknown length."""
    stages = "".join(STAGE.format(number=number) for number in range(lines // STAGE.count("\n")))
    return bench.write(f"stages{lines}.asc", PROLOGUE + stages + "}\n")


def standard_headers(bench: Bench) -> Path:
    return bench.write("plain.cpp", STANDARD_HEADERS)


@benchmark
def plain(bench: Bench) -> Iterator[Ratio]:
    file = standard_headers(bench)
    ours, peer = race([*CHECK, f"-fplugin={bench.plugin}", file], [*CHECK, file])
    yield Ratio("C++ without kernels, with the plugin / without", ours.seconds, peer.seconds, 1.10)


@benchmark
def headers(bench: Bench) -> Iterator[Ratio]:
    file = bench.write("headers.asc", '#include "kernel_operator.h"\n#include "acl/acl.h"\n')
    ours, peer = race([bench.driver, "-fsyntax-only", file], [*CHECK, standard_headers(bench)])
    yield Ratio("kernel_operator.h and acl.h / iostream, vector and algorithm", ours.seconds, peer.seconds, 1.0)


@benchmark
def build(bench: Bench) -> Iterator[Ratio]:
    """The peer has the program's host code, without the launch."""
    program = PROGRAMS / "small_program.asc"
    text = program.read_text()
    host = bench.write("host.cpp", text[:text.index('#include "kernel_operator.h"')]
                       + re.sub(r"add<<<.*?>>>\(.*?\);", "", text[text.index("int main"):], flags=re.DOTALL))
    libraries = bench.build / "lib"
    ours, peer = race([bench.driver, program, "-o", bench.scratch / "ours"],
                      ["clang++-22", "-O2", "-std=c++17", "-isystem", bench.build / "include/ascend", host,
                       f"-L{libraries}", "-lascc_rt", "-o", bench.scratch / "peer"])
    yield Ratio("building a small kernel program / its host code alone", ours.seconds, peer.seconds, 1.5)


@benchmark
def analysis(bench: Bench) -> Iterator[Ratio]:
    check: Command = [bench.driver, "-fsyntax-only", "-Werror"]
    # With every rule off, the plugin skips the analysis.
    rules = re.findall(r'^RULE\(\w+, "(.*?)"', (ROOT / "include/ascc/Findings/Rules.def").read_text(), re.MULTILINE)
    small, large = kernel_of(bench, 1000), kernel_of(bench, 10000)
    parse: Command = [*check, *(f"-Wno-ascc-{rule}" for rule in rules)]
    program = bench.write("program.asc", STANDARD_HEADERS + small.read_text())
    one, without, ten, whole, whole_without = race([*check, small], [*parse, small], [*check, large],
                                                   [*check, program], [*parse, program], rounds=15)
    yield Ratio("a 1,000-line kernel, analysed / only parsed", one.seconds, without.seconds, 1.25)
    yield Ratio("the same, in a file with the host's standard headers", whole.seconds, whole_without.seconds, 1.25)
    yield Ratio("time for 10,000 lines / for 1,000", ten.seconds, one.seconds, 12)
    yield Ratio("memory for 10,000 lines / for 1,000", ten.megabytes, one.megabytes, 12, "MB")
