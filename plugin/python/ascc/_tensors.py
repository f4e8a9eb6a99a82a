"""Finds the memory of an array, through NumPy's own interface, DLPack or the buffer protocol."""

from __future__ import annotations

import ctypes
import math
import struct
import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

from ._numbers import BY_DLPACK, BY_FORMAT, spell_dtype

__tracebackhide__ = True

# The parts of dlpack.h that are needed here.
DL_TENSOR = struct.Struct("@Pii" "iBBH" "PPQ")
DL_VERSIONED_HEADER = struct.Struct("@IIPPQ")
DL_VERSION = (1, 0)
DL_READ_ONLY, DL_IS_COPIED = 1, 2
DL_DEVICES_IN_HOST_MEMORY = {1, 3, 11}  # the CPU, and the pinned memory of CUDA and ROCm

# Reading through this is several times as fast as through ctypes. A buffer cannot start at address 0.
_FIRST_ADDRESS = 1
_MEMORY = memoryview((ctypes.c_char * sys.maxsize).from_address(_FIRST_ADDRESS))

_capsule_name = ctypes.PYFUNCTYPE(ctypes.c_char_p, ctypes.py_object)(("PyCapsule_GetName", ctypes.pythonapi))
_capsule_pointer = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi))


class Tensor(NamedTuple):
    address: int
    size: int  # in bytes
    number: str | None  # as a kernel spells the type of its elements; None for records
    shape: Sequence[int]
    is_read_only: bool
    owner: object  # keeps the memory alive

    def contents(self) -> bytes:
        return ctypes.string_at(self.address, self.size)


def _not_contiguous(name: str) -> ValueError:
    return ValueError(f"'{name}' is not contiguous: a kernel is given no strides, so it needs the elements in C order")


def _from_numpy(array: Any, name: str) -> Tensor:
    interface, dtype = array.__array_interface__, array.dtype
    if dtype.hasobject or dtype.kind in "SUMm":
        raise TypeError(f"'{name}' takes an array of numbers, not of {dtype}")
    if not dtype.isnative:
        raise TypeError(f"'{name}' takes an array in this machine's byte order, not one of {dtype}")
    if interface["strides"] is not None:
        raise _not_contiguous(name)
    address, is_read_only = interface["data"]
    return Tensor(address, array.nbytes, None if dtype.names else spell_dtype(dtype), array.shape, is_read_only, array)


def _export(value: Any, name: str) -> object:
    try:
        try:
            return value.__dlpack__(max_version=DL_VERSION)
        except TypeError:
            # This is how the protocol tells producers of its first version.
            return value.__dlpack__()
    except (BufferError, RuntimeError, TypeError) as error:
        raise ValueError(f"'{name}' cannot be shared through DLPack: {error}") from error


def _from_dlpack(value: Any, name: str) -> Tensor:
    """The capsule is never marked as used, so it frees the tensor when it goes."""
    capsule = _export(value, name)
    kind = _capsule_name(capsule)
    start, flags = _capsule_pointer(capsule, kind) - _FIRST_ADDRESS, 0
    if kind == b"dltensor_versioned":
        major, _, _, _, flags = DL_VERSIONED_HEADER.unpack_from(_MEMORY, start)
        if major != DL_VERSION[0]:
            raise ValueError(f"'{name}' comes in version {major} of DLPack, but ascc knows version {DL_VERSION[0]}")
        start += DL_VERSIONED_HEADER.size
    data, device, _, rank, code, bits, lanes, extents, strides, offset = DL_TENSOR.unpack_from(_MEMORY, start)
    if device not in DL_DEVICES_IN_HOST_MEMORY:
        raise ValueError(f"'{name}' is on another device than the CPU")
    words = f"{rank}q"
    shape = struct.unpack_from(words, _MEMORY, extents - _FIRST_ADDRESS) if rank else ()
    count = step = math.prod(shape)
    if rank and strides and count:
        for extent, stride in zip(shape, struct.unpack_from(words, _MEMORY, strides - _FIRST_ADDRESS)):
            step //= extent
            if extent != 1 and stride != step:
                raise _not_contiguous(name)
    return Tensor(data + offset, (count * bits * lanes + 7) // 8, BY_DLPACK.get((code, bits)), shape,
                  bool(flags & (DL_READ_ONLY | DL_IS_COPIED)), capsule)


def from_buffer(value: Any, name: str = "") -> Tensor:
    view = memoryview(value)
    if not view.c_contiguous:
        raise _not_contiguous(name)
    kind = ctypes.c_char * view.nbytes
    owner = kind.from_buffer_copy(view) if view.readonly else kind.from_buffer(view)
    return Tensor(ctypes.addressof(owner), view.nbytes, BY_FORMAT.get(view.format.lstrip("<@=")), view.shape or (),
                  view.readonly, owner)


def find_tensor(value: object, name: str) -> Tensor | None:
    """None if the value is no array. `name` is for messages."""
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(value, numpy.ndarray):
        return _from_numpy(value, name)
    if hasattr(value, "__dlpack__"):
        return _from_dlpack(value, name)
    if numpy and isinstance(value, (numpy.number, numpy.bool_)):
        return None
    try:
        return from_buffer(value, name)
    except TypeError:
        return None


def require_tensor(value: object, name: str) -> Tensor:
    if tensor := find_tensor(value, name):
        return tensor
    raise TypeError(f"'{name}' takes an array, not {type(value).__name__}")
