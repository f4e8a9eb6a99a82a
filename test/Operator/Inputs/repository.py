"""A scratch repository, for tests of 'ascc check' that take the driver as their first argument."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

DRIVER = sys.argv[1]


def definition(name, chips='"ascend910b"'):
    return f"""class {name} : public OpDef {{
  explicit {name}(const char *name) : OpDef(name) {{ this->AICore().AddConfig({chips}); }}
}};"""


class Repository(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.root = self.scratch / "project"
        self.write("CMakeLists.txt", "project(all)")

    def write(self, name, text, encoding="utf-8"):
        (self.root / name).parent.mkdir(parents=True, exist_ok=True)
        (self.root / name).write_bytes(text.encode(encoding))

    def read(self, name):
        return (self.root / name).read_text("utf-8")

    def ascc(self, status, *arguments, folder="."):
        done = subprocess.run([DRIVER, *arguments], cwd=self.root / folder, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, text=True, errors="replace", timeout=300)
        self.assertEqual(done.returncode, status, done.stdout)
        return done.stdout

    def check(self, status, *flags):
        return self.ascc(status, "check", ".", *flags)


def main():
    unittest.main(argv=[sys.argv[0], *sys.argv[2:]])
