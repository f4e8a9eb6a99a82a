"""Calls the runtime. The records here are those of include/ascc/ABI/Hosted.h."""

from __future__ import annotations

import ctypes
import functools
import json
import os
import struct
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from . import _interface
from ._compiler import PREFIX, Compiler, check_runtime_options
from ._errors import CompileError, Report, raise_errors
from ._tensors import Tensor

__tracebackhide__ = True

HOSTED_TENSOR = struct.Struct("8q")
HOSTED_LAUNCH = struct.Struct("12q")
WRITABLE, READ_ONLY, OUTPUT, PARTIAL_OUTPUT, WORKSPACE = range(5)
FINISHED, INTERRUPTED, OUT_OF_MEMORY, WROTE_READ_ONLY = range(4)


class _Site(ctypes.Structure):
    _fields_ = [("file", ctypes.c_char_p), ("line", ctypes.c_int64), ("column", ctypes.c_int64),
                ("api", ctypes.c_char_p), ("called_from", ctypes.c_void_p)]


class _Report(ctypes.Structure):
    _fields_ = [("rule", ctypes.c_char_p), ("file", ctypes.c_char_p), ("line", ctypes.c_int64),
                ("message", ctypes.c_char_p), ("text", ctypes.c_char_p), ("fails", ctypes.c_int64)]

    def read(self, folder: str) -> Report:
        file = os.path.join(folder, os.fsdecode(self.file)) if self.file else ""
        return Report(self.rule.decode(), file, self.line, self.message.decode(errors="replace"), bool(self.fails),
                      self.text.decode(errors="replace").rstrip())


class _Result(ctypes.Structure):
    _fields_ = [("end", ctypes.c_int64), ("tensor", ctypes.c_int64), ("count", ctypes.c_int64),
                ("reports", ctypes.POINTER(_Report))]


@functools.cache
def _launch_function() -> Callable[[bytes, bytes, bytes], int | None]:
    """The runtime reads ASCC_OPTIONS when it is loaded, which is with the first kernel."""
    check_runtime_options()
    function = ctypes.CDLL(str(PREFIX / "lib/libascc_rt.so"))["__ascc_launch_hosted"]
    function.argtypes, function.restype = [ctypes.c_char_p] * 3, ctypes.c_void_p
    return function


@functools.cache
def _lasting_name(name: str) -> ctypes.Array[ctypes.c_char]:
    return ctypes.create_string_buffer(name.encode())


@functools.cache
def _lasting_site(file: str, line: int, kernel: str) -> _Site:
    return _Site(file.encode(), line, 0, kernel.encode())


class Entry(NamedTuple):
    """A kernel in a loaded library."""

    call: int
    site: int
    folder: str  # where the paths in its reports start


class Library:
    def __init__(self, compiler: Compiler, source: Path, flags: Sequence[str], ending: str = "") -> None:
        self._folder, path = compiler.folder, compiler.build_library(source, flags, ending)
        _launch_function()
        try:
            self._handle = ctypes.CDLL(str(path))
        except OSError as error:
            raise CompileError(f"the kernels cannot be loaded: {error}") from None
        self.interface: _interface.Library = json.loads(ctypes.string_at(self._address_of("__ascc_interface")))

    def _address_of(self, symbol: str) -> int:
        return ctypes.addressof(ctypes.c_char.in_dll(self._handle, symbol))

    def entry_of(self, kernel: _interface.Kernel) -> Entry:
        site = _lasting_site(kernel["file"], kernel["line"], kernel["name"])
        return Entry(self._address_of(kernel["symbol"]), ctypes.addressof(site), self._folder)


class Configuration(NamedTuple):
    """What stands between <<< and >>>."""

    grid: Sequence[int]
    threads: Sequence[int] = (1, 1, 1)
    dynamic_bytes: int = 0
    tiling_key: int = 0


class Memory(NamedTuple):
    """Bytes that may hold the addresses of tensors: the arguments, or the tensor with this index."""

    data: bytearray
    holder: int = -1


class Launch:
    """The arguments of one launch, while they are gathered."""

    def __init__(self, size: int) -> None:
        self.arguments = Memory(bytearray(size))
        self._records: list[bytes] = []
        self._tensors: list[tuple[str, Tensor]] = []

    def lend(self, name: str, tensor: Tensor, into: Memory, offset: int, kind: int = WRITABLE, padding: int = 0,
             zeroed: int = 0) -> int:
        """Has the runtime write the tensor's address at that offset. Returns the tensor's index."""
        self._records.append(HOSTED_TENSOR.pack(
            ctypes.addressof(_lasting_name(name)), tensor.address, tensor.size, offset, into.holder,
            READ_ONLY if tensor.is_read_only else kind, padding, zeroed))
        self._tensors.append((name, tensor))
        return len(self._tensors) - 1

    def run(self, entry: Entry, configuration: Configuration) -> None:
        grid, threads, dynamic_bytes, tiling_key = configuration
        data = self.arguments.data
        launch = HOSTED_LAUNCH.pack(entry.call, entry.site, *grid, *threads, dynamic_bytes, tiling_key, len(data),
                                    len(self._records))
        # What the kernel prints is to come behind what Python has printed.
        if sys.stdout:
            sys.stdout.flush()
        if address := _launch_function()(launch, bytes(data), b"".join(self._records)):
            self._tell(_Result.from_address(address), entry.folder)

    def _tell(self, result: _Result, folder: str) -> None:
        end, tensor = result.end, result.tensor
        if end == INTERRUPTED:
            raise KeyboardInterrupt
        if end == OUT_OF_MEMORY:
            raise MemoryError("there is no room for the tensors of this launch")
        raise_errors([report.read(folder) for report in result.reports[:result.count]])
        if end == WROTE_READ_ONLY:
            raise ValueError(f"the kernel writes '{self._tensors[tensor][0]}', which is read-only")
