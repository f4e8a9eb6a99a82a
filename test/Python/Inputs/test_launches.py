import json
import os
import pickle
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import ascc
import numpy as np
import pytest

START = f"""
import ascc, numpy as np
kernels = ascc.load({str(Path(__file__).with_name("kernels.asc"))!r}, arch="dav-3510", flags=["-O1"])
x = np.zeros(64, np.int32)
"""


def start(script: str, options: str = "") -> "subprocess.Popen[str]":
    return subprocess.Popen([sys.executable, "-c", START + script], stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                            text=True, env={**os.environ, "ASCC_OPTIONS": options},
                            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))


def test_each_launch_has_its_own_reports(kernels: Any) -> None:
    x = np.zeros(4, np.int32)
    for _ in range(2):
        with pytest.raises(ascc.KernelError, match=r"kernels.asc:\d+:\d+: runtime error: .*\[ascc-bounds\]") as caught:
            kernels.poke[1](x, 4)
        kernels.poke[1](x, 3)
    assert pickle.loads(pickle.dumps(caught.value)).reports == caught.value.reports


def test_a_warning(kernels: Any, line_of: Any) -> None:
    x = np.zeros(64, np.int32)
    kernels.narrow[1](x, 32)
    with pytest.warns(ascc.KernelWarning) as caught:
        kernels.narrow[1](x, 257)
    warning: Any = caught[0].message
    assert (warning.report.rule, warning.report.line) == ("narrowing", line_of("narrows"))
    assert caught[0].filename == __file__


def test_a_crash_beside_the_fault_handler_of_pytest(kernels: Any, line_of: Any) -> None:
    with pytest.raises(ascc.KernelError) as caught:
        kernels.crash[1](None)
    assert [(report.rule, report.line) for report in caught.value.reports] == [("crash", line_of("crashes"))]
    kernels.crash[1](np.zeros(1, np.int32))


def test_threads_launch_at_once(kernels: Any) -> None:
    shared = np.arange(128, dtype=np.uint8)

    def fails(blocks: int) -> bool:
        try:
            kernels.copy[blocks](shared, np.zeros(64, np.uint8), 32)
        except ascc.KernelError:
            return True
        return False

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(fails, [2, 3] * 50)) == [False, True] * 50


def test_a_handled_error_is_silent_and_the_options_hold(kernels: Any, tmp_path: Path) -> None:
    child = start("""
try:
    kernels.poke[1](x, 64)
except ascc.KernelError:
    print("handled")
kernels.narrow[1](x, 257)
kernels.copy[1](x, x, 32)
""", f"disable=narrowing:halt_on_error=1:sarif={tmp_path}/log:trace={tmp_path}/trace")
    assert (child.communicate()[0], child.returncode) == ("handled\n", 0)
    results = json.loads((tmp_path / "log").read_text())["runs"][0]["results"]
    assert [result["ruleId"] for result in results] == ["ascc-bounds"]
    assert "DataCopy" in (tmp_path / "trace").read_text()


def test_a_wrong_option_is_an_exception(kernels: Any) -> None:
    assert "ValueError: ASCC_OPTIONS: there is no option 'chekcs'" in start("", "chekcs=0").communicate()[0]


@pytest.mark.parametrize("options", ["", "checks=0"])
def test_ctrl_c_ends_a_loop_that_calls_nothing(kernels: Any, options: str) -> None:
    child = start("""
try:
    kernels.spin[4](np.zeros(32, np.uint64), 2)
except KeyboardInterrupt:
    kernels.poke[1](x, 0)
    print("interrupted", x[0])
""", options)
    try:
        assert child.stdout and "spinning" in child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert child.communicate(timeout=60)[0].endswith("interrupted 7\n") and child.returncode == 0
    finally:
        child.kill()
