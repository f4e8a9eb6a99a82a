"""What benchmarks have in common: each measures ascc and a peer in one run."""

import os
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(__file__).resolve().parent / "programs"
# Debian's NumPy is for Debian's Python, which need not be the first on the path.
NUMPY_PYTHON = "/usr/bin/python3" if Path("/usr/bin/python3").exists() else "python3"

Command = Sequence[str | Path]


@dataclass(frozen=True)
class Ratio:
    what: str
    ours: float
    peer: float
    # None for a cost that is only reported.
    limit: float | None
    unit: str = "s"


@dataclass(frozen=True)
class InstructionSet:
    name: str
    # As /proc/cpuinfo has it. None stands for whatever a CPU has that is no x86.
    flag: str | None
    vector_bits: int
    # What holds OpenBLAS and PoCL to it.
    variables: dict[str, str]

    def options(self, checks: bool) -> str:
        return f"vector_bits={self.vector_bits}:checks={int(checks)}"


def _x86(name: str, flag: str, bits: int, openblas: str, cpu: str, library: str) -> InstructionSet:
    return InstructionSet(name, flag, bits,
                          {"OPENBLAS_CORETYPE": openblas, "POCL_LLVM_CPU_NAME": cpu, "POCL_KERNELLIB_NAME": library})


def instruction_sets() -> list[InstructionSet]:
    """Those that this CPU has."""
    flags = Path("/proc/cpuinfo").read_text().split()
    known = [_x86("SSE4", "sse4_2", 128, "Nehalem", "nehalem", "sse41"),
             _x86("AVX2", "avx2", 256, "Haswell", "haswell", "avx2"),
             _x86("AVX-512", "avx512dq", 512, "SkylakeX", "skylake-avx512", "avx512")]
    return [each for each in known if each.flag in flags] or [InstructionSet("native", None, 0, {})]


@dataclass(frozen=True, order=True)
class Cost:
    seconds: float
    megabytes: float


@dataclass(frozen=True)
class Bench:
    build: Path
    scratch: Path

    @property
    def driver(self) -> Path:
        return self.build / "bin" / "ascc"

    @property
    def plugin(self) -> Path:
        return self.build / "lib" / "libascc.so"

    def write(self, name: str, text: str) -> Path:
        (self.scratch / name).write_text(text)
        return self.scratch / name

    def compile(self, source: Path, *flags: str) -> Path:
        program = self.scratch / source.stem
        command: Command = [self.driver, "-O2", *flags, source, "-o", program]
        subprocess.run(command, check=True)
        return program


def output_of(program: Path, options: str = "", *arguments: str, **variables: str) -> list[float]:
    """The numbers that a program prints when run with these ASCC_OPTIONS."""
    environment = {**os.environ, "ASCC_OPTIONS": options, **variables}
    done = subprocess.run([program, *arguments], env=environment, check=True, stdout=subprocess.PIPE, text=True)
    return [float(word) for word in done.stdout.split()]


def cost_of(command: Command) -> Cost:
    """Processor time, which other work on the machine disturbs less than wall time, and peak memory."""
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        messages = process.stderr.read()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != 0:
        sys.stderr.write(messages)
        raise subprocess.CalledProcessError(process.returncode, command)
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def race(*commands: Command, rounds: int = 9) -> list[Cost]:
    """Runs the commands in turn, and gives each one's best round."""
    costs = [[cost_of(command) for command in commands] for _ in range(rounds)]
    return [min(column) for column in zip(*costs)]


Benchmark = Callable[[Bench], Iterator[Ratio]]
BENCHMARKS: dict[str, Benchmark] = {}


def benchmark(function: Benchmark) -> Benchmark:
    BENCHMARKS[function.__name__] = function
    return function


def numpy_seconds(setup: str, statement: str, rounds: int = 15) -> float:
    """The best time of a statement."""
    script = f"import timeit\n{setup}print(min(timeit.repeat(lambda: {statement}, number=1, repeat={rounds})))"
    return float(subprocess.check_output([NUMPY_PYTHON, "-c", script]))
