//===- InnerHeaders.td - The toolkit's inner headers -------*- tablegen -*-===//

// The folders in which the toolkit has nothing but its own headers.
defvar ApiFolders = ["*/adv_api/*", "*/basic_api/*", "*/highlevel_api/*", "*/micro_api/*", "/ascendc/*"];

class Within<list<string> folders, string rest> {
  list<string> Patterns = !foreach(folder, folders, folder # rest);
}
defvar HighLevelFolders = ["*/adv_api/*", "*/highlevel_api/*", "/lib/*"];

def : InnerHeaders<"ascendc/host_api/tiling/template_argument.h", ["*/tiling/template_argument.h"]>;
def : InnerHeaders<"kernel_tiling/kernel_tiling.h", Within<ApiFolders, "kernel_tiling.h">.Patterns>;
def : InnerHeaders<"tiling/tiling_api.h", Within<ApiFolders, "_tiling*.h">.Patterns>;
def : InnerHeaders<"adv_api/matmul/matmul_intf.h", Within<HighLevelFolders, "matmul*.h">.Patterns>;
def : InnerHeaders<"tensor_api/tensor.h", ["*/tensor_api/*.h"]>;
def : InnerHeaders<"c_api/asc_simd.h", ["/c_api/*.h", "*include/c_api/*.h", "*impl/c_api/*.h"]>;
def : InnerHeaders<"kernel_operator.h", ["*/kernel_simt_*.h", "/lib/hccl/*.h"]>;
def : InnerHeaders<"simt_api/asc_simt.h", ["*/simt_api/*.h"]>;

def : InnerHeaders<"kernel_operator.h", Within<ApiFolders, ".h">.Patterns # ["*/dav_[a-z0-9][0-9][0-9]*/kernel_*.h"] #
    !foreach(name, ["operator", "operator_*", "struct_*", "reg_compute_*", "micro_*", "*_intf", "check", "check_*",
                    "common", "event", "log", "macros", "pop_stack_buffer", "prof", "reg", "scalar", "tensor",
                    "tensor_base", "tensor_impl", "tpipe", "tpipe_*", "tquesync_impl", "type", "utils", "utils_base",
                    "utils_ceil_oom_que", "utils_constants", "utils_macros", "utils_mode", "utils_struct_*"],
             "*/kernel_" # name # ".h")>;
