"""The element types of kernels, and what others call them."""

from __future__ import annotations

import functools
from typing import NamedTuple

# DLDataTypeCode
INT, UINT, FLOAT, BFLOAT, COMPLEX, BOOL, FLOAT8_E4M3FN, FLOAT8_E5M2, FLOAT8_E8M0 = 0, 1, 2, 4, 5, 6, 10, 12, 14


class Number(NamedTuple):
    spelling: str
    dtype: str  # in NumPy, ml_dtypes and PyTorch
    dlpack: tuple[int, int] | None  # the code and the bits
    format: str = ""  # in the module 'struct'
    stand_in: str | None = None  # for a type that NumPy lacks: the integer that holds its bits


NUMBERS = {number.spelling: number for number in [
    Number("bool", "bool", (BOOL, 8), "?"),
    Number("int8_t", "int8", (INT, 8), "b"),
    Number("int16_t", "int16", (INT, 16), "h"),
    Number("int32_t", "int32", (INT, 32), "i"),
    Number("int64_t", "int64", (INT, 64), "q"),
    Number("uint8_t", "uint8", (UINT, 8), "B"),
    Number("uint16_t", "uint16", (UINT, 16), "H"),
    Number("uint32_t", "uint32", (UINT, 32), "I"),
    Number("uint64_t", "uint64", (UINT, 64), "Q"),
    Number("half", "float16", (FLOAT, 16), "e"),
    Number("float", "float32", (FLOAT, 32), "f"),
    Number("double", "float64", (FLOAT, 64), "d"),
    Number("complex64", "complex64", (COMPLEX, 64)),
    Number("complex128", "complex128", (COMPLEX, 128)),
    Number("complex32", "complex32", (COMPLEX, 32), stand_in="uint32_t"),
    Number("bfloat16_t", "bfloat16", (BFLOAT, 16), stand_in="uint16_t"),
    Number("fp8_e4m3fn_t", "float8_e4m3fn", (FLOAT8_E4M3FN, 8), stand_in="uint8_t"),
    Number("fp8_e5m2_t", "float8_e5m2", (FLOAT8_E5M2, 8), stand_in="uint8_t"),
    Number("fp8_e8m0_t", "float8_e8m0fnu", (FLOAT8_E8M0, 8), stand_in="uint8_t"),
    Number("hifloat8_t", "hifloat8", None, stand_in="uint8_t"),
    Number("int4b_t", "int4x2", None, stand_in="uint8_t"),
    Number("fp4x2_e2m1_t", "float4_e2m1fn_x2", None, stand_in="uint8_t"),
    Number("fp4x2_e1m2_t", "float4_e1m2_x2", None, stand_in="uint8_t"),
]}
BY_DTYPE = {number.dtype: number.spelling for number in NUMBERS.values()}
BY_DLPACK = {number.dlpack: number.spelling for number in NUMBERS.values() if number.dlpack}
BY_FORMAT = {number.format: number.spelling for number in NUMBERS.values() if number.format}
BY_FORMAT.update(l="int64_t", L="uint64_t")


def dtype_of(spelling: str) -> str:
    return NUMBERS[spelling].dtype if spelling in NUMBERS else spelling


def stand_in_for(spelling: str) -> str | None:
    return NUMBERS[spelling].stand_in if spelling in NUMBERS else None


@functools.cache
def spell_dtype(dtype: object) -> str:
    """A dtype or scalar type of NumPy's, or a dtype of PyTorch's. One that kernels lack keeps its own name."""
    name = dtype.__name__.rstrip("_") if isinstance(dtype, type) else str(dtype).removeprefix("torch.")
    return BY_DTYPE.get(name, name)


def spell_constant(value: object) -> str:
    """The value of a macro, or a template argument, in C++."""
    if isinstance(value, bool):
        return str(value).lower()
    is_dtype = isinstance(value, type) or "dtype" in type(value).__name__.lower()
    return spell_dtype(value) if is_dtype else str(value)
