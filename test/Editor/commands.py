"""Where a file's flags come from, and which files are left to stock clangd."""
# RUN: %python %s

import subprocess
import unittest

from lsp import Client
from project import FILL, QUEUE, Project, brief

SIMT = """\
#include "simt_api/asc_simt.h"
__global__ void number(int *out) { out[threadIdx.x] = SCALE; }
"""

PLAIN = """\
#include <vector>
// Not for an __aicore__.
int half, block_idx;
__attribute__((address_space(5))) float *pointer;
int broken() { return missing; }
"""


class Commands(Project):
    def test_a_compiler_that_is_not_installed(self) -> None:
        vendors = "/opt/none/bisheng --npu-arch=dav-3510 --enable-simt -dc --cce-simd-vf-fusion=true -DSCALE=2"
        self.set_commands({"simt.asc": vendors, "simt.cpp": f"{vendors} -x asc", "host.cpp": vendors})
        for name in ["simt.asc", "simt.cpp", "simt.h", "unlisted.asc"]:
            self.open_clean(name, SIMT)
        self.open_clean("host.cpp", "#include <acl/acl.h>\nint half = aclInit(nullptr);\n")

    def test_compile_flags(self) -> None:
        self.write("compile_flags.txt", "-x\nasc\n--npu-arch=dav-3510\n--enable-simt\n-DSCALE=2\n")
        for name in ["simt.asc", "simt.cpp"]:
            self.open_clean(name, SIMT)
        self.open_clean("host.cpp", "int half = SCALE;\n")

    def test_the_plugins_own_flags(self) -> None:
        self.set_commands({"simt.cpp": "clang++ -fplugin=libascc.so -fplugin-arg-ascc-arch=dav-3510 "
                           "-fplugin-arg-ascc-simt -DSCALE=2"})
        self.open_clean("simt.cpp", SIMT)

    def test_a_command_borrowed_from_c(self) -> None:
        self.set_commands({"main.c": "cc -std=c11"})
        self.open_clean("fill.asc", FILL)

    def test_rules_can_be_turned_off(self) -> None:
        self.set_commands({"fill.asc": "ascc -Wno-ascc-alignment"})
        self.open_clean("fill.asc", FILL.replace("+ 128", "+ 1"))

    def test_a_wrong_flag_is_shown(self) -> None:
        self.set_commands({"fill.asc": "bisheng --npu-arch=dav-9"})
        [found] = self.editor.show(self.write("fill.asc", FILL))
        self.assertIn("unknown --npu-arch 'dav-9'", found["message"])

    def test_a_wrong_flag_leaves_the_others_in_force(self) -> None:
        self.set_commands({"simt.asc": "bisheng --enable-simt --npu-arch=dav-3510 --run-mode=gpu -DSCALE=2"})
        [found] = self.editor.show(self.write("simt.asc", SIMT))
        self.assertIn("not 'gpu'", found["message"])

    def test_a_toolkits_headers_can_be_taken_out(self) -> None:
        self.write("toolkit/kernel_operator.h", "#error this is not ascc's header\n")
        self.write("below/.clangd", f"CompileFlags: {{Remove: ['-I{self.root}/tool*']}}\n")
        self.set_commands({"below/queue.asc": f"bisheng '-I{self.root}/toolkit'"})
        self.open_clean("below/queue.asc", QUEUE)

    def test_flags_from_a_clangd_file(self) -> None:
        self.write("simt/.clangd", "CompileFlags: {Add: [--npu-arch=dav-3510, --enable-simt, -DSCALE=2]}\n")
        self.open_clean("simt/simt.asc", SIMT)

    def test_plain_files_are_as_in_stock_clangd(self) -> None:
        self.set_commands({"fill.asc": "bisheng --npu-arch=dav-2201", "plain.cpp": "c++"})
        self.open_clean("fill.asc", FILL)
        with Client("clangd", self.root) as stock:
            for name in ["plain.cpp", "plain.h"]:
                file = self.write(name, PLAIN)
                found = self.editor.show(file)
                self.assertIn((5, "undeclared_var_use"), brief(found))
                self.assertEqual(found, stock.show(file))
                self.assertEqual(self.editor.ask("hover", file, "^pointer"), stock.ask("hover", file, "^pointer"))

    def test_clangds_own_options(self) -> None:
        self.assertIn(b"clangd version 22.", subprocess.check_output(["ascc-clangd", "--version"]))
        file = self.write("fill.asc", FILL.replace("+ 128", "+ 1"))
        done = subprocess.run(["ascc-clangd", f"--check={file}", "--check-locations=0"], capture_output=True, text=True)
        self.assertNotEqual(done.returncode, 0)
        self.assertIn("Line 11: [ascc-alignment]", done.stderr)


unittest.main()
