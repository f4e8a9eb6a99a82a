"""Says which rule a kernel breaks first, by the manual and without ascc."""

from collections.abc import Iterator
from dataclasses import dataclass

from pipelines import BLOCK, Barrier, Flag, Kernel, Step, Work

PIPES = ("MTE2", "V", "MTE3")
TILE_COUNTS = range(9)


@dataclass(frozen=True, eq=False)
class Access:
    pipe: str
    memory: str
    elements: range
    writes: bool

    def conflicts_with(self, other: "Access") -> bool:
        return (self.memory == other.memory and (self.writes or other.writes)
                and self.elements.start < other.elements.stop and other.elements.start < self.elements.stop)


def trace(kernel: Kernel, tiles: int) -> Iterator[tuple[Step, int]]:
    yield from ((step, 0) for step in kernel.before)
    for i in range(tiles):
        for step in kernel.body:
            if not (isinstance(step, Flag) and step.guard) or (
                    i >= kernel.slots if step.is_wait else i + kernel.slots < tiles):
                yield step, i
    yield from ((step, 0) for step in kernel.after)


def accesses(kernel: Kernel, work: Work, i: int) -> Iterator[Access | str]:
    for at, (name, skew) in enumerate(zip(work.operands, work.skews)):
        memory, start = name, i * kernel.length
        if name in "abc":
            slot = i % kernel.slots
            if kernel.dialect == "queues":
                memory, start, size = f"{name}{slot}", skew, kernel.length
            else:
                start, size = slot * kernel.length + skew, kernel.slots * kernel.length
            if start % BLOCK:
                yield "alignment"
            if start + work.count > size + kernel.slack:
                yield "bounds"
        yield Access(work.pipe, memory, range(start, start + work.count), at == 0)


def fault_in_run(kernel: Kernel, tiles: int, orders_vector_pipe: bool) -> str | None:
    has_queues = kernel.dialect == "queues"
    past: set[Access] = set()
    # What has ended before the next work of each pipe starts, and before each raised flag went up.
    ended: dict[str, set[Access]] = {pipe: set() for pipe in PIPES}
    raised: dict[object, set[Access]] = {}
    for step, i in trace(kernel, tiles):
        if isinstance(step, Barrier):
            ended = {pipe: set(past) for pipe in PIPES}
        elif isinstance(step, Flag):
            source, target = step.pipes
            key = step.buffer, step.is_free, i % kernel.slots if step.slot is None else step.slot
            if (key in raised) != step.is_wait:
                return "queue-state" if has_queues else "deadlock" if step.is_wait else "flag-pairing"
            if step.is_wait:
                ended[target] |= raised.pop(key)
            else:
                raised[key] = ended[source] | {access for access in past if access.pipe == source}
        else:
            own = set()
            for access in accesses(kernel, step, i):
                if isinstance(access, str):
                    return access
                if any(access.conflicts_with(earlier) and not (orders_vector_pipe and earlier.pipe == step.pipe == "V")
                       for earlier in past - ended[step.pipe]):
                    return "pipe-hazard"
                own.add(access)
            past |= own
    return None if not raised else "queue-state" if has_queues else "flag-pairing"


def sends_unwritten(kernel: Kernel, tiles: int) -> bool:
    written: set[tuple[str, int]] = set()
    for step, i in trace(kernel, tiles):
        if not isinstance(step, Work):
            continue
        target, *sources = (access for access in accesses(kernel, step, i) if isinstance(access, Access))
        known = [all(source.memory in "xy" or (source.memory, source.elements[at]) in written for source in sources)
                 for at in range(step.count)]
        if target.memory == "z" and not all(known):
            return True
        for element, is_known in zip(target.elements, known):
            (written.add if is_known else written.discard)((target.memory, element))
    return False


def fault_in(kernel: Kernel, product: int, follows_data: bool = False) -> str | None:
    # The hardware does on the one, and the vendor's compiler does for tensors.
    orders_vector_pipe = product == 3510 or kernel.dialect != "pointers"
    counts = TILE_COUNTS if kernel.tiles is None else [kernel.tiles]
    fault = next(filter(None, (fault_in_run(kernel, tiles, orders_vector_pipe) for tiles in counts)), None)
    return fault or ("uninit" if follows_data and sends_unwritten(kernel, counts[-1]) else None)
