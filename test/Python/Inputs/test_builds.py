import os
import subprocess
from pathlib import Path
from typing import Any

import ascc
import numpy as np
import pytest

STORE = '#include "value.h"\n__global__ __vector__ void store(__gm__ int32_t *x) { x[0] = VALUE * TIMES; }\n'


@pytest.fixture
def folder(tmp_path: Path) -> Path:
    (tmp_path / "内核 $a #1;/more").mkdir(parents=True)
    return tmp_path / "内核 $a #1;"


def test_the_cache_goes_by_contents(folder: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    compiles = []
    run = subprocess.run

    def count(command: list[str], **options: Any) -> Any:
        compiles.append("-shared" in command)
        return run(command, **options)

    def stored(times: int = 1) -> tuple[int, int]:
        compiles.clear()
        x = np.zeros(1, np.int32)
        ascc.load(folder / "store.cpp", defines={"TIMES": times}, include_dirs=[folder / "more"]).store[1](x)
        return x[0], sum(compiles)

    monkeypatch.setattr(subprocess, "run", count)
    monkeypatch.setenv("ASCC_CACHE_DIR", str(folder / "cache"))
    header = folder / "more/value.h"
    (folder / "store.cpp").write_text(STORE)
    header.write_text("#define VALUE 1\n")
    assert [stored(), stored(), stored(times=3)] == [(1, 1), (1, 0), (3, 1)]

    before = header.stat()
    header.write_text("#define VALUE 2\n")
    os.utime(header, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert stored() == (2, 1)
    header.write_text("#define VALUE 1\n")
    assert stored() == (1, 0)

    # A header beside the file hides the one that was found before.
    (folder / "value.h").write_text("#define VALUE 4\n")
    assert stored() == (4, 1)

    for library in folder.glob("cache/**/*.so"):
        library.unlink()
        library.write_text("damaged")
    assert stored() == (4, 1)


def test_errors_and_warnings_of_the_compiler(folder: Path) -> None:
    source = folder / "faults.asc"
    source.write_text("""__global__ __vector__ void store(__gm__ int32_t *x) {
      __ubuf__ int32_t room[SIZE];
      room[0] = 1;
      x[0] = room[0] << 40;
    }""")
    with pytest.raises(ascc.CompileError, match="undeclared identifier 'SIZE'") as caught:
        ascc.load(source)
    assert [(report.rule, report.file, report.line) for report in caught.value.reports] == [("clang", str(source), 2)]
    with pytest.raises(ascc.CompileError) as caught:
        ascc.load(source, defines={"SIZE": 2**20})
    assert [report.rule for report in caught.value.reports] == ["capacity"]
    for _ in range(2):
        with pytest.warns(ascc.KernelWarning, match="faults.asc:4: warning: shift count"):
            ascc.load(source, defines={"SIZE": 8})
    with pytest.raises(ascc.CompileError, match="unknown --npu-arch"):
        ascc.load(source, arch="dav-1")
    with pytest.raises(FileNotFoundError):
        ascc.load(folder / "missing.asc")
    with pytest.raises(TypeError, match="'flags' takes a list"):
        ascc.load(source, flags="-g")


def test_templates(folder: Path) -> None:
    (folder / "fill.asc").write_text("""namespace own {
    template <typename T, int N = 2> __global__ __vector__ void fill(__gm__ T *x) { x[0] = T(N); }
    }
    template <int N> __global__ __mix__(1, 1) void both(__gm__ int32_t *x) { x[g_coreType * 16] = N + g_coreType; }
    // The file ends in a comment.""")
    kernels = ascc.load(folder / "fill.asc")
    x = np.zeros(3, np.float16)
    kernels.fill[1](x[0:1])
    kernels.fill[np.float16, 5][1](x[1:2])
    kernels["own::fill<half, 5>"][1](x[2:3])
    assert x.tolist() == [2, 5, 5]
    by_core = np.zeros(48, np.int32)
    kernels.both[10][1](by_core)
    assert by_core[::16].tolist() == [0, 11, 12]
    with pytest.raises(TypeError, match="'x' points to"):
        kernels.fill["half", 5][1](by_core)
    with pytest.raises(TypeError, match="do not say what 'N' is"):
        kernels.both[1](by_core)
    with pytest.raises(ascc.CompileError, match="hlaf"):
        kernels.fill["hlaf"][1]
