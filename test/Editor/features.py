"""Hover, completion, navigation and signature help, in kernels and across a launch."""
# RUN: %python %s

import unittest
from pathlib import Path

from lsp import edited, offset_at, wait_until
from project import FILL, QUEUE, Project


class Features(Project):
    def hover(self, file: Path, place: str) -> str:
        return " ".join(self.editor.ask("hover", file, place)["contents"]["value"].split())

    def completions(self, file: Path, place: str) -> list[str]:
        return [item["label"].strip() for item in self.editor.ask("completion", file, place)["items"]]

    def active_parameter(self, file: Path, place: str) -> str:
        answer = self.editor.ask("signatureHelp", file, place)
        signature = answer["signatures"][0]
        start, end = signature["parameters"][answer["activeParameter"]]["label"]
        return str(signature["label"][start:end])

    def test_types_read_as_they_are_written(self) -> None:
        file = self.open_clean("fill.asc", FILL)
        self.assertIn("Type: `__cb__ float *`", self.hover(file, "^second, 0u"))
        self.assertIn("// In clear __cb__ float tile[256]", self.hover(file, "^tile + 128"))
        self.assertIn("void clear(__gm__ float *out, uint32_t blocks)", self.hover(file, "^clear<<<"))

    def test_hints_show_nothing_that_the_plugin_added(self) -> None:
        file = self.open_clean("fill.asc", FILL)
        hints = [hint["label"][0]["value"] for hint in self.editor.ask("inlayHint", file)]
        self.assertEqual(hints, [": __cb__ float *", "dst:", "value:", "blocks:", "dynamicUb:", "out:", "blocks:"])

    def test_hover_describes_an_api(self) -> None:
        file = self.open_clean("fill.asc", FILL)
        self.assertRegex(self.hover(file, "^asc_fill_l0b"), r"L0B.*PIPE_MTE1.*512-byte.*Products: dav-2201$")
        file = self.open_clean("queue.asc", QUEUE)
        self.assertRegex(self.hover(file, "::^Add("), r"PIPE_V.*32-byte.*Products: dav-2201, dav-3510")
        self.assertRegex(self.hover(file, "::^DataCopy(x"), r"32-byte.*Products: dav-2201")
        self.assertIn("Products: ", self.hover(file, "in.^EnQue"))

    def test_hover_describes_a_function_of_registers(self) -> None:
        self.write("compile_flags.txt", "--npu-arch=dav-3510\n")
        file = self.open_clean("lanes.asc", """#include "kernel_operator.h"
__simd_callee__ void add(AscendC::Reg::RegTensor<float> &sum, AscendC::Reg::MaskReg &all) {
  AscendC::MicroAPI::Mula(sum, sum, sum, all);
}
""")
        self.assertRegex(self.hover(file, "^Mula"), r"rounded once.*former name of MulAddDst.*Products: dav-3510$")

    def test_hover_in_a_template_describes_the_overload_that_is_called(self) -> None:
        file = self.open_clean("copy.asc", """#include "kernel_operator.h"
using namespace AscendC;
template <typename T> __aicore__ void echo(GlobalTensor<T> &far, LocalTensor<T> &near) {
  DataCopy(near, far, 8);
  PipeBarrier<PIPE_ALL>();
  DataCopy(far, near, 8);
}
__aicore__ void use(GlobalTensor<float> &far, LocalTensor<float> &near) { echo(far, near); }
__aicore__ void use(GlobalTensor<int> &far, LocalTensor<int> &near) { echo(far, near); }
""")
        self.assertIn("PIPE_MTE2", self.hover(file, "^DataCopy(near"))
        self.assertIn("PIPE_MTE3", self.hover(file, "^DataCopy(far"))

    def test_a_namesake_of_an_api_has_no_products(self) -> None:
        file = self.open_clean("own.asc", "int Add(int a) { return a ? Add(a - 1) : 0; }")
        self.assertNotIn("Products", self.hover(file, "? ^Add"))

    def test_completion(self) -> None:
        file = self.open_clean("fill.asc", FILL)
        self.assertIn("blk_num", self.completions(file, "config.^repeat"))
        # Names from headers come from an index, which clangd builds in the background.
        wait_until(lambda: "asc_fill_l0b(…)" in self.completions(file, "asc_fill_l0^b"))
        self.assertIn("clear(__gm__ float *out, uint32_t blocks)", self.completions(file, "cle^ar<<<"))
        self.assertEqual(self.completions(file, "0, str^eam>>>")[0], "stream")
        in_launch = self.completions(file, ">>>(buf^fer")
        self.assertEqual(in_launch[0], "buffer")
        self.assertEqual([label for label in in_launch if "ascc::abi" in label], [])

    def test_signature_help(self) -> None:
        file = self.open_clean("fill.asc", FILL)
        self.assertEqual(self.active_parameter(file, "0u, ^config"), "const asc_fill_value_config &config")
        self.assertEqual(self.active_parameter(file, ">>>(^buffer"), "__gm__ float *out")
        self.assertEqual(self.active_parameter(file, ">>>(buffer, ^1"), "uint32_t blocks")
        self.assertEqual(self.active_parameter(file, "<<<^1"), "int64_t blocks")
        self.assertEqual(self.active_parameter(file, "<<<1, 0, ^stream"), "void *stream = nullptr")

    def test_definition(self) -> None:
        file = self.open_clean("fill.asc", FILL)
        [kernel] = self.editor.ask("definition", file, "^clear<<<")
        self.assertEqual(offset_at(FILL, kernel["range"]["start"]), FILL.index("clear("))
        [api] = self.editor.ask("definition", file, "^asc_fill_l0b")
        self.assertIn("/ascend/c_api/", api["uri"])

    def test_rename(self) -> None:
        file = self.open_clean("fill.asc", FILL)
        for old, place in [("clear", "^clear<<<"), ("blocks", "= ^blocks"), ("stream", "^stream>>>")]:
            changes = self.editor.ask("rename", file, place, newName="renamed")["changes"]
            [edits] = changes.values()
            self.assertEqual(edited(FILL, edits), FILL.replace(old, "renamed"))

    def test_the_index_reaches_files_that_are_not_open(self) -> None:
        (self.root / ".clangd").unlink()
        self.write("kernel.h", "__global__ __vector__ void zero(__gm__ int *out);\n")
        kernel = self.write("kernel.asc", '#include "kernel.h"\n'
                            "__global__ __vector__ void zero(__gm__ int *out) { *out = 0; }\n")
        text = '#include "kernel.h"\nvoid launch(int *out) { zero<<<1>>>(out); }\n'
        other = self.write("other.asc", text.replace("launch", "again"))
        self.set_commands({name: "bisheng --npu-arch=dav-2201" for name in ["kernel.asc", "other.asc", "main.asc"]})
        file = self.open_clean("main.asc", text)
        wait_until(lambda: self.editor.ask("definition", file, "^zero")[0]["uri"] == kernel.as_uri())
        wait_until(lambda: other.as_uri() in self.editor.ask("rename", file, "^zero", newName="none")["changes"])


unittest.main()
