"""Reports in unsaved text, in headers, and as quick fixes."""
# RUN: %python %s

import unittest

from lsp import edited, offset_at
from project import FILL, Project, brief

HAZARD = """\
#include "c_api/asc_simd.h"
__global__ __vector__ void twice(__gm__ float *x) {
  __ubuf__ float a[64];
  asc_copy_gm2ub(a, x, 256);
  /* 加倍 */ int n = 64;
  asc_add(a, a, a, n);
}
"""

HELPER = """\
#pragma once
#include "c_api/asc_simd.h"
template <typename T> __aicore__ inline void clear(__ubuf__ T *to) {
  asc_duplicate(to, T(0), 8);
}
"""

CALLER = """\
#include "helper.h"
__global__ __vector__ void kernel() {
  __ubuf__ float a[64];
  clear(a + 8);
}
"""


class Diagnostics(Project):
    def test_they_follow_the_unsaved_text(self) -> None:
        file = self.open_clean("fill.asc", FILL)
        [found] = self.editor.show(file, FILL.replace("+ 128", "+ 1"))
        self.assertEqual((brief([found]), found["source"], found["severity"]), ([(11, "ascc-alignment")], "ascc", 1))
        self.assertNotIn("[ascc-", found["message"])
        self.assertEqual(brief(self.editor.show(file, FILL.replace("out[0]", "missing[0]"))),
                         [(12, "undeclared_var_use")])
        self.assertEqual(self.editor.show(file, FILL), [])

    def test_notes_and_quick_fixes_however_the_file_is_saved(self) -> None:
        forms = [HAZARD, "\ufeff" + HAZARD, HAZARD.replace("\n", "\r\n"), HAZARD.replace("  ", "\t")]
        for number, text in enumerate(forms):
            file = self.write(f"内核 {number}.asc", text)
            [found] = self.editor.show(file)
            self.assertEqual(found["code"], "ascc-pipe-hazard")
            self.assertEqual(offset_at(text, found["range"]["start"]), text.index("asc_add"))
            note = found["relatedInformation"][0]["location"]
            self.assertEqual(offset_at(text, note["range"]["start"]), text.index("asc_copy"))
            actions = self.editor.ask("codeAction", file, range=found["range"], context={"diagnostics": [found]})
            [fix] = [action for action in actions if action.get("kind") == "quickfix"]
            self.assertEqual(fix["diagnostics"][0]["message"], found["message"])
            self.assertEqual(self.editor.ask("codeAction", file, range=found["range"],
                                             context={"diagnostics": [found], "only": ["source"]}), [])
            [edits] = fix["edit"]["changes"].values()
            self.assertEqual(self.editor.show(file, edited(text, edits)), [])

    def test_a_path_through_a_header_shows_at_the_call(self) -> None:
        header = self.write("helper.h", HELPER)
        file = self.open_clean("kernel.asc", CALLER)
        [found] = self.editor.show(file, CALLER.replace("+ 8", "+ 1"))
        self.assertEqual(brief([found]), [(4, "ascc-alignment")])
        fault = found["relatedInformation"][0]["location"]
        self.assertEqual((fault["uri"], fault["range"]["start"]), (header.as_uri(), {"line": 3, "character": 2}))

    def test_faults_within_a_header_show_at_its_include(self) -> None:
        self.write("faulty.h", HAZARD + "void host();\n__aicore__ inline void device() { host(); }\n")
        self.assertCountEqual(brief(self.editor.show(self.write("kernel.asc", '\n#include "faulty.h"\n'))),
                              [(2, "ascc-pipe-hazard"), (2, "ascc-call-space")])

    def test_an_error_in_a_header_is_not_hidden(self) -> None:
        self.write("helper.h", HELPER + "__aicore__ inline void f(__gm__ float *x) { asc_duplicate(x, 0.f, 8); }\n")
        self.assertEqual(brief(self.editor.show(self.write("kernel.asc", CALLER))), [(1, "ascc-address-space")])

    def test_a_header_by_itself(self) -> None:
        self.open_clean("helper.h", HELPER)
        self.assertEqual(brief(self.editor.show(self.write("faulty.h", HAZARD))), [(6, "ascc-pipe-hazard")])
        self.open_clean("indirect.h", '#include "helper.h"\nusing Element = half;\n')

    def test_a_new_header_becomes_ascend_c(self) -> None:
        file = self.open_clean("new.h", "")
        self.assertEqual(brief(self.editor.show(file, HAZARD)), [(6, "ascc-pipe-hazard")])

    def test_only_a_header_asks_for_the_kind_of_core(self) -> None:
        self.write("part.h", "__aicore__ inline void part() {\n#ifdef __DAV_CUBE__\n"
                   "  __cb__ int tile[128];\n  tile[0] = 1;\n#endif\n}\n")
        file = self.write("kernel.asc", '#include "part.h"\n__global__ __mix__(1, 2) void kernel() { part(); }\n')
        self.assertEqual(brief(self.editor.show(file)), [(1, "ascc-scalar-access")])

    def test_either_kind_of_core_can_be_shown(self) -> None:
        text = ('#include "c_api/asc_simd.h"\n__global__ __mix__(1, 2) void kernel() {\n#ifdef __DAV_CUBE__\n'
                "  __cb__ int tile[256];\n  asc_fill_l0b(tile + 1, 0u, {0x10001});\n#else\n"
                "  __ubuf__ int tile[64];\n  asc_duplicate(tile + 1, 0, 8);\n#endif\n}\n")
        for kind, place, memory in [("cube", "b(^tile", "__cb__"), ("vector", "te(^tile", "__ubuf__")]:
            self.write(f"{kind}/compile_flags.txt", f"--show-core={kind}\n")
            file = self.write(f"{kind}/kernel.asc", text)
            self.assertCountEqual(brief(self.editor.show(file)), [(5, "ascc-alignment"), (8, "ascc-alignment")])
            self.assertIn(f"{memory} int", self.editor.ask("hover", file, place)["contents"]["value"])

    def test_clang_tidy_speaks_only_if_the_project_asks(self) -> None:
        text = "__aicore__ inline float ratio(int a, int b) { return 2.0f * (a / b); }\n"
        self.open_clean("quiet.asc", text)
        self.write("strict/.clang-tidy", "Checks: bugprone-integer-division\n")
        self.write("added/.clangd", "Diagnostics: {ClangTidy: {Add: bugprone-integer-division}}\n")
        for file in [self.write("strict/kernel.asc", text), self.write("added/kernel.asc", text),
                     self.write("plain.cpp", text.removeprefix("__aicore__"))]:
            self.assertEqual(brief(self.editor.show(file)), [(1, "bugprone-integer-division")])


unittest.main()
