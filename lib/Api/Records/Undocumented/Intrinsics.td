//===- Intrinsics.td - The compiler's intrinsics -----------*- tablegen -*-===//
//
// The manual has none of these. Each is the function of the C API with the same
// purpose; docs/assumptions.md says how their parameters were found.
//
//===----------------------------------------------------------------------===//

let Family = Intrinsics, IsOptional = true in {

let Header = "ascc_detail/intrinsics/intrinsics.inc" in {

// Element-wise functions.
def : Api<"vabs">, CUnary<Abs, []>, Intrinsic<"asc_abs", Reals>;
def : Api<"vexp">, CUnary<Exp, []>, Intrinsic<"asc_exp", Reals>;
def : Api<"vln">, CUnary<Ln, []>, Intrinsic<"asc_log", Reals>;
def : Api<"vrec">, CUnary<Reciprocal, []>, Intrinsic<"asc_rcp", Reals>;
def : Api<"vsqrt">, CUnary<Sqrt, []>, Intrinsic<"asc_sqrt", Reals>;
def : Api<"vrsqrt">, CUnary<Rsqrt, []>, Intrinsic<"asc_rsqrt", Reals>;
def : Api<"vrelu">, CUnary<Relu, []>, Intrinsic<"asc_relu", [F16, F32, I32]>;
def : Api<"vnot">, CUnary<Not, []>, Intrinsic<"asc_not", Shorts>;
def : Api<"vcopy">, CUnary<Copy, []>, Intrinsic<"asc_copy", Words>;
def : Api<"vadd">, CBinary<Add, []>, Intrinsic<"asc_add", Numbers>;
def : Api<"vsub">, CBinary<Sub, []>, Intrinsic<"asc_sub", Numbers>;
def : Api<"vmul">, CBinary<Mul, []>, Intrinsic<"asc_mul", Numbers>;
def : Api<"vdiv">, CBinary<Div, []>, Intrinsic<"asc_div", Reals>;
def : Api<"vmax">, CBinary<Max, []>, Intrinsic<"asc_max", Numbers>;
def : Api<"vmin">, CBinary<Min, []>, Intrinsic<"asc_min", Numbers>;
def : Api<"vand">, CBinary<And, []>, Intrinsic<"asc_and", Shorts>;
def : Api<"vor">, CBinary<Or, []>, Intrinsic<"asc_or", Shorts>;
def : Api<"vaddrelu">, CBinary<AddRelu, []>, Intrinsic<"asc_add_relu", [F16, F32, I16]>;
def : Api<"vsubrelu">, CBinary<SubRelu, []>, Intrinsic<"asc_sub_relu", [F16, F32, I16]>;
def : Api<"vmadd">, CBinary<MulDstAdd, []>, Intrinsic<"asc_mul_add", Reals>;
def : Api<"vmaddrelu">, CBinary<MulDstAddRelu, []>, Intrinsic<"asc_mul_add_relu", Reals>;
def : Api<"vadds">, CWithScalar<Add, []>, Intrinsic<"asc_add_scalar", Numbers>;
def : Api<"vmuls">, CWithScalar<Mul, []>, Intrinsic<"asc_mul_scalar", Numbers>;
def : Api<"vmaxs">, CWithScalar<Max, []>, Intrinsic<"asc_max_scalar", Numbers>;
def : Api<"vmins">, CWithScalar<Min, []>, Intrinsic<"asc_min_scalar", Numbers>;
def : Api<"vlrelu">, CWithScalar<LeakyRelu, []>, Intrinsic<"asc_leakyrelu", Reals>;
def : Api<"vector_dup">, CWithScalar<Duplicate, []>, Intrinsic<"asc_duplicate", Words # [Floats]> {
  let Operands = "__ubuf__ T *dst, $Value";
  let Pointers = 0;
  let Arguments = "dst, dst, dst, $Scalar";
}
def : Api<"vaxpy">, SameAs<"asc_axpy">;
def : Api<"vmla">, SameAs<"asc_fma">;
def : Api<"vshl">, SameAs<"asc_shiftleft">;

// Conversions.
def : Api<"vconv_bf162f32">, VectorConversion<BF16, F32>;
def : Api<"vconv_bf162s32">, VectorConversion<BF16, I32, DirectedByLetter>;
def : Api<"vconv_f162f32">, VectorConversion<F16, F32>;
def : Api<"vconv_f162s8">, VectorConversion<F16, I8, AnyByLetter>;
def : Api<"vconv_f162u8">, VectorConversion<F16, U8, AnyByLetter>;
def : Api<"vconv_f162s16">, VectorConversion<F16, I16, DirectedByLetter>;
def : Api<"vconv_f162s32">, VectorConversion<F16, I32, DirectedByLetter>;
def : Api<"vconv_f322bf16">, VectorConversion<F32, BF16, DirectedByLetter>;
def : Api<"vconv_f322f16">, VectorConversion<F32, F16, AnyByLetter # [ByLetter<RO, "o">]>;
def : Api<"vconv_f322f32">, VectorConversion<F32, F32, DirectedByLetter>;
def : Api<"vconv_f322s16">, VectorConversion<F32, I16, DirectedByLetter>;
def : Api<"vconv_f322s32">, VectorConversion<F32, I32, DirectedByLetter>;
def : Api<"vconv_f322s64">, VectorConversion<F32, I64, DirectedByLetter>;
def : Api<"vconv_s82f16">, VectorConversion<I8, F16>;
def : Api<"vconv_u82f16">, VectorConversion<U8, F16>;
def : Api<"vconv_s162f16">, VectorConversion<I16, F16, AnyByLetter>;
def : Api<"vconv_s162f32">, VectorConversion<I16, F32>;
def : Api<"vconv_s322f32">, VectorConversion<I32, F32, AnyByLetter>;
def : Api<"vconv_s322s16">, VectorConversion<I32, I16>;
def : Api<"vconv_s322s64">, VectorConversion<I32, I64>;
def : Api<"vconv_s642f32">, VectorConversion<I64, F32, DirectedByLetter>;
def : Api<"vconv_s642s32">, VectorConversion<I64, I32>;
def : Api<"vconv_deq">, SameAs<"asc_deq_int322half">;

// Across lanes.
foreach relation = ["eq", "ne", "lt", "le", "gt", "ge"] in {
  def : Api<"vcmp_" # relation>, SameAs<"asc_" # relation>;
  def : Api<"vcmpv_" # relation>, SameAs<"asc_" # relation>;
  def : Api<"vcmpvs_" # relation>, SameAs<"asc_" # relation # "_scalar">;
}
def : Api<"vbitsort">, SameAs<"asc_bitsort">;
def : Api<"vbrcb">, SameAs<"asc_brcb">;
def : Api<"vcgadd">, SameAs<"asc_datablock_reduce_sum">;
def : Api<"vcgmax">, SameAs<"asc_datablock_reduce_max">;
def : Api<"vcgmin">, SameAs<"asc_datablock_reduce_min">;
def : Api<"vcpadd">, SameAs<"asc_pair_reduce_sum">;
def : Api<"vtranspose">, SameAs<"asc_transpose">;
def : Api<"get_cmpmask">, SameAs<"asc_get_cmp_mask">;
def : Api<"set_cmpmask">, SameAs<"asc_set_cmp_mask">;
foreach width = ["b8", "b16", "b32"] in
  def : Api<"scatter_vnchwconv_" # width>, SameAs<"asc_transto5hd_" # width>;

// Copies.
def : Api<"copy_gm_to_ubuf">, BlockCopy<"GM", "__gm__", "UB", "__ubuf__">;
def : Api<"copy_ubuf_to_gm">, BlockCopy<"UB", "__ubuf__", "GM", "__gm__">;
def : Api<"copy_ubuf_to_ubuf">, BlockCopy<"UB", "__ubuf__", "UB", "__ubuf__">;
def : Api<"copy_ubuf_to_cbuf">, WithSid<"asc_copy_ub2l1">;
def : Api<"copy_cbuf_to_gm">, WithSid<"asc_copy_l12gm">;
def : Api<"copy_gm_to_ubuf_align">, PaddedCopy<[{
  /// Copies 'n_burst' runs of 'len_burst' bytes into UB on PIPE_MTE2, each padded to 32 bytes. 'src_gap' counts bytes,
  /// and 'dst_gap' blocks.
  ASCC_API void $Name(__ubuf__ void *dst, __gm__ void *src, $Runs) {
    __ascc_padded_copy({ASCC_ROUTE(UB, GM, $Element), n_burst, len_burst, dst_gap, src_gap, false, left_padding_num,
                        right_padding_num, 0, 0});
  }
}]>;
def : Api<"copy_ubuf_to_gm_align">, PaddedCopy<[{
  /// Copies 'n_burst' runs of 'len_burst' bytes out of UB on PIPE_MTE3. 'src_gap' counts blocks, and 'dst_gap' bytes.
  ASCC_API void $Name(__gm__ void *dst, __ubuf__ void *src, $Runs) {
    __ascc_padded_copy({ASCC_ROUTE(GM, UB, $Element), n_burst, len_burst, dst_gap, src_gap, false, left_padding_num,
                        right_padding_num, 0, 0});
  }
}]>;
def : Api<"copy_gm_to_ubuf_align_v2", [Dav3510]>, WithSid<"asc_copy_gm2ub_align">;
def : Api<"copy_ubuf_to_gm_align_v2", [Dav3510]>, WithSid<"asc_copy_ub2gm_align">;
def : Api<"copy_gm_to_cbuf_align_v2", [Dav3510]>, WithSid<"asc_copy_gm2l1_align">;
def : Api<"set_mov_pad_val">, SameAs<"asc_set_gm2ub_pad">;

foreach function = ["Add", "Max", "Min"] in
  def : Api<"set_atomic_" # !tolower(function)>, AtomicMode<"Sets the function", function, "None">;
foreach type = [["s8", "I8"], ["s16", "I16"], ["s32", "I32"], ["f16", "F16"], ["bf16", "BF16"], ["f32", "F32"]] in
  def : Api<"set_atomic_" # type[0]>, AtomicMode<"Sets the type", "Unchanged", type[1]>;

// The cube.
foreach suffix = ["", "_bf16"] in {
  def : Api<"create_cbuf_matrix" # suffix>, MatrixFill<"asc_fill_l1", "L1", "__cbuf__">;
  def : Api<"create_ca_matrix" # suffix>, MatrixFill<"asc_fill_l0a", "L0A", "__ca__">;
  def : Api<"create_cb_matrix" # suffix>, MatrixFill<"asc_fill_l0b", "L0B", "__cb__">;
}
foreach suffix = ["", "_b8", "_b16", "_b32s"] in
  def : Api<"copy_gm_to_cbuf_multi_nd2nz" # suffix>, WithSid<"asc_copy_gm2l1_nd2nz">;
def : Api<"copy_matrix_cc_to_gm">, WithSid<"asc_copy_l0c2gm">;
def : Api<"copy_matrix_cc_to_cbuf">, WithSid<"asc_copy_l0c2l1">;
def : Api<"copy_matrix_cc_to_ub", [Dav3510]>, WithSid<"asc_copy_l0c2ub">;
def : Api<"load_gm_to_ca">, FractalLoad<"L0A", "__ca__">;
def : Api<"load_gm_to_cb">, FractalLoad<"L0B", "__cb__">;
def : Api<"load_gm_to_cbuf">, FractalLoad<"L1", "__cbuf__">;
def : Api<"load_cbuf_to_ca">, LoadFromL1<"L0A", "__ca__">;
def : Api<"load_cbuf_to_cb">, LoadFromL1<"L0B", "__cb__">;
def : Api<"load_cbuf_to_ca_transpose">, SameAs<"asc_copy_l12l0a_trans">;
def : Api<"load_cbuf_to_cb_transpose">, SameAs<"asc_copy_l12l0b_trans">;
def : Api<"img2colv2_cbuf_to_ca">, SameAs<"asc_copy_l12l0a">;
def : Api<"img2colv2_cbuf_to_cb">, SameAs<"asc_copy_l12l0b">;
def : Api<"copy_cbuf_to_bt">, SameAs<"asc_copy_l12bt">;
def : Api<"copy_cbuf_to_fbuf">, SameAs<"asc_copy_l12fb">;
def : Api<"mad">, SameAs<"asc_mmad">;
def : Api<"mad_mx">, SameAs<"asc_mmad_mx">;
def : Api<"set_quant_pre">, SameAs<"asc_set_l0c_copy_prequant">;
def : Api<"set_lrelu_alpha">, SameAs<"asc_set_l0c2gm_lrelu_alpha">;

// The scalar unit.
def : Api<"bcnt0">, SameAs<"asc_zero_bits_cnt">;
def : Api<"sff0">, SameAs<"asc_ffz">;
def : Api<"sff1">, SameAs<"asc_ffs">;
def : Api<"sflbits">, SameAs<"asc_sflbits">;
def : Api<"conv_f322s32r">, SameAs<"asc_float2int32_rn">;
def : Api<"conv_f322s32a">, SameAs<"asc_float2int32_rna">;
def : Api<"conv_f322s32f">, SameAs<"asc_float2int32_rd">;
def : Api<"conv_f322s32c">, SameAs<"asc_float2int32_ru">;
def : Api<"dc_preload">, SameAs<"asc_datacache_preload">;
def : Api<"dsb">, SameAs<"asc_sync_data_barrier">;
def : Api<"get_coreid">, SameAs<"asc_get_core_id">;
def : Api<"get_ffts_base_addr">, SameAs<"asc_get_ffts_base_addr">;
def : Api<"set_ffts_base_addr">, SameAs<"asc_set_ffts_base_addr">;
def : Api<"get_imm">, SameAs<"asc_get_phy_buf_addr">;
def : Api<"get_sys_cnt">, SameAs<"asc_get_system_cycle">;

}

// These are written by hand.
foreach name = ["copy_gm_to_cbuf", "dcci", "get_rsvd_cnt", "icache_preload", "set_deqscale", "set_fmatrix", "set_fpc",
                "set_nd_para", "set_padding", "set_va_reg_sb", "trap", "vshr"] in
  def : Api<name>;
foreach name = ["get_buf", "rls_buf", "set_intra_block", "wait_intra_block"] in
  def : Api<name, [Dav3510]>;
foreach name = ["vcadd", "vcmax", "vcmin", "vmrgsort4", "vsel"] in
  def : Api<name> { let Types = HalfAndFloat; }
foreach name = ["vgather", "vgatherb", "vreducev2"] in
  def : Api<name> { let Types = [On<Every, [Common, BF16]>]; }

}
