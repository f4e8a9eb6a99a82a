import subprocess
from pathlib import Path
from typing import Any

import ascc
import numpy as np
import pytest

INPUTS = Path(__file__).parent


@pytest.fixture(scope="module")
def folder(tmp_path_factory: pytest.TempPathFactory) -> Path:
    made = tmp_path_factory.mktemp("算子 a")
    subprocess.run(["split-file", INPUTS / "../../Run/Inputs/operators.txt", made], check=True)
    subprocess.run(["split-file", INPUTS / "positives.txt", made / "positives"], check=True)
    return made


@pytest.fixture(scope="module")
def axpy(folder: Path) -> Any:
    # With this fault, the host code throws beyond 1000 elements.
    return ascc.load(folder, operator="Axpy", defines={"FAULT": 6})


def test_tiling_and_attributes(axpy: Any) -> None:
    x, y = np.arange(1800, dtype=np.float32).reshape(2, 9, 100)
    assert (axpy(x, y) == 0.5 * x + y).all()
    assert (axpy(y=x, x=y, alpha=np.float32(-2)) == x - 2 * y).all()
    z = np.zeros_like(x)
    assert axpy(x, y, z, alpha=3) is z and (z == 3 * x + y).all()
    halves = np.arange(7, dtype=np.float16)
    result = axpy(halves, halves, alpha=1)
    assert result.dtype == np.float16 and (result == 2 * halves).all()


X = np.zeros(8, np.float32)


@pytest.mark.parametrize("arrays, named, error, text", [
    ((X, X[:4]), {}, ValueError, "refuses this call; tiling: .*x and y differ"),
    ((X, X.astype(np.float16)), {}, TypeError, "'y' takes an array of float32, not of float16"),
    ((X,), {}, TypeError, "lacks its input 'y'"),
    ((X, X), {"alpha": "2"}, TypeError, "'alpha' takes a number"),
    ((X, X), {"beta": 2}, TypeError, "no parameter 'beta'"),
    ((X, X), {"z": np.zeros(9, np.float32)}, ValueError, r"'z' needs the shape \(8,\)"),
    ((np.zeros(1001, np.float32),) * 2, {}, ascc.KernelError, r"op_host/axpy.cpp:\d+: error: .*\[ascc-crash\]"),
])
def test_what_is_refused(axpy: Any, arrays: Any, named: Any, error: type[Exception], text: str) -> None:
    with pytest.raises(error, match=text):
        axpy(*arrays, **named)


def test_a_choice_is_needed(folder: Path) -> None:
    with pytest.raises(ValueError, match="axpy, pick, positives, sum; choose one"):
        ascc.load(folder)


def test_lists_optional_inputs_and_values_that_the_host_reads(folder: Path) -> None:
    add = ascc.load(folder / "sum", defines={"FAULT": 0}, flags=["-O0", "-g"])
    total, one, two, ten, hundred = (np.array([value], np.int32) for value in (1000, 1, 2, 10, 100))
    assert add(total, [one, two], bias=hundred) is total and total[0] == 1103
    assert add(total, [two], ten, bias=one)[0] == 1124


def test_computed_shapes_unwritten_outputs_and_changes(folder: Path) -> None:
    x = np.array([3, -1, 4, -1, 5], np.int32)
    positives = ascc.load(folder / "positives")
    kept, count = positives(x)
    assert (kept.tolist(), count.tolist()) == ([3, 4, 5], [3])
    with pytest.raises(ascc.KernelError, match="output 'count' unwritten"):
        positives(-abs(x))

    header = folder / "positives/op_host/least.h"
    header.write_text("constexpr int Least = 4;\n")
    assert ascc.load(folder / "positives")(x)[0].tolist() == [4, 5]
    header.write_text("constexpr int Least = misspelt;\n")
    with pytest.raises(ascc.CompileError, match="misspelt"):
        ascc.load(folder / "positives")
