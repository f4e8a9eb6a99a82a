"""Runs ascc's programs, and finds out what a build depends on."""

from __future__ import annotations

import functools
import json
import os
import re
import shlex
import subprocess
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from . import _cache
from ._errors import CompileError, read_sarif, warn
from ._numbers import spell_constant

__tracebackhide__ = True

# The package lies in PREFIX/lib/python, and the .deb links to it from where Python looks.
PREFIX = Path(__file__).resolve().parents[3]
LIBRARY = "kernels.so"
SYSTEM_FOLDERS = ("/usr/include/", "/usr/lib/", f"{PREFIX}/include/")
SEARCH_VARIABLES = ["CPATH", "CPLUS_INCLUDE_PATH"]
COMPILER_VARIABLES = ["ASCC_CLANG", "ASCC_PLUGIN_ARGS", "CCC_OVERRIDE_OPTIONS", "LIBRARY_PATH", *SEARCH_VARIABLES]


def make_flags(arch: str | None, simt: bool, defines: Mapping[str, object],
               include_dirs: Iterable[str | os.PathLike[str]], others: Iterable[str]) -> list[str]:
    for name, given in (("include_dirs", include_dirs), ("flags", others)):
        if isinstance(given, (str, bytes, os.PathLike)):
            raise TypeError(f"'{name}' takes a list, not one {type(given).__name__}")
    flags = ["--enable-simt"] if simt else []
    if arch := arch or ("dav-3510" if simt else None):
        flags.append(f"--npu-soc={arch}" if arch.lower().startswith("ascend") else f"--npu-arch={arch}")
    flags += [f"-D{name}" if value is None else f"-D{name}={spell_constant(value)}" for name, value in defines.items()]
    flags += [f"-I{os.path.abspath(folder)}" for folder in include_dirs]
    return [*flags, *map(os.fspath, others)]


def _run(program: str, arguments: Sequence[str], folder: str, given: str = "") -> subprocess.CompletedProcess[str]:
    return subprocess.run([str(PREFIX / "bin" / program), *arguments], cwd=folder, input=given, capture_output=True,
                          encoding="utf-8", errors="replace")


@functools.cache
def _find_clang(*_variables: str | None) -> str:
    """The arguments are only for the cache: they are all that the answer depends on."""
    done = _run("ascc", ["--version"], os.getcwd())
    if done.returncode:
        raise CompileError(done.stderr.strip())
    return done.stdout.rpartition("\nClang: ")[2].rstrip("\n")


def check_runtime_options() -> None:
    """The runtime ends the process that loads it with wrong options, so another process has to try first."""
    if os.environ.get("ASCC_OPTIONS") and (done := _run("ascc-run", ["--help"], os.getcwd())).returncode:
        raise ValueError(done.stderr.strip().removeprefix("ascc: error: "))


def _identify_toolchain() -> list[object]:
    clang = _find_clang(os.environ.get("ASCC_CLANG"), os.environ.get("PATH"))
    programs = [Path(clang), *(PREFIX / name for name in ("bin/ascc", "bin/ascc-run", "lib/libascc_plugin.so"))]
    return [str(PREFIX), *[(status.st_size, status.st_mtime_ns) for status in map(os.stat, programs)],
            *map(os.environ.get, COMPILER_VARIABLES)]


def _read_dependencies(rule: Path) -> list[str]:
    """The prerequisites in a file that -MD has written."""
    text = os.fsdecode(rule.read_bytes()).replace("\\\n", " ").partition(": ")[2]
    return [re.sub(r"\\([ #])|\$(\$)", r"\1\2", word) for word in re.findall(r"(?:\\ |[^ \n])+", text)]


@dataclass(frozen=True)
class Compiler:
    """A later build, of an instance or a variant, starts in the same folder as the first, and with the same flags."""

    kernel_flags: Sequence[str] = ()
    folder: str = field(default_factory=os.getcwd)
    ambient_flags: Sequence[str] = field(default_factory=lambda: shlex.split(os.environ.get("ASCC_FLAGS", "")))

    def query(self, name: str, arguments: Sequence[str], request: object = None) -> Any:
        """lib/Run/Queries/Queries.cpp lists them."""
        done = _run("ascc-run", [f"--query={name}", *arguments], self.folder, json.dumps(request, allow_nan=False))
        if done.returncode:
            raise CompileError(done.stderr.strip() or f"ascc-run has ended with status {done.returncode}")
        return json.loads(done.stdout.rstrip("\n").rpartition("\n")[2])

    def key_of(self, flags: Sequence[str], *parts: object) -> list[object]:
        return [_identify_toolchain(), self.folder, flags, *parts]

    def account(self, output: Path, flags: Sequence[str], notes: object) -> _cache.Build:
        """Gathers what the compiles that have written into a folder depend on."""
        paths = {os.path.join(self.folder, path) for rule in output.glob("*.d") for path in _read_dependencies(rule)}
        read = {path for path in paths if not path.startswith(f"{output}/")}
        own = {path for path in read if not os.path.normpath(path).startswith(SYSTEM_FOLDERS)}
        # A flag may name a folder of headers, or a file such as an object.
        words = [re.sub("^(-I|-iquote|-isystem|--with=|@)", "", flag) for flag in flags]
        words += [word for name in SEARCH_VARIABLES for word in os.environ.get(name, "").split(os.pathsep)]
        named = {os.path.join(self.folder, word) for word in words if word}
        folders = set(filter(os.path.isdir, named)) | {os.path.dirname(path) for path in own}
        included = {os.fsdecode(name) for path in filter(os.path.isfile, own) for name in
                    re.findall(rb'include(?:_next)?\s*\(?\s*["<]([^">\n\0]+)', Path(path).read_bytes())}
        candidates = {os.path.join(folder, name) for folder in folders for name in included}
        return _cache.Build(read | set(filter(os.path.isfile, named)),
                            {path for path in candidates if not os.path.exists(path)}, notes)

    def _compile(self, source: Path, flags: Sequence[str], ending: str, output: Path) -> _cache.Build:
        log = output / "diagnostics.sarif"
        command = ["-shared", "-fPIC", "-Wl,-Bsymbolic,-z,defs", "-fplugin-arg-ascc-for-python", *flags,
                   "-fno-crash-diagnostics", f"--sarif={log}", "-MD", "-MT", "all", "-MF", str(output / "kernels.d"),
                   "-o", str(output / LIBRARY), "-x", "asc", str(source)]
        if ending:
            # The longer text keeps the file's name, so that headers and reports stay as they are.
            longer, overlay = output / "longer.asc", output / "overlay.json"
            longer.write_bytes(source.read_bytes() + ending.encode())
            roots = [{"type": "file", "name": str(source), "external-contents": str(longer)}]
            overlay.write_bytes(os.fsencode(json.dumps({"version": 0, "use-external-names": False, "roots": roots},
                                                       ensure_ascii=False)))
            command += ["-ivfsoverlay", str(overlay)]
        done = _run("ascc", command, self.folder)
        sarif = log.read_text(encoding="utf-8") if log.exists() else ""
        if done.returncode:
            reports = read_sarif(sarif) if sarif else []
            raise CompileError(done.stderr.strip(), [report for report in reports if report.is_error])
        return self.account(output, flags, sarif)

    def build_library(self, source: Path, flags: Sequence[str], ending: str = "") -> Path:
        """Compiles a file, with some more code at its end. Its warnings come again when it is found in the cache."""
        flags = [*flags, *self.kernel_flags, *self.ambient_flags]
        entry = _cache.fetch(self.key_of(flags, str(source), ending),
                             lambda output: self._compile(source, flags, ending, output))
        warn(read_sarif(entry.notes) if entry.notes else [])
        return entry.folder / LIBRARY
