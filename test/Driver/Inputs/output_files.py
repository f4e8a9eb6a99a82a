"""output_files.py DRIVER: SARIF from the compiler, from 'ascc check' and from a run, into every kind of file."""

import json
import os
import resource
import select
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Callable, Iterator
from pathlib import Path

DRIVER = sys.argv[1]
KERNEL = """\
#include "acl/acl.h"
__global__ __vector__ void idle() {}
int main() { aclrtSetDevice(0); idle<<<1>>>(); }
"""
Writer = Callable[..., subprocess.CompletedProcess[str]]


def limit_files() -> None:
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))


class Outputs(unittest.TestCase):
    def setUp(self) -> None:
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.log = self.root / "log"
        (self.root / "idle.asc").write_text(KERNEL)

    def writers(self) -> Iterator[Writer]:
        subprocess.run([DRIVER, "idle.asc", "-o", "idle"], cwd=self.root, check=True)
        for command in [[DRIVER, "-fsyntax-only", "idle.asc", "--sarif=log"],
                        [DRIVER, "check", "idle.asc", "--sarif=log"], ["env", "ASCC_OPTIONS=sarif=log", "./idle"]]:
            self.log.unlink(missing_ok=True)
            yield lambda before=None: subprocess.run(command, cwd=self.root, capture_output=True, text=True,
                                                     preexec_fn=before, timeout=300)

    def test_a_link_stays_and_its_file_keeps_its_mode(self) -> None:
        real = self.root / "real"
        for write in self.writers():
            real.write_text("old")
            real.chmod(0o640)
            self.log.symlink_to("real")
            self.assertEqual(write().returncode, 0)
            self.assertTrue(self.log.is_symlink())
            self.assertIn("runs", json.loads(real.read_text()))
            self.assertEqual(real.stat().st_mode & 0o777, 0o640)

    def test_a_pipe_stays(self) -> None:
        for write in self.writers():
            os.mkfifo(self.log)
            with open(os.open(self.log, os.O_RDONLY | os.O_NONBLOCK)) as pipe:
                self.assertEqual(write().returncode, 0)
                self.assertIn("runs", json.load(pipe))
            self.assertTrue(self.log.is_fifo())

    def test_a_failed_write_leaves_the_old_file(self) -> None:
        for write in self.writers():
            self.log.write_text("old")
            done = write(limit_files)
            self.assertEqual(done.returncode, 2)
            self.assertRegex(done.stderr, "ascc: error: cannot write '.*log': File too large")
            self.assertEqual(self.log.read_text(), "old")
            self.assertEqual(sorted(os.listdir(self.root)), ["idle", "idle.asc", "log"])

    def test_ending_the_check_ends_its_compiler(self) -> None:
        os.mkfifo(self.root / "slow.h")
        (self.root / "idle.asc").write_text(f'#include "slow.h"\n{KERNEL}')
        with subprocess.Popen([DRIVER, "check", "idle.asc"], cwd=self.root) as check:
            # This returns once the compiler reads the header, and has an error once it no longer does.
            with open(self.root / "slow.h", "w") as header:
                check.kill()
                events = select.poll()
                events.register(header, select.POLLERR)
                self.assertTrue(events.poll(300_000))


unittest.main(argv=sys.argv[:1])
