"""projects.py DRIVER: kernels and settings in every spelling, and files that cannot be understood."""

from repository import Repository, main

HOST = """class Shift : public OpDef {
  explicit Shift(const char *name) : OpDef(name) { this->AICore().AddConfig("ascend910b"); }
};"""
# It is right only with automatic synchronisation.
BODY = """ void shift(GM_ADDR x) {
  AscendC::LocalTensor<int> row(AscendC::TPosition::VECCALC, 0, 8);
  AscendC::Duplicate(row, 1, 8);
  AscendC::Muls(row, row, 3, 8);
}"""
KERNEL = "__global__ __aicore__" + BODY
OFF = "--cce-auto-sync=off"
LIST = "scripts/kernel/binary_config/ascendc_config.json"


def options(flags: str) -> str:
    return f"add_ops_compile_options(OP_NAME Shift OPTIONS {flags})\n"


class Project(Repository):
    def setUp(self) -> None:
        super().setUp()
        self.write("shift/op_host/shift_def.cpp", HOST)
        self.write("shift/op_kernel/shift.cpp", KERNEL)

    def test_spellings_that_turn_synchronisation_off(self) -> None:
        self.write("CMakeLists.txt", f"project(all)\nset(ABOVE {OFF})")
        self.write("shift/flags.cmake", f"list(APPEND INCLUDED {OFF})")
        for text in [
            "\ufeff#[==[ ]] ( \" ]==]\r\nAdd_Ops_Compile_Options (OP_NAME Shift # (\r\n OPTIONS [[" + OFF + "]])",
            f'message("\\" (#")\n{options(OFF)}',
            'set(A "-Wall")\nset(A "${A} --cce-auto\\\n-sync=off")\nset(B A)\n' + options('"${${B}}"'),
            "include(${CMAKE_CURRENT_LIST_DIR}/flags.cmake)\n" + options("${INCLUDED}"),
            "function(add name)\nforeach(one IN LISTS ARGN)\n" + options("${one}") + "endforeach()\nendfunction()\n"
            "ADD(Shift -g ${ABOVE})",
            f"set(MANUAL OFF)\nfind_setting(MANUAL)\nif(MANUAL)\n{options(OFF)}endif()",
            "add_kernel_sources(COMPUTE_UNITS Ascend910B2 AUTO_SYNC Off)",
        ]:
            with self.subTest(text):
                self.write("shift/CMakeLists.txt", text)
                self.assertIn("[ascc-pipe-hazard]", self.check(1))

    def test_spellings_that_leave_it_on(self) -> None:
        for text in [
            f"#[[\n{options(OFF)}]]",
            f"if(FALSE)\n{options(OFF)}endif()\nfunction(unused)\n{options(OFF)}endfunction()",
            f"set(A {OFF})\nset(A -g)\n" + options("${A}"),
            f'function(add manual kind)\nif(manual OR kind STREQUAL "raw")\n{options(OFF)}endif()\nendfunction()\n'
            "add(OFF tensor)",
            options(f"{OFF} --cce-auto-sync=on"),
            f"add_ops_compile_options(OP_NAME Shift COMPUTE_UNIT Ascend910_93 OPTIONS {OFF})",
        ]:
            with self.subTest(text):
                self.write("shift/CMakeLists.txt", text)
                self.check(0)

    def test_chips_of_one_product_keep_their_own_flags(self) -> None:
        self.write("shift/op_host/shift_def.cpp",
                   HOST.replace(" }\n", 'AICore().AddConfig("ascend910_93"); AICore().AddConfig("kirinx90"); }\n'))
        self.write(LIST, '[{"name": "Shift", "auto_sync": {"ascend910_93": false}}]', "utf-8-sig")
        self.assertRegex(self.check(1), r"findings .* 2201 .*not checked for kirinx90")

    def test_a_file_that_is_not_understood_is_named(self) -> None:
        doubling = "set(A 12345678)\n" + "set(A ${A}${A})\n" * 40
        for name, text, encoding, cause in [
            ("shift/CMakeLists.txt", "\nset(A", "utf-8", ":2: 'set(' is never closed"),
            ("shift/CMakeLists.txt", options(OFF), "utf-16", ": it is in UTF-16"),
            ("shift/CMakeLists.txt", options("${FOUND}"), "utf-8", ":1: ascc cannot tell what '${FOUND}' is"),
            ("shift/CMakeLists.txt", f"tune({OFF})", "utf-8", ":1: ascc does not know what 'tune' does"),
            ("shift/CMakeLists.txt", "include(lost.cmake)", "utf-8", ":1: it includes 'lost.cmake'"),
            ("shift/CMakeLists.txt", doubling + "if(A)\n" * 5000 + "endif()\n" * 5000, "utf-8", "nested too deeply"),
            (LIST, "[" * 200000, "utf-8", ": it is nested too deeply"),
            (LIST, "[{]", "utf-8", ": it is not valid JSON"),
            ("other/op_kernel/other.cpp", KERNEL, "utf-16", "it cannot be read: it is in UTF-16"),
        ]:
            with self.subTest(cause):
                self.write(name, text, encoding)
                [line] = [line for line in self.check(3).splitlines() if cause in line]
                self.assertIn(name, line)
                (self.root / name).unlink()

    def test_kernels_that_are_hard_to_see(self) -> None:
        self.write("shift/CMakeCache.txt", "")
        self.write("shift/CMakeLists.txt", options("-DHEAD=__global__"))
        self.write("shift/op_kernel/shift.cpp", "HEAD __aicore__" + BODY)
        self.write("../elsewhere/op_kernel/linked.cpp", KERNEL)
        (self.root / "linked").symlink_to("../elsewhere")
        self.write("headers/head.h", "#define HEAD __global__ __aicore__")
        self.write("program/own.cpp", '#include "kernel_operator.h"\n#include <head.h>\nHEAD' + BODY)
        self.assertIn("3 kernels: 3 clean", self.check(0, "-Iheaders"))

    def test_what_was_proved(self) -> None:
        self.write("shift/op_kernel/shift.cpp", KERNEL.replace("row, 3", "row[*x], 3"))
        self.write("idle.asc", "__global__ __vector__ void idle() {}")
        table = self.check(0)
        self.assertRegex(table, r"shift.cpp +2201 +1 +1 +1\n")
        self.assertRegex(table, r"idle.asc +2201 +1 +0 +0 +it has no operation to check")
        self.assertNotIn("remark", table)
        self.assertRegex(self.check(0, "-Rascc"), r"shift.cpp:4:\d+: remark: Muls: .*left to run time: alignment")


main()
