//===- MissingHeaders.td - Headers that ascc lacks ---------*- tablegen -*-===//

def : MissingHeader<"acl/acl_prof.h">;
def : MissingHeader<"acl/acl_rt_compile.h">;
def : MissingHeader<"adv_api/conv/">;
def : MissingHeader<"adv_api/conv_backprop/">;
def : MissingHeader<"aicpu_api.h">;
def : MissingHeader<"lib/conv/">;
def : MissingHeader<"lib/conv_backprop/">;
def : MissingHeader<"tiling/conv_backprop/conv3d_bp_filter_tiling.h">;
def : MissingHeader<"tiling/conv_backprop/conv3d_bp_input_tiling.h">;
def : MissingHeader<"utils/log/asc_cpu_log.h">;
