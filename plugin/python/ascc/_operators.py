"""Calls an operator through its own InferShape and tiling function."""

from __future__ import annotations

import ctypes
import importlib
import json
import math
import struct
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from . import _cache, _interface
from ._arguments import bind
from ._compiler import Compiler
from ._errors import CompileError, KernelError, read_sarif
from ._numbers import dtype_of, stand_in_for
from ._runtime import OUTPUT, PARTIAL_OUTPUT, WORKSPACE, WRITABLE, Configuration, Entry, Launch, Library, Memory
from ._tensors import Tensor, from_buffer, require_tensor

__tracebackhide__ = True

WORD = struct.calcsize("P")
# For each output whose shape the kernel computes: the rank with a flag in bit 31, and the extents.
COMPUTED_SHAPE = struct.Struct("9Q")
RANK_MASK = (1 << 31) - 1
REMEMBERED_CALLS = 256


class _Operand(NamedTuple):
    """An input or an output in one call, with no arrays if it is left out."""

    declared: _interface.Operand
    arrays: list[Any]
    tensors: list[Tensor]
    kind: int = WRITABLE


def _bare(name: str) -> str:
    return name.replace("_", "").lower()


def _tensor_name(declared: _interface.Operand, index: int) -> str:
    return f"{declared['name']}[{index}]" if declared["isList"] else declared["name"]


def _operand_of(declared: _interface.Operand, value: Any, kind: int = WRITABLE) -> _Operand:
    if declared["isList"] and not isinstance(value, (list, tuple, type(None))):
        raise TypeError(f"'{declared['name']}' takes a list of arrays, not {type(value).__name__}")
    arrays = [] if value is None else list(value) if declared["isList"] else [value]
    tensors = [require_tensor(array, _tensor_name(declared, index)) for index, array in enumerate(arrays)]
    return _Operand(declared, arrays, tensors, kind)


def _attribute_of(name: str, value: Any) -> Any:
    """As JSON has it."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, (list, tuple)):
        return [_attribute_of(name, element) for element in value]
    if not isinstance(value, (int, float, str)):
        raise TypeError(f"the attribute '{name}' cannot be {type(value).__name__}")
    if isinstance(value, float) and math.isnan(value):
        raise ValueError(f"the attribute '{name}' cannot be NaN")
    # An attribute is a float, in which the greatest double is infinite.
    return math.copysign(sys.float_info.max, value) if isinstance(value, float) and math.isinf(value) else value


def _new_array(like: object, name: str, number: str, shape: Sequence[int]) -> Any:
    """A tensor of PyTorch's beside one of those, and else a NumPy array."""
    torch = sys.modules.get("torch")
    is_torch = torch and isinstance(like, torch.Tensor)
    library: Any = torch if is_torch else importlib.import_module("numpy")
    dtypes = vars(library) if is_torch else library.sctypeDict
    for spelling in (number, stand_in_for(number) or number):
        if dtype_of(spelling) in dtypes:
            return library.empty(shape, dtype=dtypes[dtype_of(spelling)])
    raise TypeError(f"{library.__name__} has no type for the output '{name}', which is {dtype_of(number)}")


def _check(answer: Mapping[str, Any]) -> None:
    if "wrongType" in answer:
        raise TypeError(answer["wrongType"])
    if "refusal" in answer:
        raise ValueError(f"the operator's host code refuses this call; {answer['refusal']}")
    if "failure" in answer:
        reports = read_sarif(answer["sarif"])
        kind = CompileError if answer["failure"] else KernelError
        reason = [f"the operator cannot be run: {answer['failure']}"] if answer["failure"] else []
        raise kind("\n".join([*reason, *map(str, reports)]), reports)


class Operator:
    """Call it with its inputs, and with attributes by name. It returns its output, or a tuple of several.

    An output may be given as well, behind the inputs or by name.
    """

    def __init__(self, folder: Path, flags: Sequence[str], name: str | None) -> None:
        # The queries take only the options of 'ascc check'.
        self._compiler = Compiler(kernel_flags=[flag for flag in flags if flag.startswith(("-O", "-g"))])
        flags = [flag for flag in flags if flag not in self._compiler.kernel_flags]
        kernel = self._choose_kernel(folder, flags, name)
        self._source = Path(kernel["file"])
        self._arguments = [*flags, f"--npu-arch={kernel['arch']}", kernel["file"]]

        def build_host_code(output: Path) -> _cache.Build:
            answer = self._compiler.query("build", [*self._arguments, str(output)])
            _check(answer)
            return self._compiler.account(output, [*flags, *kernel["hostFlags"]], answer["operator"])

        self._host = _cache.fetch(self._compiler.key_of(flags, kernel), build_host_code)
        self._definition: _interface.Operator = self._host.notes
        self._launches: dict[str, _interface.OperatorLaunch] = {}
        self._variants: dict[tuple[str, ...], tuple[Entry, _interface.Kernel]] = {}

    def _choose_kernel(self, folder: Path, flags: Sequence[str], name: str | None) -> Any:
        kernels = self._compiler.query("kernels", [*flags, str(folder)])["kernels"]
        if not kernels:
            raise CompileError(f"{folder} has no operator for this product; one has its kernel in a folder 'op_kernel'")
        stems = [Path(kernel["file"]).stem for kernel in kernels]
        wanted = [kernel for kernel, stem in zip(kernels, stems)
                  if name is None or _bare(name) in (_bare(stem), _bare(stem).removesuffix("kernel"))]
        # An operator may have one file for each product, and then the default product comes first.
        if len({Path(kernel["file"]).parent for kernel in wanted}) == 1 and len(wanted) > 1:
            wanted = [kernel for kernel in wanted if kernel["isForDefault"]] or wanted
        if len(wanted) != 1:
            raise ValueError(f"{folder} has the kernels {', '.join(stems)}; choose one with operator=\"NAME\"")
        return wanted[0]

    def _choose_signature(self, operands: Sequence[_Operand]) -> int:
        """Integers stand in for other types only if the operator does not take them as they are."""
        left = list(range(self._definition["signatures"]))
        for operand in operands:
            types = operand.declared["types"]
            for index, tensor in enumerate(operand.tensors):
                fitting = [each for each in left if types[each]["number"] == tensor.number]
                fitting = fitting or [each for each in left if tensor.number and types[each]["bits"] >= 8
                                      and stand_in_for(types[each]["number"]) == tensor.number]
                if not fitting:
                    wanted = " or ".join(dict.fromkeys(dtype_of(types[each]["number"]) for each in left))
                    raise TypeError(f"here '{_tensor_name(operand.declared, index)}' takes an array of {wanted}, "
                                    f"not of {dtype_of(tensor.number or 'records')}")
                left = fitting
        return max(left, key=lambda each: sum(operand.declared["types"][each]["isPlain"] for operand in operands))

    def _tile(self, signature: int, inputs: Sequence[_Operand], outputs: Sequence[_Operand],
              attributes: Mapping[str, Any]) -> _interface.OperatorLaunch:
        states_outputs = not self._definition["hasInferShape"]
        for output in outputs:
            if states_outputs and not output.arrays and not output.declared["isOptional"]:
                raise TypeError(f"the operator has no InferShape, so pass its output '{output.declared['name']}'")
        request = {
            "signature": signature,
            "inputs": [[list(tensor.shape) for tensor in each.tensors] for each in inputs],
            "elements": [[tensor.contents().hex() for tensor in each.tensors if each.declared["isReadByHost"]]
                         for each in inputs],
            "outputs": [[list(tensor.shape) for tensor in each.tensors] if each.arrays or states_outputs
                        else [[]] * self._count_tensors(each.declared, inputs) for each in outputs],
            "statesOutputs": states_outputs,
            "attributes": attributes,
        }
        key = json.dumps(request)
        if key not in self._launches:
            answer = self._compiler.query("tile", [*self._arguments, str(self._host.folder)], request)
            _check(answer)
            if len(self._launches) == REMEMBERED_CALLS:
                self._launches.clear()
            self._launches[key] = answer
        return self._launches[key]

    @staticmethod
    def _count_tensors(output: _interface.Operand, inputs: Sequence[_Operand]) -> int:
        """A list of outputs that is not given is as long as the first list of inputs."""
        return next((len(each.arrays) for each in inputs if each.declared["isList"] and output["isList"]), 1)

    def _variant(self, flags: Sequence[str]) -> tuple[Entry, _interface.Kernel]:
        if (key := tuple(flags)) not in self._variants:
            library = Library(self._compiler, self._source, flags)
            kernels = library.interface["kernels"]
            named = [kernel for kernel in kernels
                     if _bare(kernel["name"].partition("<")[0].rpartition("::")[2]) == self._definition["kernel"]]
            if not named and len(kernels) != 1:
                raise CompileError(f"the variant that tiling has chosen has no kernel for '{self._definition['name']}'")
            kernel = (named or kernels)[0]
            self._variants[key] = library.entry_of(kernel), kernel
        return self._variants[key]

    @staticmethod
    def _complete(output: _Operand, layout: _interface.OperandLayout, signature: int, like: object) -> _Operand:
        """Makes the arrays of an output that is not given, and gives those of any their InitValue."""
        declared = output.declared
        if not output.arrays and layout["shapes"]:
            type_ = declared["types"][signature]
            if type_["bits"] < 8:
                raise TypeError(f"the output '{declared['name']}' is {type_['number']}, for which Python has no arrays")
            arrays = [_new_array(like, declared["name"], type_["number"], shape) for shape in layout["shapes"]]
            kind = WRITABLE if layout["initial"] else PARTIAL_OUTPUT if declared["hasComputedShape"] else OUTPUT
            output = _operand_of(declared, arrays if declared["isList"] else arrays[0], kind)
        element = bytes.fromhex(layout["initial"])
        for tensor, shape in zip(output.tensors, layout["shapes"]):
            if list(tensor.shape) != shape and not declared["hasComputedShape"]:
                raise ValueError(f"'{declared['name']}' needs the shape {tuple(shape)}, not {tuple(tensor.shape)}")
            if tensor.is_read_only:
                raise ValueError(f"'{declared['name']}' is an output, but is read-only")
            if element:
                ctypes.memmove(tensor.address, element * (tensor.size // len(element)), tensor.size)
        return output

    @staticmethod
    def _lend(launch: Launch, operand: _Operand, layout: _interface.OperandLayout, offset: int) -> None:
        into = launch.arguments
        if operand.declared["isList"]:
            header = layout["listHeader"]
            table = bytearray(struct.pack(f"{len(header)}Q", *header)) + bytes(WORD * len(operand.tensors))
            into = Memory(table, launch.lend(operand.declared["name"], from_buffer(table), into, offset))
            offset = WORD * len(header)
        for index, (tensor, padding) in enumerate(zip(operand.tensors, layout["paddings"])):
            name = _tensor_name(operand.declared, index)
            launch.lend(name, tensor, into, offset + WORD * index, operand.kind, padding)

    def _launch(self, plan: _interface.OperatorLaunch, operands: Sequence[_Operand], shapes: bytearray) -> None:
        entry, kernel = self._variant(plan["flags"])
        offsets = [parameter["offset"] for parameter in kernel["parameters"]]
        if len(offsets) != (wanted := len(operands) + bool(shapes) + 2):
            raise CompileError(f"'{kernel['name']}' has {len(offsets)} parameters, but its OpDef, the workspace and "
                               f"the tiling data make {wanted}")
        *_, at_workspace, at_tiling = offsets
        launch = Launch(kernel["bytes"])
        for operand, layout, offset in zip(operands, plan["operands"], offsets):
            self._lend(launch, operand, layout, offset)
        if shapes:
            launch.lend("the shapes of the outputs", from_buffer(shapes), launch.arguments, offsets[len(operands)])
        launch.lend("workspace", Tensor(0, plan["workspaceBytes"], None, (), False, None), launch.arguments,
                    at_workspace, WORKSPACE, plan["workspacePadding"], plan["workspaceZeros"])
        tiling = bytearray.fromhex(plan["tiling"])
        if "pointee" in kernel["parameters"][-1]["type"]:
            launch.lend("tiling", from_buffer(tiling), launch.arguments, at_tiling, padding=plan["tilingPadding"])
        else:
            size = kernel["bytes"] - at_tiling
            launch.arguments.data[at_tiling:] = tiling[:size].ljust(size, b"\0")
        launch.run(entry, Configuration(plan["grid"], plan["threads"], plan["dynamicBytes"], plan["key"]))

    @staticmethod
    def _results(outputs: Sequence[_Operand], shapes: bytearray) -> Any:
        results = []
        computed = COMPUTED_SHAPE.iter_unpack(shapes)
        for output in outputs:
            result: Any = output.arrays
            if not output.declared["isList"]:
                result = output.arrays[0] if output.arrays else None
            if output.declared["hasComputedShape"]:
                rank, *extents = next(computed)
                if output.arrays and not output.declared["isList"]:
                    shape = extents[:rank & RANK_MASK]
                    result = result.reshape(-1)[:math.prod(shape)].reshape(shape)
            results.append(result)
        return results[0] if len(results) == 1 else tuple(results)

    def __call__(self, /, *values: Any, **named: Any) -> Any:
        definition = self._definition
        attributes = {name: _attribute_of(name, named[name]) for name in definition["attributes"] if name in named}
        input_names = [each["name"] for each in definition["inputs"]]
        names = list(dict.fromkeys(input_names + [each["name"] for each in definition["outputs"]]))
        if len(values) > len(names):
            raise TypeError(f"'{definition['name']}' takes the arrays {', '.join(names)}, and attributes by name")
        bound = bind(definition["name"], names + definition["attributes"], values, named)
        for declared in definition["inputs"]:
            if bound.get(declared["name"]) is None and not declared["isOptional"]:
                raise TypeError(f"'{definition['name']}' lacks its input '{declared['name']}'")
        inputs = [_operand_of(each, bound.get(each["name"])) for each in definition["inputs"]]
        outputs = [_operand_of(each, bound.get(each["name"])) for each in definition["outputs"]]

        signature = self._choose_signature(inputs + outputs)
        plan = self._tile(signature, inputs, outputs, attributes)
        like = next((array for each in inputs for array in each.arrays), None)
        # An output with the name of an input is that input.
        outputs = [output if output.declared["name"] in input_names else self._complete(output, layout, signature, like)
                   for output, layout in zip(outputs, plan["operands"][len(inputs):])]
        shapes = bytearray(plan["shapeBytes"])
        if "flags" in plan:
            self._launch(plan, inputs + outputs, shapes)
        return self._results(outputs, shapes)

    def __repr__(self) -> str:
        names = [each["name"] for each in self._definition["inputs"]]
        names += [f"{name}=..." for name in self._definition["attributes"]]
        return f"<operator {self._definition['name']}({', '.join(names)})>"
