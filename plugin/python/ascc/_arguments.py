"""Turns Python's values into the bytes of C++ ones."""

from __future__ import annotations

import math
import operator
import struct
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from ._interface import Field, Type
from ._numbers import NUMBERS, dtype_of, stand_in_for
from ._runtime import Launch, Memory
from ._tensors import Tensor, find_tensor, from_buffer

__tracebackhide__ = True

BYTES = (bytes, bytearray, memoryview)


class Writer(Protocol):
    """Writes values of one type. Without a launch, a pointer can only be null."""

    def write(self, value: Any, into: Memory, offset: int, launch: Launch | None) -> None:
        ...


def _wrong_type(name: str, wanted: str, value: object) -> TypeError:
    return TypeError(f"'{name}' takes {wanted}, not {type(value).__name__}")


def _integer(value: Any, name: str, bits: int, is_signed: bool) -> int:
    try:
        number = operator.index(value)
    except TypeError:
        raise _wrong_type(name, "an integer", value) from None
    least = -(1 << bits - 1) if is_signed else 0
    if not least <= number < least + (1 << bits):
        raise ValueError(f"'{name}' takes an integer from {least} to {least + (1 << bits) - 1}, not {number}")
    return number


def _is_integer(type_: Type) -> bool:
    number = type_.get("number", "")
    return number == "bool" or number.startswith(("int", "uint")) and not stand_in_for(number)


class Integer:
    """Also a bool, an enumeration or a bit-field."""

    def __init__(self, name: str, type_: Type, width: int = 0, shift: int = 0) -> None:
        self._name, self._shift = name, shift
        self._is_bool, self._is_signed = type_["number"] == "bool", type_["number"].startswith("int")
        self._bits = 1 if self._is_bool else width or 8 * type_["bytes"]
        self._size = (shift + self._bits + 7) // 8

    def write(self, value: Any, into: Memory, offset: int, launch: Launch | None) -> None:
        if self._is_bool and type(value).__name__.startswith("bool"):
            value = bool(value)
        bits = (_integer(value, self._name, self._bits, self._is_signed) & (1 << self._bits) - 1) << self._shift
        if self._shift:
            bits |= into.data[offset]
        into.data[offset:offset + self._size] = bits.to_bytes(self._size, "little")


def _pack_bfloat16(value: float) -> bytes:
    """Rounds once, to the nearest and then to even."""
    if math.isfinite(value):
        unit = math.ldexp(1, max(math.frexp(value)[1] - 8, -133))
        value = math.copysign(round(value / unit) * unit, value)
    return struct.pack("<f", value)[2:]


class Real:
    SPELLINGS = {"half", "bfloat16_t", "float", "double"}

    def __init__(self, name: str, spelling: str) -> None:
        self._name, self._spelling = name, spelling
        self._pack: Callable[[float], bytes] = _pack_bfloat16
        if spelling != "bfloat16_t":
            self._pack = struct.Struct("<" + NUMBERS[spelling].format).pack

    def write(self, value: Any, into: Memory, offset: int, launch: Launch | None) -> None:
        if not hasattr(value, "__float__") or getattr(value, "ndim", 0) != 0 or isinstance(value, complex):
            raise _wrong_type(self._name, "a real number", value)
        try:
            packed = self._pack(float(value))
        except OverflowError:
            raise ValueError(f"'{self._name}' is a {self._spelling}, which cannot hold {value}") from None
        into.data[offset:offset + len(packed)] = packed


class Opaque:
    """A value that can only be given as its bytes."""

    def __init__(self, name: str, type_: Type) -> None:
        self._name, self._type = name, type_

    def write(self, value: Any, into: Memory, offset: int, launch: Launch | None) -> None:
        size, spelling = self._type["bytes"], self._type["spelling"]
        if not isinstance(value, BYTES):
            raise _wrong_type(self._name, f"the bytes of a {spelling}", value)
        if len(data := bytes(value)) != size:
            raise ValueError(f"'{self._name}' takes the {size} bytes of a {spelling}, not {len(data)}")
        into.data[offset:offset + size] = data


class Array:
    def __init__(self, name: str, type_: Type) -> None:
        self._name, self._count, self._stride = name, type_["count"], type_["element"]["bytes"]
        self._element = writer_for(f"{name}[]", type_["element"])

    def write(self, value: Any, into: Memory, offset: int, launch: Launch | None) -> None:
        if isinstance(value, (str, Mapping, set)) or not hasattr(value, "__len__"):
            raise _wrong_type(self._name, f"a sequence of {self._count} elements", value)
        if len(value) != self._count:
            raise ValueError(f"'{self._name}' takes {self._count} elements, not {len(value)}")
        for index, element in enumerate(value):
            self._element.write(element, into, offset + index * self._stride, launch)


class Struct:
    def __init__(self, name: str, type_: Type) -> None:
        self._name, self._spelling, self._bytes = name, type_["spelling"], Opaque(name, type_)
        self._fields = {field["name"]: (field, self._writer_of(field)) for field in type_["fields"]}

    def _writer_of(self, field: Field) -> Writer:
        name = f"{self._name}.{field['name']}"
        if field["width"] and _is_integer(field["type"]):
            return Integer(name, field["type"], field["width"], field["bit"] % 8)
        return writer_for(name, field["type"])

    def _fields_of(self, value: Any) -> Mapping[str, Any]:
        if isinstance(value, Mapping):
            return value
        if names := getattr(getattr(value, "dtype", None), "names", None):
            return {name: value[name] for name in names}
        if names := getattr(value, "_fields", None) or getattr(value, "__dataclass_fields__", None):
            return {name: getattr(value, name) for name in names}
        if isinstance(value, Sequence) and not isinstance(value, str):
            if len(value) != len(self._fields):
                raise ValueError(f"'{self._name}' has {len(self._fields)} fields, but is given {len(value)} values")
            return dict(zip(self._fields, value))
        given = {name: getattr(value, name) for name in self._fields if hasattr(value, name)}
        if not given or hasattr(value, "dtype"):
            raise _wrong_type(self._name, f"the fields of a {self._spelling}", value)
        return given

    def write(self, value: Any, into: Memory, offset: int, launch: Launch | None) -> None:
        if isinstance(value, BYTES):
            return self._bytes.write(value, into, offset, launch)
        given = self._fields_of(value)
        for name in given:
            if name not in self._fields:
                raise TypeError(f"'{self._name}' has no field '{name}'; it has {', '.join(self._fields)}")
        for name, (field, writer) in self._fields.items():
            if name in given or field["default"] is not None and not field["isInUnion"]:
                writer.write(given.get(name, field["default"]), into, offset + field["bit"] // 8, launch)
            elif not field["isInUnion"]:
                raise TypeError(f"'{self._name}' lacks its field '{name}'")


def _numbers_in(type_: Type) -> set[str | None]:
    if "fields" in type_:
        return {number for field in type_["fields"] for number in _numbers_in(field["type"])}
    return _numbers_in(type_["element"]) if "element" in type_ else {type_.get("number")}


class Pointer:
    def __init__(self, name: str, pointee: Type) -> None:
        self._name, self._pointee = name, pointee
        self._struct = Struct(name, pointee) if "fields" in pointee else None
        # GM_ADDR points to bytes, which says nothing of the elements.
        self._takes_any = pointee.get("number") == "uint8_t" or not pointee["bytes"]
        numbers = _numbers_in(pointee)
        self._number = numbers.pop() if len(numbers) == 1 else None
        self._accepted = {self._number, stand_in_for(self._number or "") or self._number}
        if "number" not in pointee:
            self._accepted |= {None, "uint8_t"}

    def _check(self, tensor: Tensor) -> None:
        size, spelling = self._pointee["bytes"], self._pointee["spelling"]
        if tensor.number not in self._accepted:
            wanted = dtype_of(self._number) if self._number else "records or bytes"
            raise TypeError(f"'{self._name}' points to {spelling}, so it takes an array of {wanted}, "
                            f"not of {dtype_of(tensor.number or 'records')}")
        if tensor.number is None and tensor.size != size * math.prod(tensor.shape):
            raise TypeError(f"'{self._name}' points to {spelling}, so it takes records of {size} bytes")

    def write(self, value: Any, into: Memory, offset: int, launch: Launch | None) -> None:
        if value is None:
            return
        if not launch:
            raise TypeError(f"'{self._name}' is a pointer, so pass the structure to the kernel as a dict")
        if tensor := find_tensor(value, self._name):
            if not self._takes_any and (tensor.number != self._number or not self._number):
                self._check(tensor)
            launch.lend(self._name, tensor, into, offset)
        elif self._struct:
            data = bytearray(self._pointee["bytes"])
            self._struct.write(value, Memory(data, launch.lend(self._name, from_buffer(data), into, offset)), 0, launch)
        else:
            raise _wrong_type(self._name, "an array", value)


def writer_for(name: str, type_: Type) -> Writer:
    if _is_integer(type_):
        return Integer(name, type_)
    if type_.get("number") in Real.SPELLINGS:
        return Real(name, type_["number"])
    if "pointee" in type_:
        return Pointer(name, type_["pointee"])
    if "element" in type_:
        return Array(name, type_)
    if "fields" in type_:
        return Struct(name, type_)
    return Opaque(name, type_)


def bind(function: str, names: Sequence[str], values: Sequence[Any], named: Mapping[str, Any]) -> dict[str, Any]:
    """Gives each argument its name, as a call of a Python function would. Some may be missing."""
    if len(values) > len(names):
        raise TypeError(f"'{function}' takes {len(names)} arguments ({', '.join(names)}), but is given {len(values)}")
    bound = dict(zip(names, values))
    for name, value in named.items():
        if name not in names:
            raise TypeError(f"'{function}' has no parameter '{name}'; it has {', '.join(names)}")
        if name in bound:
            raise TypeError(f"'{function}' is given '{name}' twice")
        bound[name] = value
    return bound


def require(function: str, bound: Mapping[str, Any], name: str) -> Any:
    if name not in bound:
        raise TypeError(f"'{function}' lacks its argument '{name}'")
    return bound[name]
