import array
import collections
import ctypes
import dataclasses
import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ascc
import numpy as np
import pytest


class Foreign:
    """A tensor that speaks only DLPack."""

    def __init__(self, values: Any) -> None:
        self.__dlpack__ = values.__dlpack__


def aligned(count: int, dtype: Any, past: int = 0) -> Any:
    """Zeros that start so many bytes behind a multiple of 64."""
    room = np.zeros(count * np.dtype(dtype).itemsize + 128, np.uint8)
    return room[-room.ctypes.data % 64 + past:].view(np.uint8)[:count * np.dtype(dtype).itemsize].view(dtype)


@pytest.mark.parametrize("wrap", [lambda values: values, Foreign, memoryview])
def test_an_array_is_used_in_place(kernels: Any, wrap: Callable[[Any], Any]) -> None:
    x, out = aligned(8, np.float32), np.zeros(1, np.uint64)
    kernels.addressOf[1](wrap(x[4:]), wrap(out))
    assert out[0] == x.ctypes.data + 16


def test_bytes_take_any_elements(kernels: Any) -> None:
    x, z = np.arange(64, dtype=np.int16).reshape(8, 8), array.array("h", [0] * 64)
    kernels.copy[2](x, z, 64)
    assert z.tolist() == list(range(64))


@pytest.mark.parametrize("wrap", [lambda values: values, Foreign])
@pytest.mark.parametrize("start", [0, 1, 16])
def test_a_view_ends_where_it_ends(kernels: Any, line_of: Any, wrap: Callable[[Any], Any], start: int) -> None:
    x, room = np.ones(96, np.uint8), aligned(256, np.uint8)
    z = room[start:start + 64]
    kernels.copy[2](x, wrap(z), 32)
    with pytest.raises(ascc.KernelError) as caught:
        kernels.copy[3](x, wrap(z), 32)
    report, = caught.value.reports
    assert (report.rule, Path(report.file).name, report.line) == ("bounds", "kernels.asc", line_of("writes"))
    assert "'to'" in report.message
    assert z.all() and room.sum() == 64


def test_an_overrun_shows_in_the_next_argument(kernels: Any, line_of: Any) -> None:
    room = aligned(160, np.uint8)
    room[:64] = 5
    kernels.copy[2](room[:64], room[64:], 32)
    assert room[:128].tolist() == [5] * 128
    with pytest.raises(ascc.KernelError) as caught:
        kernels.copy[3](room[:64], room[64:], 32)
    assert [(report.rule, report.line) for report in caught.value.reports] == [("bounds", line_of("reads"))]


@pytest.mark.parametrize("at", [-1, 16, 40])
def test_a_stray_store_is_not_made(kernels: Any, line_of: Any, at: int) -> None:
    room = aligned(80, np.int32)
    with pytest.raises(ascc.KernelError) as caught:
        kernels.poke[1](room[16:32], at)
    assert [(report.rule, report.line) for report in caught.value.reports] == [("bounds", line_of("pokes"))]
    assert not room.any()
    kernels.poke[1](room[16:32], 15)
    assert room[31] == 7


def test_an_empty_array(kernels: Any) -> None:
    kernels.addressOf[1](np.zeros(0, np.float32), np.zeros(1, np.uint64))
    with pytest.raises(ascc.KernelError, match="ascc-bounds"):
        kernels.poke[1](np.zeros(0, np.int32), 0)


@pytest.mark.parametrize("start", [0, 3])
def test_views_that_overlap_share_their_bytes(kernels: Any, start: int) -> None:
    room = aligned(80, np.uint8)[start:]
    room[:] = np.arange(len(room))
    kernels.copy[1](room[:32], room[16:48], 32)
    assert room[16:48].tolist() == list(range(32))


@pytest.mark.parametrize("past", [0, 16, 48])
def test_cache_lines_count_from_the_start_of_an_array(kernels: Any, past: int) -> None:
    x = aligned(64, np.int32, past)
    kernels.ownLines[4](x, 16)
    assert x.tolist() == [block for block in range(4) for _ in range(16)]
    with pytest.raises(ascc.KernelError, match="writes a 64-byte cache line"):
        kernels.ownLines[2](x, 8)


def test_a_read_only_array_stays_as_it_is(kernels: Any) -> None:
    fixed, z = np.frombuffer(bytes(range(32)), np.uint8), np.zeros(32, np.uint8)
    kernels.copy[1](fixed, z, 32)
    assert z.tolist() == list(range(32))
    with pytest.raises(ValueError, match="'to', which is read-only"):
        kernels.copy[1](np.ones(32, np.uint8), fixed, 32)
    assert fixed.tolist() == list(range(32))


def test_integers_stand_in_for_a_type_that_numpy_lacks(kernels: Any) -> None:
    out = np.zeros(1, np.float32)
    kernels.widen[1](np.array([0x3FC0], np.uint16), out)
    assert out[0] == 1.5
    with pytest.raises(TypeError, match="'x' .* bfloat16, not of float16"):
        kernels.widen[1](np.zeros(1, np.float16), out)


def test_scalars(kernels: Any) -> None:
    out = np.zeros(4)
    # A bfloat16_t has 8 bits, so 257 lies halfway, and a little more rounds up.
    kernels.scalars[1](out, -128, np.float32(0.5), 2**64 - 1, 257.000001, np.True_, g=-1, f=3)
    assert out.view(np.float32)[:7].tolist() == [-128, 0.5, 15, 258, 1, 3, -1]


Pair = collections.namedtuple("Pair", "first second")


@dataclasses.dataclass
class DataPair:
    first: float
    second: float


class CPair(ctypes.Structure):
    _fields_ = [("first", ctypes.c_float), ("second", ctypes.c_float)]


PLAN: dict[str, Any] = {"small": -3, "pair": (0, 4), "low": -4, "high": 255, "extents": [1, 65535]}
RECORD = np.array((1, 2), [("first", "f4"), ("second", "f4")])


@pytest.mark.parametrize("pair", [{"second": 2, "first": 1}, (1, 2), Pair(1, 2), DataPair(1, 2), CPair(1, 2), RECORD,
                                  struct.pack("ff", 1, 2)])
def test_structs_by_their_fields(kernels: Any, pair: Any) -> None:
    out = np.zeros(9, np.float32)
    kernels.byValue[1](out, 9, pair, PLAN)
    assert out.tolist() == [9, 1, 2, -3, 4, -4, 255, 65535, 5]


def test_structs_in_global_memory(kernels: Any) -> None:
    out = np.zeros(1, np.float32)
    kernels.byPointer[1]({"out": out, "value": 2.5})
    assert out[0] == 2.5
    kernels.byAddress[1](out, kernels.Pair(1, second=6))
    assert out[0] == 6


def test_overloads_and_keys(kernels: Any) -> None:
    floats, integers = np.zeros(1, np.float32), np.zeros(1, np.int32)
    kernels.overloaded[1](floats)
    kernels.overloaded[1](integers)
    kernels.keyed[1](integers)
    assert (floats[0], integers[0]) == (1, 2)
    kernels.keyed[1].with_tiling_key(3)(integers)
    assert integers[0] == 3


INTEGERS, FLOATS = np.zeros((4, 4), np.int32), np.zeros(9, np.float32)


@pytest.mark.parametrize("name, arguments, error, text", [
    ("poke", (FLOATS, 0), TypeError, "'x' points to .* int32, not of float32"),
    ("poke", (Foreign(FLOATS), 0), TypeError, "'x' points to"),
    ("poke", (INTEGERS.astype(">i4"), 0), TypeError, "'x' .* byte order"),
    ("poke", ([1, 2], 0), TypeError, "'x' takes an array, not list"),
    ("poke", (np.int32(1), 0), TypeError, "'x' takes an array, not int32"),
    ("poke", (INTEGERS.T, 0), ValueError, "'x' is not contiguous"),
    ("poke", (Foreign(INTEGERS[:, :2]), 0), ValueError, "'x' is not contiguous"),
    ("poke", (INTEGERS[0, ::-1], 0), ValueError, "'x' is not contiguous"),
    ("poke", (INTEGERS, 1.0), TypeError, "'at' takes an integer, not float"),
    ("poke", (INTEGERS, 2**63), ValueError, "'at' takes an integer from"),
    ("poke", (INTEGERS,), TypeError, "lacks its argument 'at'"),
    ("poke", (INTEGERS, 0, 0), TypeError, r"takes 2 arguments \(x, at\)"),
    ("copy", (np.array([None]), FLOATS, 32), TypeError, "'from' takes an array of numbers"),
    ("copy", (FLOATS, FLOATS, -32), ValueError, "'bytes' takes an integer from 0"),
    ("scalars", (np.zeros(4), 0, 1e6, 0, 0, 0, 0, 0), ValueError, "'b' is a half"),
    ("scalars", (np.zeros(4), 0, "1", 0, 0, 0, 0, 0), TypeError, "'b' takes a real number"),
    ("byValue", (FLOATS, 0, {"first": 1}, PLAN), TypeError, "'pair' lacks its field 'second'"),
    ("byValue", (FLOATS, 0, (1, 2), {**PLAN, "hihg": 1}), TypeError, "'plan' has no field 'hihg'"),
    ("byValue", (FLOATS, 0, (1, 2), {**PLAN, "low": 4}), ValueError, "'plan.low' takes an integer from -4 to 3"),
    ("byValue", (FLOATS, 0, (1, 2), {**PLAN, "extents": [1]}), ValueError, "'plan.extents' takes 2 elements"),
    ("byValue", (FLOATS, 0, 1.5, PLAN), TypeError, "'pair' takes the fields of"),
    ("overloaded", (np.zeros(1),), TypeError, "no overload"),
])
def test_what_is_refused(kernels: Any, name: str, arguments: Any, error: type[Exception], text: str) -> None:
    with pytest.raises(error, match=text):
        kernels[name][1](*arguments)


def test_configurations(kernels: Any) -> None:
    with pytest.raises(TypeError, match="number of blocks"):
        kernels.poke[1.5]
    with pytest.raises(ValueError, match="number of blocks"):
        kernels.poke[-1]
    with pytest.raises(TypeError, match="needs its blocks"):
        kernels.poke(INTEGERS, 0)
    with pytest.raises(ascc.KernelError, match="ascc-launch"):
        kernels.poke[0](INTEGERS, 0)
    with pytest.raises(AttributeError, match="has no kernel 'pook'; it has .*poke"):
        kernels.pook


def test_threads() -> None:
    simt = ascc.load(Path(__file__).with_name("threads.asc"), simt=True)
    out = np.zeros((2, 3, 4), np.int32)
    simt.places[(3, 2), 4](out)
    assert (out == np.tensordot([100, 10, 1], np.indices(out.shape), 1)).all()
    with pytest.raises(ascc.KernelError, match="ascc-bounds"):
        simt.places[(3, 2), 5](out)
    with pytest.raises(TypeError, match="grid, block"):
        simt.places[3]
    x, sums = aligned(8, np.float32, past=4), np.zeros(2, np.float32)
    x[:] = range(8)
    simt.sums[1, 2](x, sums)
    assert sums.tolist() == [6, 22]
