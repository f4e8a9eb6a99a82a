"""Random pipelined kernels, as steps, and their mutants."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

ELEMENT_BYTES = 4
BLOCK = 32 // ELEMENT_BYTES


@dataclass(frozen=True)
class Buffer:
    name: str
    index: int
    producer: str
    consumer: str


@dataclass(frozen=True)
class Work:
    """Writes the first operand and reads the others. x, y and z are in global memory."""
    pipe: str
    operands: tuple[str, ...]
    count: int
    skews: tuple[int, ...] = (0, 0, 0)


@dataclass(frozen=True)
class Flag:
    """Says that a buffer's slot is full, or if is_free, that it may be written again."""
    is_wait: bool
    buffer: Buffer
    is_free: bool
    # "reused" leaves out a slot's first wait and last set. A slot of None is this iteration's.
    guard: str = ""
    slot: int | None = None

    @property
    def pipes(self) -> tuple[str, str]:
        pipes = self.buffer.producer, self.buffer.consumer
        return (pipes[1], pipes[0]) if self.is_free else pipes


@dataclass(frozen=True)
class Barrier:
    pass


Step = Work | Flag | Barrier


@dataclass(frozen=True)
class Kernel:
    dialect: str
    shape: str
    length: int
    slots: int
    # Spare elements at the end of each buffer.
    slack: int
    # None for an argument.
    tiles: int | None
    buffers: tuple[Buffer, ...]
    before: tuple[Step, ...]
    body: tuple[Step, ...]
    after: tuple[Step, ...]


def generate(random: Random, product: int) -> Kernel:
    """Loads one or two inputs, adds, and stores, with every buffer handed on and back."""
    # Only 2201 has asc_add on pointers.
    dialect = random.choice(["tensors", "queues", *["pointers"] * (product == 2201)])
    reuse = "primed" if dialect == "queues" else random.choice(["primed", "guarded", "barrier"])
    length, slots = BLOCK * random.randint(2, 32), random.randint(1, 2)
    inputs = [Buffer(name, index, "MTE2", "V") for index, name in enumerate("ab"[:random.randint(1, 2)])]
    output = Buffer("c", 2, "V", "MTE3")

    def free(is_wait: bool, buffer: Buffer) -> list[Step]:
        return [] if reuse == "barrier" else [Flag(is_wait, buffer, True, "reused" if reuse == "guarded" else "")]

    body: list[Step] = []
    for buffer, source in zip(inputs, "xy"):
        body += [*free(True, buffer), Work("MTE2", (buffer.name, source), length), Flag(False, buffer, False)]
    waits = [*free(True, output), *(Flag(True, buffer, False) for buffer in inputs)]
    sets = [Flag(False, output, False), *(step for buffer in inputs for step in free(False, buffer))]
    body += [*random.sample(waits, len(waits)), Work("V", ("c", "a", inputs[-1].name), length),
             *random.sample(sets, len(sets)), Flag(True, output, False), Work("MTE3", ("z", "c"), length),
             *free(False, output), *([Barrier()] if reuse == "barrier" else [])]
    primed = [(buffer, slot) for buffer in (*inputs, output) for slot in range(slots) if reuse == "primed"]
    return Kernel(dialect, random.choice(["flat", "lambdas", "methods"]), length, slots,
                  random.choice([0, 0, 2 * BLOCK]), random.choice([None, None, 3, 8]), (*inputs, output),
                  tuple(Flag(False, buffer, True, slot=slot) for buffer, slot in primed), tuple(body),
                  tuple(Flag(True, buffer, True, slot=slot) for buffer, slot in primed))


def mutants(kernel: Kernel, random: Random) -> Iterator[tuple[str, Kernel]]:
    def without(*steps: Step) -> Kernel:
        return replace(kernel, body=tuple(step for step in kernel.body if step not in steps))

    def changed(old: Work, new: Work) -> Kernel:
        return replace(kernel, body=tuple(new if step is old else step for step in kernel.body))

    # A queue has no way to use a buffer without taking it.
    flags = [step for step in kernel.body if isinstance(step, Flag)
             and not (kernel.dialect == "queues" and step.is_free and step.is_wait)]
    yield "a flag dropped", without(random.choice(flags))
    pairs = [(flag, other) for flag in flags if (other := replace(flag, is_wait=True)) in flags and other != flag]
    yield "a pair of flags dropped", without(*random.choice(pairs))
    if Barrier() in kernel.body:
        yield "a barrier dropped", without(Barrier())

    works = [step for step in kernel.body if isinstance(step, Work)]
    for skew in random.randint(1, BLOCK - 1), BLOCK * random.randint(1, 3):
        work = random.choice(works)
        at = random.choice([at for at, name in enumerate(work.operands) if name in "abc"])
        yield "an offset skewed", changed(work, replace(work, skews=tuple(skew * (n == at) for n in range(3))))
    work = random.choice(works)
    yield "a count raised", changed(work, replace(work, count=work.count + BLOCK * random.randint(1, 3)))
