"""The JSON that ascc's C++ writes: lib/Frontend/KernelInterface.cpp for kernels, lib/Run/Queries for operators."""

from __future__ import annotations

from typing import TypedDict


class Type(TypedDict, total=False):
    """It has a spelling and a size. The other keys say what kind it is; with none of them, it is only bytes."""

    spelling: str
    bytes: int
    number: str
    pointee: Type
    element: Type
    count: int
    fields: list[Field]


class Field(TypedDict):
    name: str
    type: Type
    bit: int
    width: int  # 0 unless it is a bit-field
    default: float | None
    isInUnion: bool


class Parameter(TypedDict):
    name: str
    type: Type
    offset: int


class Kernel(TypedDict):
    name: str
    symbol: str
    file: str
    line: int
    parameters: list[Parameter]
    bytes: int


class TemplateParameter(TypedDict):
    name: str
    isRequired: bool
    usedBy: int | None  # the kernel's parameter that has this type, or points to it


class Template(TypedDict):
    name: str
    templateParameters: list[TemplateParameter]
    parameterNames: list[str]


class Library(TypedDict):
    kernels: list[Kernel]
    templates: list[Template]
    structs: dict[str, Type]
    isSimt: bool


class OperandType(TypedDict):
    number: str
    bits: int
    isPlain: bool  # its format is ND


class Operand(TypedDict):
    name: str
    types: list[OperandType]  # one for each signature
    isOptional: bool
    isList: bool
    isReadByHost: bool
    hasComputedShape: bool


class Operator(TypedDict):
    name: str
    kernel: str
    inputs: list[Operand]
    outputs: list[Operand]
    attributes: list[str]
    signatures: int
    hasInferShape: bool


class OperandLayout(TypedDict):
    shapes: list[list[int]]
    paddings: list[int]
    listHeader: list[int]
    initial: str  # one element, in hexadecimal; empty if there is no InitValue


class OperatorLaunch(TypedDict, total=False):
    operands: list[OperandLayout]  # the inputs, and then the outputs
    flags: list[str]  # missing if there is nothing to launch
    key: int
    grid: list[int]
    threads: list[int]
    dynamicBytes: int
    shapeBytes: int
    workspaceBytes: int
    workspaceZeros: int
    workspacePadding: int
    tiling: str
    tilingPadding: int
