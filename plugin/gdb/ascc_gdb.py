"""Teaches gdb about Ascend C kernels that ascc has built. It is installed as share/ascc/gdb.py.

It prints tensors, queues and the small floating types, and keeps $block, $core, $cube and $thread up to date. The
records that it reads are those of lib/Runtime/Core/DebuggerView.h, and the manual's page is docs/debugging.md.
"""

from __future__ import annotations

import contextlib
import math
import os
import struct
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import gdb  # type: ignore[import]

Children = Iterator[tuple[str, Any]]

# ---- The running core ----


class Memory(NamedTuple):
    name: int
    base: int


class Buffer(NamedTuple):
    queue: int
    state: int
    turn: int
    place: int
    offset: int
    size: int
    element_type: int


class Core(NamedTuple):
    block: int  # the address of an int64_t
    rank: int  # the address of an unsigned, which is ~0 outside SIMT code
    number: int
    is_cube: int
    memory_count: int
    memories: int
    allocation_count: int
    allocations: int
    buffer_count: int
    buffers: int


def read(address: int, size: int) -> bytes:
    return bytes(gdb.selected_inferior().read_memory(address, size)) if size else b""


def read_records(address: int, count: int, words: int) -> list[Any]:
    return list(struct.iter_unpack(f"{words}q", read(address, count * words * 8)))


def read_text(address: int) -> str:
    return str(gdb.parse_and_eval(f"(const char *) {address}").string())


def running_core() -> Core | None:
    if not gdb.selected_inferior().pid or not gdb.selected_thread():
        return None
    try:
        address = int(gdb.parse_and_eval("(long) __ascc_debugged_core"))
    except gdb.error:
        return None
    return Core(*read_records(address, 1, len(Core._fields))[0]) if address else None


def memory_of(core: Core, place: int) -> Memory | None:
    places = range(core.memory_count)
    return Memory(*read_records(core.memories, len(places), len(Memory._fields))[place]) if place in places else None


def offset_of(address: int) -> int:
    """The upper half of an on-chip address names its buffer."""
    return (address + 2**31) % 2**32 - 2**31


# ---- Numbers ----

def minifloat(bits: int, exponent_bits: int, fraction_bits: int, bias: int) -> float:
    """One with no infinity and no NaN."""
    exponent, fraction = divmod(bits % (1 << exponent_bits + fraction_bits), 1 << fraction_bits)
    size = math.ldexp(fraction + (exponent > 0 and 1 << fraction_bits), max(exponent, 1) - bias - fraction_bits)
    return -size if bits >> exponent_bits + fraction_bits & 1 else size


def hifloat8(bits: int) -> float:
    """include/ascend/ascc_detail/numbers/hifloat8.h explains the format."""
    code, sign = bits & 0x7F, -1 if bits & 0x80 else 1
    if code == 0:
        return math.nan if sign < 0 else 0.0
    if code == 0x6F:
        return sign * math.inf
    if code < 8:
        return math.ldexp(sign, code - 23)
    width = (code >> 5) + 1 if code >= 0x20 else code >> 4
    fraction_bits, leading = min(3, 5 - width), 1 << width >> 1
    field = (code >> fraction_bits) % (1 << width)
    exponent = -field if field & leading else field | leading
    return math.ldexp(sign * (1 + code % (1 << fraction_bits) / (1 << fraction_bits)), exponent)


def reinterpret(format_: str, shift: int = 0) -> Callable[[int], Any]:
    return lambda bits: struct.unpack(format_, (bits << shift).to_bytes(struct.calcsize(format_), "little"))[0]


def complex_of(format_: str) -> Callable[[int], str]:
    width = 8 * struct.calcsize(format_)
    return lambda bits: "{:g}{:+g}i".format(*map(reinterpret(format_), (bits % (1 << width), bits >> width)))


class Element(NamedTuple):
    enumerator: str  # of ascc::abi::ElementType
    spelling: str
    bits: int
    decode: Callable[[int], Any]

    def show(self, bits: int) -> Any:
        number = self.decode(bits)
        if not isinstance(number, float) or self.bits == 64:
            return number
        return f"{number:.{9 if self.bits == 32 else 6}g}"

    def children(self, address: int, size: int) -> Children:
        """gdb stops asking at its limit of elements."""
        for index in range(size * 8 // self.bits):
            start, shift = divmod(index * self.bits, 8)
            bits = int.from_bytes(read(address + start, (self.bits + 7) // 8), "little") >> shift
            yield f"[{index}]", self.show(bits % (1 << self.bits))


ELEMENTS = [
    Element("Bool", "bool", 8, bool),
    Element("I4", "int4b_t", 4, lambda bits: (bits ^ 8) - 8),
    Element("I8", "int8_t", 8, reinterpret("b")),
    Element("I16", "int16_t", 16, reinterpret("h")),
    Element("I32", "int32_t", 32, reinterpret("i")),
    Element("I64", "int64_t", 64, reinterpret("q")),
    Element("U8", "uint8_t", 8, int),
    Element("U16", "uint16_t", 16, int),
    Element("U32", "uint32_t", 32, int),
    Element("U64", "uint64_t", 64, str),
    Element("F16", "half", 16, reinterpret("e")),
    Element("F32", "float", 32, reinterpret("f")),
    Element("F64", "double", 64, reinterpret("d")),
    Element("C32", "complex32", 32, complex_of("e")),
    Element("C64", "complex64", 64, complex_of("f")),
    Element("BF16", "bfloat16_t", 16, reinterpret("f", shift=16)),
    Element("HiF8", "hifloat8_t", 8, hifloat8),
    Element("F8E4M3", "fp8_e4m3fn_t", 8, lambda bits: math.nan if bits & 0x7F == 0x7F else minifloat(bits, 4, 3, 7)),
    Element("F8E5M2", "fp8_e5m2_t", 8, reinterpret("e", shift=8)),
    Element("F8E8M0", "fp8_e8m0_t", 8, lambda bits: math.nan if bits == 0xFF else math.ldexp(1, bits - 127)),
    Element("F4E2M1", "fp4x2_e2m1_t", 4, lambda bits: minifloat(bits, 2, 1, 1)),
    Element("F4E1M2", "fp4x2_e1m2_t", 4, lambda bits: minifloat(bits, 1, 2, 1)),
]
BY_ENUMERATOR = {element.enumerator: element for element in ELEMENTS}
BY_SPELLING = {element.spelling: element for element in ELEMENTS} | {"int4x2_t": BY_ENUMERATOR["I4"]}

# ---- Printers ----


class NumberPrinter:
    def __init__(self, element: Element, bits: int) -> None:
        self._element, self._bits = element, bits

    def to_string(self) -> str:
        show = self._element.show
        is_pair = self._element.bits == 4
        return f"{{{show(self._bits % 16)}, {show(self._bits // 16)}}}" if is_pair else str(show(self._bits))


class TensorPrinter:
    """Also for a TBuf, which has no element type."""

    # ascc::abi::Unbounded, less what offsets may have taken off it
    UNBOUNDED = 2**61
    LARGEST_ON_CHIP = 2**21

    def __init__(self, value: Any, kind: str) -> None:
        raw, core = value["Raw"], running_core()
        self._kind, self._address, self._size = kind, int(raw["Address"]), int(raw["Extent"])
        self._element = BY_ENUMERATOR.get(str(raw["Type"]).rpartition("::")[2])
        self._struct = None if self._element or kind == "TBuf" else value.type.strip_typedefs().template_argument(0)
        self._where = self._locate(core, memory_of(core, int(raw["Where"])) if core else None)
        if not self._where:
            self._size = 0

    def _locate(self, core: Core | None, memory: Memory | None) -> str | None:
        if not core or not memory or read_text(memory.name) == "Private":
            return None
        if memory.base:
            offset = offset_of(self._address)
            self._address = memory.base + offset
            return f"{read_text(memory.name)}+{offset}" if abs(self._size) <= self.LARGEST_ON_CHIP else None
        if self._size > self.UNBOUNDED:
            ends = [end for begin, end in read_records(core.allocations, core.allocation_count, 2)
                    if begin <= self._address <= end]
            self._size = ends[0] - self._address if ends else -1
        return f"{self._address:#x}"

    def to_string(self) -> str:
        if not self._where:
            return f"{self._kind} with no memory"
        if self._element:
            size = f"{self._size * 8 // self._element.bits} {self._element.spelling}"
        else:
            size = f"{self._size // self._struct.sizeof} {self._struct}" if self._struct else f"{self._size} bytes"
        return f"{self._kind}{f' of {size}' if self._size >= 0 else ''} at {self._where}"

    def children(self) -> Children:
        if self._element:
            yield from self._element.children(self._address, self._size)
        elif self._struct:
            first = gdb.Value(self._address).cast(self._struct.pointer())
            yield from ((f"[{index}]", first[index]) for index in range(self._size // self._struct.sizeof))

    def display_hint(self) -> str:
        return "array"


class QueuePrinter:
    FREE, HELD, QUEUED = range(3)
    SHOWN = 8

    def __init__(self, value: Any, kind: str) -> None:
        self._kind, self._core = kind, running_core()
        records = read_records(self._core.buffers, self._core.buffer_count, len(Buffer._fields)) if self._core else []
        self._buffers = [buffer for buffer in map(Buffer._make, records) if buffer.queue == int(value["Handle"])]

    def to_string(self) -> str:
        if not self._buffers:
            return f"{self._kind} with no buffers"
        queued = sum(buffer.state == self.QUEUED for buffer in self._buffers)
        return f"{self._kind} with {queued} of {len(self._buffers)} buffers queued"

    def _describe(self, buffer: Buffer, memory: Memory) -> str:
        text = f"{buffer.size} bytes at {read_text(memory.name)}+{buffer.offset}"
        if not buffer.element_type:
            return text
        element = BY_SPELLING[read_text(buffer.element_type)]
        children = element.children(memory.base + buffer.offset, buffer.size)
        values = ", ".join(str(value) for _, (_, value) in zip(range(self.SHOWN), children))
        return f"{text} {{{values}{'...' if next(children, None) else ''}}}"

    def children(self) -> Children:
        """The one that DeQue would give comes first."""
        for buffer in sorted(self._buffers, key=lambda buffer: (-buffer.state, buffer.turn)):
            if self._core and (memory := memory_of(self._core, buffer.place)):
                yield ("free", "held", "queued")[buffer.state], self._describe(buffer, memory)


PRINTERS: dict[str, Callable[[Any, str], object]] = {
    "LocalTensor": TensorPrinter, "GlobalTensor": TensorPrinter, "TBuf": TensorPrinter,
    "TQue": QueuePrinter, "TQueBind": QueuePrinter,
}


class Printers:
    name, enabled = "ascc", True

    def __call__(self, value: Any) -> object:
        tag = value.type.strip_typedefs().tag or ""
        space, _, kind = tag.partition("<")[0].rpartition("::")
        # gdb's own way says what is missing from a value that is optimised out, or from a type that is incomplete.
        with contextlib.suppress(gdb.error):
            if tag in BY_SPELLING:
                return NumberPrinter(BY_SPELLING[tag], int(value["Bits"]))
            if space == "AscendC" and kind in PRINTERS and tag.endswith(">"):
                return PRINTERS[kind](value, kind)
        return None


class UnifiedBuffer(gdb.Function):  # type: ignore[misc]
    """$ub(POINTER) is a __ubuf__ pointer as one that gdb can follow, as in 'print *$ub(row)@8'."""

    PLACE = 2

    def invoke(self, pointer: Any) -> Any:
        core = running_core()
        if not core or not (memory := memory_of(core, self.PLACE)):
            raise gdb.GdbError("no kernel is running on this thread")
        return gdb.Value(memory.base + offset_of(int(pointer))).cast(pointer.type)


# ---- Variables and stepping ----

class Follower(gdb.Breakpoint):  # type: ignore[misc]
    """Hears of each change of core, and never stops the program."""

    STEPS = ["next", "step", "nexti", "stepi", "until", "advance", "finish"]

    def __init__(self) -> None:
        super().__init__("__ascc_switch_debugged_core", internal=True)
        self._stepping: Core | None = None
        self._conditions: list[tuple[Any, str | None]] = []
        gdb.events.cont.connect(lambda event: self.stop())
        for events in (gdb.events.stop, gdb.events.exited, gdb.events.before_prompt):
            events.connect(lambda *event: self._settle())
        hooks = gdb.execute("show user", to_string=True)
        for step in self.STEPS:
            if f'"hook-{step}"' not in hooks:
                gdb.execute(f"define hook-{step}\npython gdb.ascc_follower.begin_step()\nend")

    def _publish(self, follows: bool) -> None:
        """A reference follows the program, so that a condition is up to date without a stop for each block."""
        core = running_core()
        values = {"block": -1, "thread": -1, "core": -1, "cube": 0}
        if core:
            values.update(core=core.number, cube=core.is_cube)
            for name, place in (("block", f"*(long *) {core.block}"), ("thread", f"*(int *) {core.rank}")):
                value = gdb.parse_and_eval(place)
                values[name] = value.reference_value() if follows else int(value)
        values["_ascc_may_stop"] = int(not core or not self._stepping or core.block == self._stepping.block)
        for name, value in values.items():
            gdb.set_convenience_variable(name, value)

    def stop(self) -> bool:
        self._publish(follows=True)
        return False

    def begin_step(self) -> None:
        """Other cores run while this one waits. Their breakpoints would end the step."""
        self._stepping = running_core()
        if not self._stepping or self._conditions:
            return
        for point in gdb.breakpoints():
            if point.visible and point.type == gdb.BP_BREAKPOINT:
                own = point.condition
                # A condition that only some locations understand cannot be set again from Python.
                with contextlib.suppress(gdb.error):
                    point.condition = f"$_ascc_may_stop && ({own or 1})"
                    self._conditions.append((point, own))

    def _settle(self) -> None:
        self._stepping = None
        while self._conditions:
            point, own = self._conditions.pop()
            if point.is_valid():
                point.condition = own
        self._publish(follows=False)


def attach_to(objfile: Any) -> None:
    if not os.path.basename(objfile.filename or "").startswith("libascc_rt."):
        return
    # A core file cannot be written.
    with contextlib.suppress(gdb.error):
        gdb.parse_and_eval("*(char *) &__ascc_debugger_is_attached = 1")
    if not gdb.ascc_follower:
        gdb.ascc_follower = Follower()


# The script may be loaded both by hand and with the runtime, and then again for each run.
if not hasattr(gdb, "ascc_follower"):
    gdb.ascc_follower = None
    # Once it is loaded by hand, gdb need not warn that it will not load this very file.
    gdb.execute(f"add-auto-load-safe-path {os.path.realpath(__file__)}")
    gdb.pretty_printers.append(Printers())
    UnifiedBuffer("ub")
    gdb.events.new_objfile.connect(lambda event: attach_to(event.new_objfile))
    for loaded in gdb.objfiles():
        attach_to(loaded)
