"""team.py DRIVER: what a team needs to keep 'ascc check' in its CI."""

import json
import shutil

from repository import Repository, definition, main

HEAD = """#include "../../common/sizes.h"
using namespace AscendC;
extern "C" __global__ __aicore__ void clear(GM_ADDR x) {
  TPipe pipe;
  TBuf<> a;
  pipe.InitBuffer(a, Bytes);
"""
FAULT = "  Duplicate(a.Get<float>(), 0.0f, 72);\n"
KERNEL = "clear/op_kernel/clear.cpp"
# It needs a flag between the two copies.
HAZARD = """#include "c_api/asc_simd.h"
// 搬运
__global__ __vector__ void move(__gm__ float *x, __gm__ float *y) {
  __ubuf__ float row[64];
  asc_copy_gm2ub(row, x, 256);
  asc_copy_ub2gm(y, row, 256);
}
"""


class Team(Repository):
    def setUp(self):
        super().setUp()
        self.write("common/sizes.h", "constexpr int Bytes = 256;")
        self.write("clear/op_host/clear_def.cpp", definition("Clear"))
        self.write(KERNEL, HEAD + FAULT + "}")

    def add_correct_operator(self):
        self.write("keep/op_host/keep_def.cpp", definition("Keep"))
        self.write("keep/op_kernel/keep.cpp", "__global__ __aicore__ void keep(GM_ADDR x) { *x = 1; }")

    def test_baseline_follows_a_finding_and_hides_no_other(self):
        self.assertRegex(self.check(0, "--write-baseline=known.json"), "known +clear/op_kernel")
        self.write(KERNEL, "// Moved.\r\n" + HEAD + FAULT.replace(", ", ", /* and formatted */\n    ") + "}")
        self.root = self.root.rename(self.scratch / "elsewhere")
        self.ascc(0, "check", "op_kernel", "--baseline=../known.json", folder="clear")
        self.write(KERNEL, HEAD + FAULT + FAULT + "}")
        output = self.check(1, "--baseline=known.json")
        self.assertIn("clear.cpp:8:3: error", output)
        self.assertNotIn("clear.cpp:7:3: error", output)

    def test_a_baseline_of_version_1_is_read(self):
        finding = {"file": KERNEL, "kernel": KERNEL, "rule": "bounds", "level": "error", "function": "clear",
                   "statement": "Duplicate(a.Get<float>(),0.0f,72);"}
        for change, status in [({}, 0), ({"function": "other"}, 1), ({"level": "warning"}, 1)]:
            self.write("known.json", "\ufeff" + json.dumps({"version": 1, "findings": [{**finding, **change}]}))
            self.check(status, "--baseline=known.json")

    def test_bad_baselines_are_refused(self):
        for text, cause in [('{"version": 2}', "version 2"), ("<<<<<<< HEAD", "not valid JSON"), ("[]", "no baseline"),
                            ('{"version": 1, "findings": [{}]}', "no baseline")]:
            self.write("known.json", text)
            self.assertIn(cause, self.check(2, "--baseline=known.json"))
        self.assertIn("absent.json", self.check(2, "--baseline=absent.json"))

    def test_writing_a_baseline_keeps_what_was_not_checked(self):
        self.add_correct_operator()
        self.check(0, "--write-baseline=known.json")
        before = self.read("known.json")
        self.ascc(0, "check", "keep", "--write-baseline=known.json")
        self.assertEqual(self.read("known.json"), before)
        self.write("common/sizes.h", "constexpr int Bytes = 512;")
        self.check(0, "--write-baseline=known.json")
        self.assertEqual(json.loads(self.read("known.json")), {"version": 1, "findings": []})

    def test_changed_files(self):
        self.add_correct_operator()
        self.write("README.md", "")
        self.write("common/unused.h", "")
        for path in ["common/sizes.h", "clear/op_host/clear_def.cpp"]:
            self.assertNotIn("keep.cpp", self.ascc(1, "check", path, "README.md"))
        self.assertIn("passed over", self.ascc(0, "check", "README.md", "common/unused.h"))
        self.ascc(2, "check", "common/misspelt.h", "README.md")

    def test_shards_take_each_kernel_once(self):
        self.add_correct_operator()
        self.assertNotIn("keep.cpp", self.check(1, "--shard=1/3"))
        self.assertIn("keep.cpp", self.check(0, "--shard=2/3"))
        self.assertIn("no kernel", self.check(0, "--shard=3/3"))
        for wrong in ["0/3", "4/3", "1", "1/0"]:
            self.check(2, "--shard=" + wrong)

    def test_configuration(self):
        for text, status in [("", 1), ("rules:\n  bounds: off", 0), ("\ufeffrules: {bounds: warning}\r\n", 0),
                             ("rules: {bounds: warning}\nfail-on-warnings: true", 1),
                             ("exclude: [op_kernel]", 0), ("exclude: ['c*/op_kernel/']", 0), ("exclude: [lear]", 1)]:
            with self.subTest(text):
                self.write(".ascc.yaml", text)
                self.ascc(status, "check", "op_kernel", folder="clear")
        self.write(".ascc.yaml", "rules: {bounds: off}")
        self.check(1, "-Wascc-bounds")
        for text, cause in [("rule: {}", ":1: unknown key 'rule'"), ("rules: {bonds: off}", "no rule 'bonds'"),
                            ("include: [gone]", "no folder 'gone'"), ("rules: [", ".ascc.yaml:1"), ("[" * 9999, "brackets")]:
            self.write(".ascc.yaml", text)
            self.assertIn(cause, self.check(2))

    def test_configuration_names_folders(self):
        self.write(KERNEL, '#include "tiles.h"\n#include "own.h"\n__global__ __aicore__ void clear(GM_ADDR x) { *x = N; }')
        self.write("../tiles/include/tiles.h", "")
        self.write("../own/own.h", "")
        self.write(".ascc.yaml", "libraries: [../tiles]\ninclude: [../own]\ndefine: [N=1]")
        self.ascc(0, "check", ".", folder="clear")

    def test_the_cache_sees_every_change(self):
        def is_cached(status, *flags):
            return "from the cache" in self.check(status, "-v", "--cache-dir=../cache", *flags)

        first = self.check(1, "--cache-dir=../cache")
        self.assertEqual(self.check(1, "--cache-dir=../cache"), first)
        self.assertTrue(is_cached(1))
        self.assertFalse(is_cached(1, "--no-cache"))
        self.assertFalse(is_cached(0, "-Wno-ascc-bounds"))
        for name, text, status in [
            ("common/sizes.h", '#if __has_include("more.h")\n#define Bytes 256\n#else\n#define Bytes 512\n#endif', 0),
            ("common/more.h", "", 1),
            ("clear/op_host/clear_def.cpp", definition("Clear", '"ascend950"'), 1),
            ("clear/CMakeLists.txt", "add_ops_compile_options(OP_NAME Clear OPTIONS -DBytes=256)", 1),
        ]:
            self.write(name, text)
            self.assertFalse(is_cached(status), name)
        for entry in (self.scratch / "cache").iterdir():
            entry.write_bytes(entry.read_bytes().replace(b"error", b"note_"))
        self.assertFalse(is_cached(1))
        self.write("common/sizes.h", '#define NAME "more.h"\n#include NAME')
        self.assertFalse(is_cached(1) or is_cached(1))
        self.assertIn("cannot make", self.check(2, "--cache-dir=CMakeLists.txt"))

    def test_reports_for_github_and_gitlab(self):
        def report():
            self.ascc(1, "check", ".", "--sarif=../a.sarif", "--code-quality=../a.json", folder="clear")
            return json.loads(self.read("a.sarif"))["runs"][0], json.loads(self.read("a.json"))

        run, [issue] = report()
        [result] = run["results"]
        self.assertEqual(result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"], KERNEL)
        self.assertIn(run["tool"]["driver"]["version"], self.ascc(0, "--version"))
        [rule] = [rule for rule in run["tool"]["driver"]["rules"] if rule["id"] == result["ruleId"]]
        self.assertEqual(rule["help"]["markdown"], self.ascc(0, "explain", "ascc-bounds"))
        self.assertTrue(rule["help"]["markdown"].startswith("# bounds") and rule["help"]["text"])
        self.assertEqual((issue["check_name"], issue["severity"]), ("ascc-bounds", "major"))
        self.assertEqual(issue["location"], {"path": KERNEL, "lines": {"begin": 7}})

        self.write(KERNEL, "\n" + HEAD + FAULT + FAULT + "}")
        run, [moved, new] = report()
        self.assertEqual(run["results"][0]["partialFingerprints"], result["partialFingerprints"])
        self.assertEqual(moved["fingerprint"], issue["fingerprint"])
        self.assertNotEqual(new["fingerprint"], issue["fingerprint"])
        self.assertIn("no rule", self.ascc(1, "explain", "../README"))

    def test_fixes_change_nothing_else(self):
        shutil.rmtree(self.root / "clear")
        text = HAZARD.replace("\n", "\r\n")
        self.write("move.asc", text, "gbk")
        self.check(1, "--npu-arch=dav-2201", "--fail-on-warnings")
        self.assertIn("move.asc: applied 1 fix", self.check(0, "--npu-arch=dav-2201", "--fail-on-warnings", "--fix"))
        lines = (self.root / "move.asc").read_bytes().decode("gbk").split("\r\n")
        self.assertEqual([line for line in lines if "asc_sync" not in line], text.split("\r\n"))
        self.assertNotIn("applied", self.check(0, "--npu-arch=dav-2201", "--fix"))


main()
