"""Keeps builds for as long as all that went into them has the same contents."""

from __future__ import annotations

import contextlib
import functools
import hashlib
import json
import os
import re
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, NamedTuple

__tracebackhide__ = True

MANIFEST = "manifest.json"
BUILDS_PER_KEY = 8
SECONDS_UNUSED = 30 * 24 * 60 * 60


class Build(NamedTuple):
    """What a compile has read, where a new file would have been read instead, and what to remember of it."""

    inputs: set[str]
    shadows: set[str]
    notes: Any


class Entry(NamedTuple):
    folder: Path
    notes: Any


def _root() -> Path:
    own = os.environ.get("ASCC_CACHE_DIR") or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "ascc")
    return Path(own, "python").absolute()


def _digest(path: str) -> str | None:
    try:
        return hashlib.sha256(Path(path).read_bytes()).hexdigest()
    except OSError:
        return None


def _newest_first(folders: Iterable[Path]) -> list[tuple[float, Path]]:
    """Leaves out those that another process removes meanwhile."""
    found = []
    for folder in folders:
        with contextlib.suppress(OSError):
            found.append((folder.stat().st_mtime, folder))
    return sorted(found, reverse=True)


def _find(home: Path) -> Entry | None:
    digest = functools.cache(_digest)
    for _, folder in _newest_first(home.glob("*")):
        # An entry that is unfinished or damaged is a miss.
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
            manifest = json.loads((folder / MANIFEST).read_bytes())
            if all(digest(os.path.join(folder, path)) == known for path, known in manifest["files"]):
                os.utime(folder)
                os.utime(home)
                return Entry(folder, manifest["notes"])
    return None


def _prune(home: Path) -> None:
    finished = _newest_first(manifest.parent for manifest in home.glob(f"*/{MANIFEST}"))
    unused = [(used, folder) for used, folder in _newest_first(home.parent.iterdir())
              if used < time.time() - SECONDS_UNUSED and re.fullmatch("[0-9a-f]{64}", folder.name)]
    for _, folder in finished[BUILDS_PER_KEY:] + unused:
        shutil.rmtree(folder, ignore_errors=True)


def _record(folder: Path, build: Build, started: int) -> None:
    libraries = [library.name for library in folder.glob("*.so")]
    files = [(path, _digest(os.path.join(folder, path))) for path in [*libraries, *build.inputs, *build.shadows]]
    # The compiler may have read a file before or after a change, so such a build serves only this once.
    is_settled = all(os.path.exists(path) and not started <= os.stat(path).st_ctime_ns <= time.time_ns()
                     for path in build.inputs)
    if is_settled:
        unfinished = folder / f"{MANIFEST}.new"
        unfinished.write_text(json.dumps({"files": files, "notes": build.notes}))
        unfinished.replace(folder / MANIFEST)


def fetch(key: object, make: Callable[[Path], Build]) -> Entry:
    """Finds a build with this key whose files have not changed, or else has `make` fill a new folder."""
    home = _root() / hashlib.sha256(json.dumps(key).encode()).hexdigest()
    if found := _find(home):
        return found
    try:
        home.mkdir(parents=True, exist_ok=True)
        # A new name each time, since a process cannot load two libraries from one path.
        folder = Path(tempfile.mkdtemp(dir=home))
    except OSError as error:
        raise OSError(error.errno, f"cannot write ascc's cache in {home.parent}: {error.strerror}; "
                      "ASCC_CACHE_DIR names another folder") from None
    try:
        started = time.time_ns()
        build = make(folder)
        _record(folder, build, started)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    _prune(home)
    return Entry(folder, build.notes)
