//===- Cube.td - Mmad and Fixpipe in C ---------------------*- tablegen -*-===//
//
// Products differ in the parameters of these functions, so each list of them is a choice.
//
//===----------------------------------------------------------------------===//

// The overloads of a choice exist only where a condition holds.
class When<string condition> {
  string If = "#if " # condition;
  string Endif = "#endif";
}

//===----------------------------------------------------------------------===//
// asc_mmad and its relatives
//===----------------------------------------------------------------------===//

class Mmad : CForm<[{
  $If
  /// $Doc, into a 1024-byte boundary of L0C, on $Pipe.$Waits
  template <typename T, typename U, typename S>
  ASCC_API void $Name$Sync(__cc__ T *c$Matrix, __ca__ U *a$Matrix, __cb__ S *b$Matrix,
                           uint16_t left_height, uint16_t n_dim, uint16_t right_width, $Offsets,
                           uint8_t unit_flag, $Modes, bool c_matrix_source, bool c_matrix_init_val) {
    $Decline
    __ascc_mmad({ascc::abi::MmadForm::$Kind, ASCC_OPERAND(L0C, T, c$Matrix),
                 ASCC_OPERAND(L0A, U, a$Matrix), ASCC_OPERAND(L0B, S, b$Matrix),
                 ascc::detail::operandAt(ascc::abi::Memory::BT, ascc::detail::TypeOf<T>, 0, "bias"),
                 left_height, right_width, n_dim, c_matrix_init_val, c_matrix_source,
                 $KeepsFractals, $PadsK, unit_flag});
    $Drain
  }
  $Endif
}]>;
def Mmad : Mmad;
def MmadSync : Mmad, Twin;

class WithDisableGemv : Choice {
  string Modes = "bool disable_gemv";
  string KeepsFractals = "disable_gemv";
}
class WithKAlign : Choice, When<"!ASCC_HAS(MmadDisablesGemv)"> {
  string Modes = "bool k_direction_align";
  string PadsK = "k_direction_align";
}
def GemvMode : WithDisableGemv;
def GemvModeIfAny : WithDisableGemv, When<"ASCC_HAS(MmadDisablesGemv)">;
def KAlign : WithKAlign;
def KAlignAndOffsets : WithKAlign {
  string Offsets = "[[maybe_unused]] uint8_t feat_offset, [[maybe_unused]] uint8_t smask_offset";
  let Modes = "bool k_direction_align, bool is_weight_offset";
  string Decline = [{ascc::detail::decline("'is_weight_offset'", is_weight_offset);}];
}
def NoModes : Choice;

// 'kind' is an abi::MmadForm.
class CMmad<string kind, list<Choice> parameters> : Wrappers<[Mmad, MmadSync]> {
  let Choices = [parameters];
  let Pipe = PIPE_M;
  string Kind = kind;
  string Matrix = "_matrix";
  string If = "";
  string Endif = "";
  string Offsets = "";
  string Modes = "";
  string Decline = "";
  string KeepsFractals = "false";
  string PadsK = "false";
}

//===----------------------------------------------------------------------===//
// Copies out of L0C
//===----------------------------------------------------------------------===//

class Fixpipe : CForm<[{
  $If
  /// Moves sums from a 64-byte boundary of L0C to $Doc, on $Pipe.$Waits
  template <typename T, typename U>
  ASCC_API void $Name$Sync($Space T *$Dst, __cc__ U *$Src, uint16_t n_size, uint16_t m_size,
                           uint32_t dst_stride, uint16_t src_stride, $Controls,
                           uint8_t unit_flag_mode, uint64_t quant_pre, uint8_t relu_pre,
                           bool channel_split, bool nz2nd_en, $SecondStage, $Layouts) {
    $Decline
    ascc::detail::copyFromL0C<T>(ASCC_OPERAND($Memory, T, $Dst), ASCC_OPERAND(L0C, U, $Src), n_size,
                                 m_size, dst_stride, src_stride, unit_flag_mode, quant_pre, relu_pre,
                                 channel_split, nz2nd_en, $MoreArguments);
    $Drain
  }
  $Endif
}]>;
def Fixpipe : Fixpipe;
def FixpipeSync : Fixpipe, Twin;

def OneStage : Choice, When<"!ASCC_HAS(FixpipeSecondStage)">;

class TwoStages : Choice, When<"ASCC_HAS(FixpipeSecondStage)"> {
  string Controls = "uint8_t clip_relu_pre";
  string SecondStage = "uint64_t quant_post, uint8_t relu_post, bool clip_relu_post, "
                       "uint8_t eltwise_op, [[maybe_unused]] bool eltwise_antq_en, bool c0_pad_en";
  string OrBroadcast = "";
  string Decline = [{ascc::detail::decline(
      "clipping, an element-wise step, padding or a broadcast",
      clip_relu_pre || clip_relu_post || eltwise_op || c0_pad_en $OrBroadcast);}];
  string MoreArguments = "quant_post, relu_post";
}
class TwoStagesAndLayouts<string controls> : TwoStages {
  let Controls = controls # ", uint8_t clip_relu_pre";
  string Layouts = "bool broadcast_en, bool nz2dn_en";
  let OrBroadcast = "|| broadcast_en";
  let MoreArguments = "quant_post, relu_post, nz2dn_en";
}
def SecondStage : TwoStages;
def WithCacheControl : TwoStagesAndLayouts<"[[maybe_unused]] uint8_t l2_cache_ctl">;
def WithSubBlocks : TwoStagesAndLayouts<"uint8_t dual_dst_ctl, bool sub_blockid"> {
  let MoreArguments = "quant_post, relu_post, nz2dn_en, dual_dst_ctl, sub_blockid";
}

class CFixpipe<string memory, string space, list<Choice> parameters>
    : Wrappers<[Fixpipe, FixpipeSync]> {
  let Choices = [parameters];
  let Pipe = PIPE_FIX;
  string Memory = memory;
  string Space = space;
  string Dst = "dst";
  string Src = "src";
  string Controls = "";
  string SecondStage = "";
  string Layouts = "";
  string Decline = "";
  string MoreArguments = "";
}
