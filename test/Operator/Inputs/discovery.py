"""discovery.py DRIVER: headers, libraries, tiling structs and products that are found in a repository."""

import json

from repository import Repository, definition, main

# It is right only if the header that it finds says that Length is 8.
KERNEL = """#include "kernel_operator.h"
#include "{}"
static_assert(Length == 8);
__global__ __aicore__ void copy(GM_ADDR x) {{ *x = Length; }}"""
RIGHT, WRONG = "constexpr int Length = 8;", "constexpr int Length = 9;"
PLAIN = "__global__ __aicore__ void plain(__gm__ int *x) { *x = 1; }"
THREADS = """#include "simt_api/asc_simt.h"
__simt_vf__ inline void number(__gm__ int *x) { x[threadIdx.x] = 1; }
__global__ __vector__ void threads(__gm__ int *x) { asc_vf_call<number>(dim3(32), x); }"""


class Headers(Repository):
    def setUp(self):
        super().setUp()
        self.write("src/copy/copy.asc", KERNEL.format("sizes/length.h"))
        self.write("one/sizes/length.h", WRONG)
        self.write("two words/sizes/length.h", RIGHT)

    def test_cmake_names_the_folder(self):
        for text in [
            'file(GLOB_RECURSE ALL src/*.asc)\nadd_library(other x.asc)\nadd_library(k ${ALL})\n'
            'target_include_directories(other PRIVATE one)\ntarget_include_directories(k PRIVATE "two words")',
            'add_library(sizes INTERFACE)\nadd_library(all::sizes ALIAS sizes)\nadd_executable(k src/copy/copy.asc)\n'
            'target_include_directories(sizes PRIVATE one INTERFACE "$<BUILD_INTERFACE:${CMAKE_SOURCE_DIR}/two words>")'
            '\ntarget_link_libraries(k all::sizes)',
            'get_filename_component(TOP one/.. ABSOLUTE)\ninclude_directories(${TOOLKIT}/include "${TOP}/two words")',
        ]:
            with self.subTest(text):
                self.write("CMakeLists.txt", "project(all)\n" + text)
                self.check(0)

    def test_a_compile_command_names_the_folder_and_product(self):
        self.write("toolkit/kernel_operator.h", "#error the vendor's")
        self.write("out/compile_commands.json", json.dumps([{
            "directory": str(self.root / "out"), "file": "../src/copy/copy.asc",
            "command": "bisheng -I../toolkit -I '../two words' --cce-aicore-arch=dav-c310-vec -c ../src/copy/copy.asc"}]))
        self.assertRegex(self.check(0, "-p", "out"), "copy.asc +3510")
        self.write("out/compile_commands.json", '[{"directory": ')
        self.assertIn("compile_commands.json: it is not valid JSON", self.check(2, "-p", "out"))

    def test_the_only_or_nearest_file_is_meant(self):
        self.assertIn("2 files of the repository have that name", self.check(3))
        self.write("src/include/sizes/length.h", RIGHT)
        self.write("src/copy/tests/sizes/length.h", WRONG)
        self.check(0)
        self.write("src/copy/copy.asc", KERNEL.format("../two words/sizes/length.h"))
        self.check(0)

    def test_a_library_is_named_until_it_is_fetched(self):
        self.write("src/copy/copy.asc", KERNEL.format("tiles/length.h"))
        self.write("CMakeLists.txt", "project(all)\nFetchContent_Declare(tiles GIT_REPOSITORY tiles.git)")
        self.assertIn("--with=path/to/tiles", self.check(3))
        for name in ["CMakeCache.txt", "CMakeFiles/log"]:
            self.write("out/" + name, "")
        self.write("out/_deps/tiles-src/include/tiles/length.h", RIGHT)
        self.check(0)

    def test_a_submodule_is_used_and_not_checked(self):
        self.write("src/copy/copy.asc", KERNEL.format("tiles/length.h"))
        self.write(".gitmodules", '[submodule "tiles"]\r\n\tpath = vendor/tiles\r\n')
        self.assertIn("--with=path/to/tiles", self.check(3))
        self.write("vendor/tiles/include/tiles/length.h", RIGHT)
        self.write("vendor/tiles/example.asc", PLAIN + " wrong")
        self.assertIn("vendor/tiles: left out", self.check(0))


class Tiling(Repository):
    def test_a_sibling_defines_the_struct(self):
        struct = "BEGIN_TILING_DATA_DEF(Shared) TILING_DATA_FIELD_DEF(int, {}) END_TILING_DATA_DEF;\n"
        self.write("grad/op_host/grad_def.cpp", definition("Grad"))
        self.write("grad/op_kernel/grad.cpp",
                   "__global__ __aicore__ void grad(GM_ADDR x, GM_ADDR t) { GET_TILING_DATA(d, t); *x = d.rows; }")
        self.write("grad/tests/tiling.h", struct.format("old") + "REGISTER_TILING_DATA_CLASS(Grad, Shared)")
        self.check(3)
        self.write("forward/op_host/parts.h", struct.format("rows"))
        self.write("forward/op_host/tiling.h", '#include "parts.h"\nREGISTER_TILING_DATA_CLASS(Grad, Shared)')
        self.check(0)


class Products(Repository):
    def products(self, cmake, *flags):
        self.write("sample/CMakeLists.txt", cmake)
        return next(line.split()[2] for line in self.check(0, *flags).splitlines() if line.startswith("clean"))

    def test_guards(self):
        self.write("sample/main.asc", PLAIN)
        target = "add_executable(k main.asc)\ntarget_compile_options(k PRIVATE --npu-arch=${CHIP})\n"
        for cmake, expected in [
            ('set(FOR dav-3510 dav-2002)\nif(NOT "${CHIP}" IN_LIST FOR)\nreturn()\nendif()\n' + target, "3510,2002"),
            ('set(CHIP dav-2201 CACHE STRING "")\nif(CHIP STREQUAL "dav-3510")\n' + target + "endif()", "3510"),
            ('set(CHIP dav-3510 CACHE STRING "")\n' + target, "3510"),
            ('string(TOLOWER "${SOC}" low)\nif(NOT (low MATCHES "^ascend310p" OR FALSE))\n'
             'message(FATAL_ERROR no)\nendif()\n' + target, "2002"),
            ('if(CHIP STREQUAL dav-3510)\nset(NEW ON)\nelse()\nset(NEW OFF)\nendif()\nif(NEW)\n' + target + "endif()",
             "3510"),
        ]:
            with self.subTest(cmake):
                self.assertEqual(self.products(cmake), expected)
        self.assertIn("it is not built for dav-2201", self.check(3, "--npu-arch=dav-2201"))

    def test_without_a_name_each_is_tried(self):
        self.write("a.asc", PLAIN)
        self.write("b.asc", THREADS)
        output = self.check(0)
        self.assertRegex(output, "a.asc +2201 .*no product is named")
        self.assertRegex(output, "b.asc +3510 .*no product is named")
        self.assertIn("[ascc-arch-support]", self.check(1, "--npu-arch=dav-2201"))

    def test_an_operator_lists_them_in_a_constant(self):
        self.write("plain/op_kernel/plain.cpp", PLAIN)
        self.write("plain/op_host/plain_def.cpp", 'const std::vector<std::string> All = {"ascend310p", "ascend950"};\n' +
                   definition("Plain", "chip.c_str()").replace("this->", "for (auto &chip : All) this->"))
        self.assertRegex(self.check(0), "plain.cpp +2002,3510")


class Frameworks(Repository):
    def test_kernels_are_checked_without_pytorch(self):
        self.write("clear.cpp", """#include <torch/all.h>
#include "kernel_operator.h"
namespace mine {
TORCH_LIBRARY(mine, m) { m.def("clear(Tensor x) -> Tensor"); }
template <typename T> __global__ __aicore__ void clear(GM_ADDR x) {
  AscendC::TPipe pipe;
  AscendC::TBuf<> buffer;
  pipe.InitBuffer(buffer, BYTES);
  AscendC::Duplicate(buffer.Get<T>(), T(0), 64);
}
template <typename T> void launch(const at::Tensor &x) { clear<T><<<1, nullptr, 0>>>((GM_ADDR)x.data_ptr()); }
torch::Tensor call(torch::Tensor x) {
  AT_DISPATCH_SWITCH(x.scalar_type(), "clear", AT_DISPATCH_CASE(at::kHalf, [&] {
    using scalar_t = half;
    launch<scalar_t>(x);
  }) AT_DISPATCH_CASE(at::kFloat, [&] { launch<scalar_t>(x); }));
  return x;
}
void twice() { call({}), call({}); }
}""")
        self.assertRegex(self.check(0, "-DBYTES=256"), "clear.cpp +2201 +2 .*its host code needs PyTorch")
        self.assertRegex(self.check(1, "-DBYTES=128"), r"clear.cpp:9:3: error: .*\[ascc-bounds\]")


main()
