//===- Options.td - The options of all of ascc's programs -----------------===//
//
// An option is listed by --help if it has a text. In a text, {products} and
// {default} stand for what Products.def says.
//
//===----------------------------------------------------------------------===//

include "llvm/Option/OptParser.td"

// Who takes an option; see Options.h.
def Driver : OptionVisibility;
def Check : OptionVisibility;
def CheckVariant : OptionVisibility;
def Run : OptionVisibility;
def RunCase : OptionVisibility;
def Plugin : OptionVisibility;
def Clangd : OptionVisibility;

class Short<string name> : Flag<["-"], name>;
class Long<string name> : Flag<["--"], name>;
class ShortJoined<string name> : Joined<["-"], name>;
class LongJoined<string name> : Joined<["--"], name>;

class Help<string value, string text> : MetaVarName<value>, HelpText<text>;

// The form '--name value' of the option '--name=value'.
class Apart<Option joined>
    : Separate<["--"], !subst("=", "", joined.Name)>, Alias<joined>,
      Visibility<joined.Visibility>;

//===----------------------------------------------------------------------===//
// The plugin
//===----------------------------------------------------------------------===//

class PluginFlag<string name> : Short<"fplugin-arg-ascc-" # name>;
class PluginJoined<string name> : ShortJoined<"fplugin-arg-ascc-" # name>;

let Visibility = [Plugin] in {
def product : PluginJoined<"product=">;
def arch : PluginJoined<"arch=">;
def source : PluginJoined<"source=">;
def plain : PluginJoined<"plain=">;

def simt : PluginFlag<"simt">;
def auto_sync_on : PluginFlag<"auto-sync=on">;
def auto_sync_off : PluginFlag<"auto-sync=off">;
def no_api_reserve : PluginFlag<"no-api-reserve">;
def no_vf_stack_reserve : PluginFlag<"no-vf-stack-reserve">;
def sanitizer : PluginFlag<"sanitizer">;

def rule_on : PluginJoined<"Wascc-">;
def rule_off : PluginJoined<"Wno-ascc-">;
def rule_as_error : PluginJoined<"Werror=ascc-">;
def rule_never_error : PluginJoined<"Wno-error=ascc-">;
def remarks : PluginFlag<"remarks">;
def res_usage : PluginFlag<"res-usage">;
def sarif : PluginJoined<"sarif=">;
def show_core : PluginJoined<"show-core=">;

// Only ascc's own programs pass these.
def preprocess_as : PluginJoined<"preprocess-as=">;
def summary : PluginFlag<"summary">;
def for_run : PluginFlag<"for-run">;
def for_python : PluginFlag<"for-python">;
def with_launchers : PluginFlag<"with-launchers">;
def included_by : PluginJoined<"included-by=">;
def last_folder : PluginJoined<"last-folder=">;
  def tiling_file : PluginJoined<"tiling-file=">;
  def without_host_code : PluginFlag<"without-host-code">;
  def instances : PluginJoined<"instances=">;
def template_input : PluginJoined<"template-input=">;
def key : PluginJoined<"key=">;
def skip_key : PluginJoined<"skip-key=">;
}

//===----------------------------------------------------------------------===//
// Several programs
//===----------------------------------------------------------------------===//

let Visibility = [Driver, Check, Clangd] in {
def help : Flag<["--", "-"], "help">;
def : Short<"h">, Alias<help>;
}

def version : Long<"version">, Visibility<[Driver, Clangd]>,
  HelpText<"print the version, and which Clang is used">;

let Visibility = [Driver, CheckVariant] in {
def npu_arch : LongJoined<"npu-arch=">,
  Help<"ARCH", "{products};\n{default} by default">,
  HelpTextForVariants<[CheckVariant], "only this product">;
def npu_soc : LongJoined<"npu-soc=">,
  Help<"NAME", "the product by its chip's name, such as Ascend910B1">;
}
def : Apart<npu_arch>;
def : Apart<npu_soc>;

let Visibility = [Driver, Check] in {
def : Long<"enable-simt">, Alias<simt>,
  HelpTextForVariants<[Driver], "kernels are pure SIMT">;
def : LongJoined<"sarif=">, Alias<sarif>,
  Help<"FILE", "also write the diagnostics to FILE, as SARIF">,
  HelpTextForVariants<[Check], "also write the findings to FILE, as SARIF">;
def : Short<"Rascc">, Alias<remarks>,
  HelpText<"say what was proved and what is left to run time">,
  HelpTextForVariants<[Check],
    "say of each operation what was proved and what is left\nto a run">;

def with : LongJoined<"with=">,
  Help<"DIR", "use the checkout of a library, such as opbase">;

def I : JoinedOrSeparate<["-"], "I">;
def isystem : JoinedOrSeparate<["-"], "isystem">;
def U : JoinedOrSeparate<["-"], "U">;
def include_file : JoinedOrSeparate<["-"], "include">;
}

def : Apart<with>;

def D : JoinedOrSeparate<["-"], "D">, Visibility<[Driver, CheckVariant]>,
  MetaVarName<"DTYPE_X=half">,
  HelpTextForVariants<[CheckVariant], "only the combinations with this type">;

//===----------------------------------------------------------------------===//
// The driver
//===----------------------------------------------------------------------===//

let Visibility = [Driver] in {
// The vendor's spellings of the plugin's arguments.
def : Long<"cce-auto-sync">, Alias<auto_sync_on>;
def : Long<"cce-auto-sync=on">, Alias<auto_sync_on>;
def : Long<"cce-auto-sync=off">, Alias<auto_sync_off>,
  HelpText<"assume no automatic synchronisation">;
def : Long<"cce-disable-asc-reserved-ubuf">, Alias<no_api_reserve>,
  HelpText<"leave the UB that the API reserves to the kernel">;
def : Long<"cce-disable-vf-stack-reserved-ubuf">, Alias<no_vf_stack_reserve>,
  HelpText<"leave the UB that vector functions reserve to the kernel">;
def : Long<"sanitizer">, Alias<sanitizer>;
def : Long<"cce-res-usage">, Alias<res_usage>,
  HelpText<"print each kernel's use of each on-chip memory">;
def : LongJoined<"show-core=">, Alias<show_core>,
  Help<"KIND", "in an editor, show the code of the cube or vector core">;
def : ShortJoined<"Wascc-">, Alias<rule_on>, Help<"RULE", "turn a rule on">;
def : ShortJoined<"Wno-ascc-">, Alias<rule_off>,
  Help<"RULE", "turn a rule off">;
def : ShortJoined<"Werror=ascc-">, Alias<rule_as_error>,
  Help<"RULE", "make a rule's warnings errors">;
def : ShortJoined<"Wno-error=ascc-">, Alias<rule_never_error>,
  Help<"RULE", "make a rule's errors warnings">;

def x : JoinedOrSeparate<["-"], "x">,
  Help<"asc", "the files that follow are Ascend C, whatever their names">;
def run_mode : LongJoined<"run-mode=">,
  Help<"MODE", "npu, sim or cpu; cpu defines ASCENDC_CPU_DEBUG">;
def dc : Short<"dc">, HelpText<"the same as -c">;
def lib : Short<"lib">, HelpText<"make a static library">;
def : Long<"cce-build-static-lib">, Alias<lib>;
def cacheable : Long<"asc-cacheable">,
  HelpText<"'-x c++' means Ascend C, and -E prints all that a\n"
           "compiler cache has to see">;
def print_prefix : Long<"print-prefix">,
  HelpText<"print the folder that ascc is installed in">;

// These only get a message.
def auto_sync_other : LongJoined<"cce-auto-sync=">;
def auto_sync_log : LongJoined<"cce-auto-sync-log=">;
def save_temps : Joined<["-", "--"], "save-temps">;

// These tune the device's code and change no result.
def no_dcache_flush : Long<"cce-no-dcache-flush">;
def simd_vf_fusion : LongJoined<"cce-simd-vf-fusion">;

// Clang's options that say what it makes.
def E : Short<"E">;
def M : Short<"M">;
def MM : Short<"MM">;
def S : Short<"S">;
def r : Short<"r">;
def analyze : Long<"analyze">;
def c : Short<"c">, HelpText<"compile to an object file">;
def fsyntax_only : Short<"fsyntax-only">, HelpText<"only check">;
def shared : Short<"shared">, HelpText<"make a shared library">;
def o : Separate<["-"], "o">;

// Clang's other options whose value is the next argument, and so is no input.
foreach name = ["L", "l", "B", "T", "u", "z", "e", "MF", "MT", "MQ", "MJ",
                "include-pch", "imacros", "iquote", "idirafter", "isysroot",
                "iprefix", "ivfsoverlay", "Xclang", "Xlinker", "Xassembler",
                "Xpreprocessor", "mllvm", "target", "resource-dir"] in
  def : Separate<["-"], name>;
foreach name = ["sysroot", "param", "output", "serialize-diagnostics"] in
  def : Separate<["--"], name>;
}
def : Apart<run_mode>;

//===----------------------------------------------------------------------===//
// ascc check
//===----------------------------------------------------------------------===//

let Visibility = [Check] in {
def : Separate<["--"], "sarif">, Alias<sarif>;
def allow_unchecked : Long<"allow-unchecked">,
  HelpText<"kernels that could not be checked do not fail the run">;
def fail_on_warnings : Long<"fail-on-warnings">,
      HelpText<"warnings fail the run, as errors do">;
  def baseline : LongJoined<"baseline=">,
      Help<"FILE", "leave out the findings that FILE lists">;
  def write_baseline : LongJoined<"write-baseline=">,
      Help<"FILE", "list today's findings in FILE">;
  def code_quality : LongJoined<"code-quality=">,
      Help<"FILE", "also write the findings to FILE, for GitLab">;
  def fix : Long<"fix">, HelpText<"apply the safe fixes to the sources">;
  def config : LongJoined<"config=">,
      Help<"FILE", "read FILE in place of the repository's .ascc.yaml">;
  def compile_commands : JoinedOrSeparate<["-"], "p">,
      Help<"DIR", "take flags from DIR/compile_commands.json">;
  def shard : LongJoined<"shard=">,
      Help<"I/N", "take only the I-th of N parts of the kernels, from 1">;
  def cache_dir : LongJoined<"cache-dir=">,
      Help<"DIR", "keep results in DIR; ~/.cache/ascc by default">;
  def no_cache : Long<"no-cache">, HelpText<"neither use nor keep results">;
  def max_variants : LongJoined<"max-variants=">,
  Help<"N", "take a sample beyond N combinations of data types, or N\n"
            "instances of a template; 16 by default">;
def timeout : LongJoined<"timeout=">,
  Help<"SECONDS", "give up on one compile after this; 120 by default">;
def jobs : JoinedOrSeparate<["-"], "j">,
  Help<"N", "compile N at once; one for each CPU by default">;
def : LongJoined<"jobs=">, Alias<jobs>;
def : Separate<["--"], "jobs">, Alias<jobs>;
def verbose : Short<"v">, HelpText<"print each compile's flags and CPU time">;
def end_of_options : Option<["--"], "", KIND_REMAINING_ARGS>;

// These go to the driver.
foreach start = ["W", "f", "std="] in
  def : ShortJoined<start>;
def : LongJoined<"cce-">;
}
foreach option = [baseline, write_baseline, code_quality, config, shard,
                  cache_dir, max_variants, timeout] in
  def : Apart<option>;

let Visibility = [CheckVariant] in {
def tiling_key : LongJoined<"tiling-key=">,
  Help<"1,2", "only these tiling keys">;
def : LongJoined<"tiling_key=">, Alias<tiling_key>;
def : Separate<["--"], "tiling_key">, Alias<tiling_key>;
def kernel_template_input : LongJoined<"kernel-template-input=">,
  Help<"'T=half;N=1,8'", "only these template arguments">;
}
def : Apart<tiling_key>;
def : Apart<kernel_template_input>;

//===----------------------------------------------------------------------===//
// ascc run
//===----------------------------------------------------------------------===//

let Visibility = [Run] in {
def cases : LongJoined<"cases=">,
  Help<"N", "run N cases for each product and combination of types;\n"
            "24 by default">;
def seed : LongJoined<"seed=">,
  Help<"N", "choose other cases and data; 0 by default">;
def time_limit : LongJoined<"time-limit=">,
  Help<"SECONDS", "the CPU time of one case; 10 by default">;
def memory_limit : LongJoined<"memory-limit=">,
  Help<"MB", "the memory of one case; 4096 by default">;

// Only 'ascc run' itself passes these, to the process for one kernel.
def worker_kernel : LongJoined<"worker-kernel=">;
def worker_path : LongJoined<"worker-path=">;
def worker_folder : LongJoined<"worker-folder=">;
}
def : Apart<cases>;
def : Apart<seed>;
def : Apart<time_limit>;
def : Apart<memory_limit>;

let Visibility = [RunCase] in {
def shape : LongJoined<"shape=">,
  Help<"x=37,100", "the shape of a tensor; 'x=none' leaves it out">;
def dtype : LongJoined<"dtype=">, Help<"x=half", "its data type">;
def format : LongJoined<"format=">, Help<"x=NCHW", "its format">;
def input_file : LongJoined<"input=">,
  Help<"x=FILE.npy", "its shape, type and elements">;
def values : LongJoined<"values=">,
  Help<"x=0,0,1,1", "its elements, repeated as often as needed">;
def range : LongJoined<"range=">,
  Help<"x=0,36", "the least and greatest of its random elements">;
def attr : LongJoined<"attr=">, Help<"alpha=2", "the value of an attribute">;
def cores : LongJoined<"cores=">,
  Help<"N", "tell the host code that there are N vector cores">;
def save : LongJoined<"save=">,
  Help<"DIR", "write each output to DIR/NAME.npy">;
}
foreach option = [shape, dtype, format, input_file, values, range, attr, cores,
                  save] in
  def : Apart<option>;

//===----------------------------------------------------------------------===//
// ascc-clangd
//===----------------------------------------------------------------------===//

// It passes on all of its arguments. After these, as after --help and
// --version, clangd ends and talks to no editor.
let Visibility = [Clangd] in {
def check_file : Joined<["--", "-"], "check=">;
def : Flag<["--", "-"], "check">, Alias<check_file>;
def : Joined<["--", "-"], "help-">, Alias<help>;
def : Short<"version">, Alias<version>;
}
