"""The files of an operator project open with no configuration and no generated header."""
# RUN: %python %s %root/test/Operator/Inputs/repository.txt

import itertools
import shutil
import subprocess
import sys
import unittest

from lsp import wait_until
from project import Project, brief

SCALE = "math/scale/op_kernel"


class Operators(Project):
    def setUp(self) -> None:
        super().setUp()
        subprocess.run(["split-file", sys.argv[1], self.root / "repository"], check=True)
        self.root /= "repository"

    def test_each_file_is_clean(self) -> None:
        for name in [f"{SCALE}/scale.cpp", f"{SCALE}/scale.h", f"{SCALE}/scale_types.h",
                     "math/scale/tests/test_scale.cpp", "custom/op_kernel/tile.cpp",
                     "custom/op_kernel/below/entry.cpp", "flat/pick_kernel.cpp"]:
            self.assertEqual(self.editor.show(self.root / name), [], name)

    def test_host_code(self) -> None:
        self.write("math/scale/op_host/limit.h", "constexpr gert::TensorPlacement Place = gert::kOnHost;\n")
        self.write("common/inc/op_host/shared.h", '#include "log/log.h"\n')
        self.write(".git", "")
        text = '#include "op_host/shared.h"\n#include "limit.h"\nint size(gert::Shape s) { return s.GetDimNum(); }\n'
        self.write("math/scale/op_host/size.cpp", text)
        file = self.root / "math/scale/op_host/size.cpp"
        self.assertEqual(self.editor.show(file), [])
        self.assertEqual(brief(self.editor.show(file, text.replace("GetDimNum", "Flatten"))),
                         [(3, "ascc-not-modelled")])
        self.assertEqual(brief(self.editor.show(file, '#include "util/fp16.h"\n' + text)), [(1, "ascc-not-modelled")])

        self.write("base/include/util/fp16.h", "")
        self.write("math/with/.clangd", f"CompileFlags: {{Add: [--with={self.root}/base]}}\n")
        self.write("math/with/op_host/with.h", '#include "util/fp16.h"\n#include "graph/types.h"\nge::Format f();\n')
        self.assertEqual(self.editor.show(self.root / "math/with/op_host/with.h"), [])

    def test_a_fault_under_one_key(self) -> None:
        file = self.root / SCALE / "scale.cpp"
        wait = "AscendC::WaitFlag<AscendC::HardEvent::V_S>(0);"
        found = self.editor.show(file, file.read_text().replace("multiply(x, y, data, 1);", wait))
        self.assertEqual(brief(found), [(13, "ascc-flag-pairing")])
        self.assertEqual(self.editor.show(file, file.read_text()), [])

    def test_a_fault_in_a_template_kernel(self) -> None:
        file = self.root / "custom/op_kernel/tile.cpp"
        found = self.editor.show(file, file.read_text().replace("Duplicate(local,", "Duplicate(local[1],"))
        self.assertEqual(set(brief(found)), {(4, "ascc-alignment")})

    def test_the_users_flags_choose_the_variant(self) -> None:
        for name, flag, claim in [("scale.cpp", "--npu-arch=dav-3510", "__NPU_ARCH__ == 3510"),
                                  ("scale.h", "-DDTYPE_X=half", "ORIG_DTYPE_Y == DT_FLOAT16")]:
            self.write(f"math/{name}/.clangd", f"CompileFlags: {{Add: [{flag}]}}\n")
            shutil.copytree(self.root / "math/scale", self.root / "math" / name / "scale")
            file = self.root / "math" / name / "scale/op_kernel" / name
            self.assertEqual(self.editor.show(file, f"{file.read_text()}static_assert({claim});\n"), [])

    def test_the_hosts_struct_is_known(self) -> None:
        file = self.root / SCALE / "scale.h"
        text = file.read_text().replace("data.factors", "data.weights")
        [found] = self.editor.show(file, text)
        self.assertIn("No member named 'weights' in 'ScaleTilingData'", found["message"])
        host = self.root / "math/scale/op_host/scale_tiling.h"
        host.write_text(host.read_text().replace("factors", "weights") + "\n")
        edits = itertools.count(1)
        wait_until(lambda: self.editor.show(file, text + "\n" * next(edits)) == [])


unittest.main(argv=sys.argv[:1])
