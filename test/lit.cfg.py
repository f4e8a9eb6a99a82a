"""The lit suite. docs/contributing/testing.md explains its substitutions."""
# flake8: noqa: F821 (lit provides 'config' and 'lit_config')

import os
import shlex
import sys

sys.dont_write_bytecode = True
sys.path.insert(0, os.path.join(os.path.dirname(__file__), "tools"))

import lit_format

through = lit_config.params.get("through", "driver")
level = lit_config.params.get("level", "O2")
sanitizer = lit_config.params.get("sanitizer")
variant = sanitizer or f"{through}-{level}"

config.name = f"ascc-{variant}"
config.test_format = lit_format.Format()
config.suffixes = [".asc", ".test"]
config.excludes = ["Inputs", "Unit", "bench", "tools"]
config.test_source_root = os.path.dirname(__file__)
config.test_exec_root = os.path.join(config.ascc_build, "test", variant)
# A test of the cache names a folder of its own. Below a file, none can be made.
config.environment["XDG_CACHE_HOME"] = __file__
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
if sanitizer:
    config.available_features.add(f"{sanitizer}-sanitizer")
    # Tests ask for too much memory, and end with some still allocated.
    config.environment["ASAN_OPTIONS"] = "allocator_may_return_null=1:detect_leaks=0"
    config.environment["TSAN_OPTIONS"] = "allocator_may_return_null=1"
    folder = path(config.test_exec_root)
    libraries = f"-fsanitize={sanitizer} -L {folder} -Wl,-rpath,{folder} -lascc_rt"
    # The default linker takes as long over a sanitizer's library as the rest of a test.
    if os.path.exists(os.path.join(config.llvm_tools, "ld.lld")):
        libraries += " -fuse-ld=lld"

config.substitutions += [(rf"%arch\({number}\)", f"{arch}{number}") for number in (2201, 3510, 3002, 2002, 1001)]
config.substitutions += [
    ("%no_auto_sync", "--cce-auto-sync=off" if through == "driver" else "-fplugin-arg-ascc-auto-sync=off"),
    ("%Wno", "-Wno" if through == "driver" else "-fplugin-arg-ascc-Wno"),
    ("%simt", f"{arch}3510 {simt}"),
    ("%build_dir", path(config.ascc_build)),
    # Any diagnostic that a test does not expect fails it.
    ("%build", f"{compiler} -Werror %s {libraries} -o %t"),
    ("%verify", f"{compiler} -fsyntax-only -Xclang -verify %s"),
    ("%compile", compiler),
    ("%ascc", driver),
    ("%plugin", plugin),
    ("%inputs", inputs),
    ("%oracle", f"-L {path(config.ascc_build, 'test')} -lOracle -Wl,-rpath,{path(config.ascc_build, 'test')}"),
    ("%root", path(config.ascc_source)),
    ("%clang_include", path(config.clang_include)),
    ("%cmake", path(config.cmake)),
    ("%cpack", path(os.path.dirname(config.cmake), "cpack")),
    ("%lit", path(sys.argv[0])),
    ("%python", path(sys.executable)),
]
