"""Runs Ascend C kernels and operators on the CPU, on NumPy arrays and DLPack tensors, with all of ascc's checks.

    kernels = ascc.load("add.asc", defines={"TILE": 256})
    kernels.add[8](x, y, z, len(x))

The manual's page is docs/python.md.
"""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ._compiler import make_flags
from ._errors import CompileError, Error, KernelError, KernelWarning, Report
from ._kernels import Kernel, Module, Template
from ._operators import Operator

# With this in each file, pytest ends a traceback at the user's own line.
__tracebackhide__ = True

__all__ = ["CompileError", "Error", "Kernel", "KernelError", "KernelWarning", "Module", "Operator", "Report",
           "Template", "load"]


def load(path: str | os.PathLike[str], *, arch: str | None = None, simt: bool = False,
         defines: Mapping[str, object] | None = None, include_dirs: Iterable[str | os.PathLike[str]] = (),
         flags: Iterable[str] = (), operator: str | None = None) -> Any:
    """Builds a file of kernels and returns a Module, or builds an operator's folder and returns an Operator.

    `arch` is a product or a chip, and `simt` says that the kernels are pure SIMT. `flags` go to the compiler. In a
    folder with several operators, `operator` chooses one.
    """
    source = Path(os.path.abspath(path))
    source.stat()
    all_flags = make_flags(arch, simt, defines or {}, include_dirs, flags)
    if source.is_dir():
        return Operator(source, all_flags, operator)
    if operator is not None:
        raise ValueError(f"'operator' needs the folder of an operator, but {source} is a file")
    return Module(source, all_flags)
