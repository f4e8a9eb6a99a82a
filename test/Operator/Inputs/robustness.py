"""robustness.py DRIVER REPOSITORY: the status and the SARIF of 'ascc check', and what it makes of bad input."""

import json
import os
import pty
import random
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from urllib.parse import unquote

DRIVER, REPOSITORY = sys.argv[1], Path(sys.argv[2])
SCALE = "math/scale"


class Check(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="算子 $a%20'"))).resolve()
        shutil.copytree(REPOSITORY, self.root, dirs_exist_ok=True)

    def check(self, status: int, *arguments: str) -> str:
        done = subprocess.run([DRIVER, "check", *arguments], cwd=self.root, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, timeout=300)
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout.decode()

    def test_the_status(self) -> None:
        self.check(0, "flat")
        self.check(1, "flat", "gaps/high", "-DFAULTY", "--allow-unchecked")
        self.check(3, "flat", "gaps/high")
        self.check(0, "flat", "gaps/high", "--allow-unchecked")
        self.check(0, SCALE, "-DFAULTY", "-Wno-ascc-pipe-hazard")

    def test_wrong_commands(self) -> None:
        (self.root / "empty").mkdir()
        for arguments, message in [
            (list[str](), "which kernels?"),
            (["absent"], "cannot read 'absent'"),
            (["empty"], "found no kernel in 'empty'"),
            (["flat", "--fast"], "unknown option '--fast'"),
            (["flat", "-j0"], "takes a number from 1 on"),
            (["flat", "--tiling-key=x"], "not 'x'"),
            (["flat", "--timeout"], "needs a value"),
            (["flat", "--npu-arch=dav-9"], "unknown --npu-arch"),
            (["flat", "--sarif=absent/log"], "cannot write 'absent/log'"),
        ]:
            self.assertIn(message, self.check(2, *arguments))

    def test_sarif_has_the_findings_and_the_gaps(self) -> None:
        self.check(1, SCALE, "gaps/high", "gaps/outside", "-DFAULTY", "--sarif=log")
        [run] = json.loads((self.root / "log").read_text())["runs"]
        places = {result["ruleId"]: result["locations"][0]["physicalLocation"] for result in run["results"]}
        self.assertEqual(sorted(places), ["ascc-not-analysed", "ascc-not-modelled", "ascc-pipe-hazard"])
        self.assertLessEqual(set(places), {rule["id"] for rule in run["tool"]["driver"]["rules"]})
        hazard = places["ascc-pipe-hazard"]
        self.assertEqual(hazard["region"]["startLine"], 17)
        self.assertEqual(hazard["artifactLocation"], {"uri": f"{SCALE}/op_kernel/scale.h", "uriBaseId": "%SRCROOT%"})
        self.assertEqual(unquote(run["originalUriBaseIds"]["%SRCROOT%"]["uri"]), f"file://{self.root}/")

    def test_the_output_does_not_depend_on_the_workers(self) -> None:
        alone, together = (self.check(1, "custom", "flat", "-DFAULTY", jobs) for jobs in ["-j1", "-j5"])
        self.assertEqual(alone, together)

    def test_a_terminal_gets_a_progress_line(self) -> None:
        ours, theirs = pty.openpty()
        subprocess.run([DRIVER, "check", "flat"], cwd=self.root, stdout=subprocess.DEVNULL, stderr=theirs, check=True)
        self.assertIn(b"[0/1] kernels checked", os.read(ours, 1000))

    def test_one_kernel_does_not_stop_the_rest(self) -> None:
        kernel = "__global__ __aicore__ void kernel() {}\n"
        os.mkfifo(self.root / "pipe.h")
        (self.root / "crashes.asc").write_text(f"#pragma clang __debug crash\n{kernel}")
        (self.root / "hangs.asc").write_text(f'#include "pipe.h"\n{kernel}')
        self.assertRegex(self.check(3, "crashes.asc", "flat"), r"(?s)clean +flat.*not analysed .*compiler crashed")
        self.assertIn("took more than 1 s", self.check(3, "hangs.asc", "--timeout=1"))

    def test_loops_of_links_and_build_folders_are_left_out(self) -> None:
        (self.root / "flat/loop").symlink_to(".")
        shutil.copytree(self.root / "program", self.root / "flat/build")
        (self.root / "flat/build/CMakeCache.txt").touch()
        (self.root / "flat/build/CMakeLists.txt").unlink()
        (self.root / "flat/build/CMakeFiles").mkdir()
        self.assertRegex(self.check(0, "flat"), "(?s)flat/build: left out.*1 kernel: 1 clean")

    def test_files_as_they_are_saved(self) -> None:
        plain = self.check(1, SCALE, "-DFAULTY")
        for encoding in ["utf-8-sig", "gbk"]:
            for file in [*(REPOSITORY / SCALE).glob("op_*/*")]:
                text = (file.read_text() + "// 缩放\n").replace("\n", "\r\n")
                (self.root / file.relative_to(REPOSITORY)).write_bytes(text.encode(encoding))
            self.assertEqual(self.check(1, SCALE, "-DFAULTY"), plain)

    def test_damaged_project_files(self) -> None:
        generator = random.Random(1)
        files = [*REPOSITORY.glob("**/op_host/*"), *REPOSITORY.glob("*/**/CMakeLists.txt")]
        for _ in range(8):
            for file in files:
                text = file.read_text()
                cut = generator.randrange(len(text))
                damaged = text[:cut] + generator.choice(["", ")", "(", ",", '"']) + text[cut + generator.randrange(90):]
                (self.root / file.relative_to(REPOSITORY)).write_text(damaged)
            done = subprocess.run([DRIVER, "check", "--max-variants=1", SCALE, "custom/op_kernel/below", "program"],
                                  cwd=self.root, capture_output=True, text=True, timeout=300)
            self.assertIn("3 kernels: ", done.stdout, done.stderr)
            self.assertNotIn("crashed", done.stdout)


unittest.main(argv=sys.argv[:1])
