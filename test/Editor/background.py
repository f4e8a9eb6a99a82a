"""The analysis has a process of its own. These tests stop it, to stand for one that takes long."""
# RUN: %python %s

import os
import signal
import subprocess
import unittest
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lsp import STILL_RUNNING, Client, wait_until
from project import FILL, Project, brief

MISALIGNED = FILL.replace("+ 128", "+ 1")
FINDING, NOTICE = (11, "ascc-alignment"), (1, "ascc-not-analysed")


def has_ended(process: int) -> bool:
    try:
        return ") Z " in Path(f"/proc/{process}/stat").read_text()
    except (FileNotFoundError, ProcessLookupError):
        return True


class Background(Project):
    @contextmanager
    def slow_analysis(self) -> Iterator[None]:
        _, analysis = self.editor.servers()
        os.kill(analysis, signal.SIGSTOP)
        yield
        os.kill(analysis, signal.SIGCONT)

    def test_errors_and_hovers_do_not_wait(self) -> None:
        file = self.open_clean("fill.asc", FILL)
        with self.slow_analysis():
            self.editor.type(file, MISALIGNED.replace("out[0]", "missing[0]"))
            self.assertEqual(brief(self.editor.next_diagnostics(file)), [(12, "undeclared_var_use"), NOTICE])
            self.assertIn("asc_fill_l0b", self.editor.ask("hover", file, "asc_fill^_l0b")["contents"]["value"])
        self.assertEqual(brief(self.editor.next_diagnostics(file)), [(12, "undeclared_var_use"), FINDING])

    def test_a_file_that_is_not_analysed_yet_does_not_look_clean(self) -> None:
        for number, flags in enumerate(["", "-w", "-Werror"]):
            self.write(f"{number}/compile_flags.txt", flags)
            file = self.write(f"{number}/fill.asc", MISALIGNED)
            with self.slow_analysis():
                self.editor.type(file)
                [notice] = self.editor.next_diagnostics(file)
                self.assertEqual((notice["message"], notice["severity"]), (STILL_RUNNING, 3))
            self.assertEqual(brief(self.editor.next_diagnostics(file)), [FINDING])

    def test_a_mended_error_goes_away_meanwhile(self) -> None:
        file = self.write("fill.asc", MISALIGNED.replace("out[0]", "missing[0]"))
        self.editor.show(file)
        with self.slow_analysis():
            self.editor.type(file, MISALIGNED)
            self.assertEqual(brief(self.editor.next_diagnostics(file)), [NOTICE])
        self.assertEqual(brief(self.editor.next_diagnostics(file)), [FINDING])

    def test_findings_stay_until_there_are_new_ones(self) -> None:
        file, other = self.write("fill.asc", MISALIGNED), self.write("other.asc", FILL)
        self.editor.show(file)
        with self.slow_analysis():
            self.editor.type(file, MISALIGNED.replace("__global__", "\n__global__"))
            self.editor.ask("documentSymbol", file)
            # This file's wait begins later, so the first one's is over too.
            self.editor.type(other)
            self.assertEqual(brief(self.editor.next_diagnostics(other)), [NOTICE])
            self.assertNotIn(self.editor.versions[file], self.editor.published)
        self.assertEqual(brief(self.editor.next_diagnostics(file)), [(12, "ascc-alignment")])

    def test_an_edit_that_is_undone_before_the_analysis_sees_it(self) -> None:
        file = self.write("fill.asc", MISALIGNED)
        self.editor.show(file)
        with self.slow_analysis():
            for text in [MISALIGNED + "oops", MISALIGNED]:
                self.editor.type(file, text, may_be_skipped=True)
                self.assertIn(NOTICE, brief(self.editor.next_diagnostics(file)))
        self.assertEqual(brief(self.editor.next_diagnostics(file)), [FINDING])

    def test_a_saved_header_is_analysed_anew(self) -> None:
        header = self.write("offset.h", "#define OFFSET 128\n")
        file = self.open_clean("fill.asc", '#include "offset.h"\n' + FILL.replace("+ 128", "+ OFFSET"))
        self.write("offset.h", "#define OFFSET 1\n")
        self.editor.notify("textDocument/didSave", {"textDocument": {"uri": header.as_uri()}})
        wait_until(lambda: brief(self.editor.next_diagnostics(file)) == [(12, "ascc-alignment")])

    def test_plain_files_do_not_wait(self) -> None:
        with self.slow_analysis():
            self.editor.type(file := self.write("plain.cpp", "int a = b;\n"))
            self.assertEqual(brief(self.editor.next_diagnostics(file)), [(1, "undeclared_var_use")])

    def test_the_end_of_the_analysis_server_is_shown(self) -> None:
        file = self.write("fill.asc", MISALIGNED)
        [found] = self.editor.show(file)
        os.kill(self.editor.servers()[1], signal.SIGKILL)
        self.assertEqual(self.editor.ask("codeAction", file, range=found["range"],
                                         context={"diagnostics": [found], "only": ["quickfix"]}), [])
        [notice] = self.editor.show(file, FILL)
        self.assertEqual((brief([notice]), notice["severity"]), ([NOTICE], 2))
        self.assertIn("restart ascc-clangd", notice["message"])

    def test_no_process_is_left_behind(self) -> None:
        for ending, status in [("input", 1), ("main server", 128 + signal.SIGKILL), ("itself", -signal.SIGKILL)]:
            editor = Client("ascc-clangd", self.root)
            with self.subTest(ending), editor.process:
                servers = editor.servers()
                if ending == "input":
                    editor.process.stdin.close()
                else:
                    os.kill(servers[0] if ending == "main server" else editor.process.pid, signal.SIGKILL)
                self.assertEqual(editor.process.wait(), status)
                wait_until(lambda servers=servers: all(map(has_ended, servers)))
                editor.reader.join()

    def test_an_unknown_option_is_refused_once(self) -> None:
        done = subprocess.run(["ascc-clangd", "--no-such"], input="", capture_output=True, text=True)
        self.assertEqual((done.returncode, done.stderr.count("Unknown command line argument")), (1, 1))


unittest.main()
