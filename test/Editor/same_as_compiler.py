"""For each test of the compiler's diagnostics, the editor gives the same reports, notes and fixes."""
# RUN: %python %s
# END.

import re
import unittest

from compare import from_compiler, from_editor
from project import INPUTS, Project

TESTS = INPUTS.parents[1]
# What the suite's substitutions mean to the driver.
FLAGS = {
    r"-Xclang \S+": "",
    r"%arch\((\d+)\)": r"--npu-arch=dav-\1",
    r"%no_auto_sync": "--cce-auto-sync=off",
    r"%simt": "--npu-arch=dav-3510 --enable-simt",
    r"%without\((.*?)\)": r"-Wno-ascc-\1",
}


def flags_of(arguments: str) -> list[str]:
    for pattern, flag in FLAGS.items():
        arguments = re.sub(pattern, flag, arguments)
    assert "%" not in arguments, f"add a row to FLAGS for '{arguments}'"
    return arguments.split()


class SameAsCompiler(Project):
    maxDiff = None

    def test_all(self) -> None:
        rules = set()
        runs = [(source, line) for source in sorted(TESTS.glob("*/*.asc"))
                for line in re.findall(r"RUN: %verify([^|&\\\n]*)$", source.read_text(), re.MULTILINE)]
        for number, (source, line) in enumerate(runs):
            # An editor shows the lines that are there, whatever they call themselves.
            if "\n#line" in source.read_text():
                continue
            flags = [*flags_of(line), f"-I{TESTS / 'Inputs'}", f"-I{source.parent}"]
            self.write(f"{number}/compile_flags.txt", "\n".join(flags))
            file = self.write(f"{number}/{source.name}", source.read_text())
            expected = from_compiler(file, flags)
            rules |= {report.rule for report in expected}
            with self.subTest(file=source.name, flags=line):
                self.assertEqual(from_editor(self.editor, file), expected)
        self.assertGreater(len(rules), 20)


unittest.main()
