"""The lit suite. docs/testing.md explains its substitutions."""
# flake8: noqa: F821 (lit provides 'config' and 'lit_config')

import os
import shlex
import sys

import lit.formats

through = lit_config.params.get("through", "driver")
level = lit_config.params.get("level", "O2")

config.name = f"ascc-{through}-{level}"
config.test_format = lit.formats.ShTest()
config.suffixes = [".asc", ".test"]
config.excludes = ["Inputs", "Unit", "bench", "tools"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(config.ascc_build, "test", f"{through}-{level}")
config.environment["PATH"] = os.pathsep.join([config.llvm_tools, os.environ["PATH"]])
# Tests that choose their own flags need to run in only one configuration.
if (through, level) == ("driver", "O2"):
    config.available_features.add("once")


def path(*parts):
    return shlex.quote(os.path.join(*parts))


driver = path(config.ascc_build, "bin", "ascc")
plugin = path(config.ascc_build, "lib", "libascc.so")
inputs = path(config.test_source_root, "Inputs")
if through == "driver":
    compiler, libraries = f"{driver} -{level} -I {inputs}", ""
    arch, simt = "--npu-arch=dav-", "--enable-simt"
else:
    compiler = f"clang++ -fplugin={plugin} -{level} -I {inputs} -x c++"
    libraries = f"-L {path(config.ascc_build, 'lib')} -lascc_rt"
    arch, simt = "-fplugin-arg-ascc-arch=dav-", "-fplugin-arg-ascc-simt"

config.substitutions += [(rf"%arch\({number}\)", f"{arch}{number}") for number in (2201, 3510, 3002, 2002, 1001)]
config.substitutions += [
    ("%simt", f"{arch}3510 {simt}"),
    ("%build_dir", path(config.ascc_build)),
    # Any diagnostic that a test does not expect fails it.
    ("%build", f"{compiler} -Werror %s {libraries} -o %t"),
    ("%verify", f"{compiler} -fsyntax-only -Xclang -verify %s"),
    ("%compile", compiler),
    ("%ascc", driver),
    ("%plugin", plugin),
    ("%inputs", inputs),
    ("%root", path(config.ascc_source)),
    ("%clang_include", path(config.clang_include)),
    ("%cmake", path(config.cmake)),
    ("%python", path(sys.executable)),
]
