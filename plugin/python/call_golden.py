"""call_golden.py GOLDEN JOB: calls an operator's golden.py for 'ascc run'.

JOB is a JSON file that lists calls, each with the .npy files of its inputs and those to write for its outputs. The
status is 1 if a call has failed, and 2 if the function cannot be loaded. The last line of standard error says why.
"""

import importlib.util
import inspect
import json
import runpy
import sys
from pathlib import Path
from typing import Any, Callable

CALL_FAILED, CANNOT_LOAD = 1, 2
Description = dict[str, Any]


def bare(name: str) -> str:
    return name.replace("_", "").lower()


def load_function(path: Path, operator: str) -> Callable[..., Any]:
    sys.path.insert(0, str(path.parent))
    names = runpy.run_path(str(path))
    listed = names.get("__golden__", {}).get("kernel", {})
    own = [function for name, function in listed.items() if bare(name) == bare(operator) or len(listed) == 1]
    if not own:
        raise LookupError(f"its __golden__ names no kernel function for {operator}")
    function: Callable[..., Any] = names[own[0]]
    return function


def load_input(numpy: Any, tensor: Description) -> Any:
    """A type that NumPy lacks comes as float32, and stays so without ml_dtypes."""
    arrays = [numpy.load(file) for file in tensor["files"]]
    if tensor["dtype"] in numpy.sctypeDict:
        arrays = [array.astype(tensor["dtype"]) for array in arrays]
    for file in tensor["files"]:
        Path(file).unlink()
    if tensor["isList"]:
        return arrays
    return arrays[0] if arrays else None


def context_of(call: Description, chip: str) -> dict[str, Any]:
    """What the vendor's test tool passes besides the attributes."""
    context: dict[str, Any] = {"short_soc_version": chip[:1].upper() + chip[1:6] + chip[6:].upper()}
    for side in ("input", "output"):
        tensors = call[f"{side}s"]
        context[f"{side}_dtypes"] = [tensor["dtype"] for tensor in tensors]
        context[f"{side}_ori_shapes"] = [tuple(next(iter(tensor["shapes"]), ())) for tensor in tensors]
        formats = [tensor["format"].removeprefix("FORMAT_") for tensor in tensors]
        context[f"{side}_formats"] = context[f"{side}_ori_formats"] = formats
    return context


def compute(numpy: Any, function: Callable[..., Any], call: Description, chip: str) -> None:
    parameters = inspect.signature(function).parameters
    takes_any = any(parameter.kind == parameter.VAR_KEYWORD for parameter in parameters.values())
    context = {name: value for name, value in context_of(call, chip).items() if takes_any or name in parameters}
    result = function(*(load_input(numpy, tensor) for tensor in call["inputs"]), **{**context, **call["attributes"]})
    results = result if isinstance(result, (list, tuple)) else [result]
    arrays = [array for one in results for array in (one if isinstance(one, list) else [one]) if array is not None]
    files = [(file, tensor["dtype"]) for tensor in call["outputs"] for file in tensor["files"]]
    if len(arrays) < len(files):
        raise ValueError(f"it returns {len(arrays)} of {len(files)} outputs")
    for array, (file, dtype) in zip(map(numpy.asarray, arrays), files):
        if array.dtype.kind not in "biufc" or array.dtype.name.startswith("float8"):
            array = array.astype("float32")
        numpy.save(file, numpy.ascontiguousarray(array.astype("complex128") if "complex" in dtype else array))


def complain(error: BaseException) -> None:
    print(f"\n{type(error).__name__}: {' '.join(str(error).split())}", file=sys.stderr)


def main() -> int:
    job = json.loads(Path(sys.argv[2]).read_text(encoding="utf-8"))
    try:
        numpy = importlib.import_module("numpy")
        function = load_function(Path(sys.argv[1]), job["operator"])
    except (Exception, SystemExit) as error:
        complain(error)
        return CANNOT_LOAD
    if importlib.util.find_spec("ml_dtypes"):
        importlib.import_module("ml_dtypes")
    failures = []
    for call in job["calls"]:
        try:
            compute(numpy, function, call, job["chip"])
        except (Exception, SystemExit) as error:
            failures.append(error)
    if failures:
        complain(failures[0])
    return CALL_FAILED if failures else 0


if __name__ == "__main__":
    sys.exit(main())
