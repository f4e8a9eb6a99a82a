//===- Cube.td - The cube path in C ------------------------*- tablegen -*-===//

let Family = CApi in {

let Header = "c_api/cube_datamove/fill.inc" in {
def : Api<"asc_fill_l0a", [Dav2201]>, CFill<"L0A", "__ca__", PIPE_MTE1, 512>;
def : Api<"asc_fill_l0b", [Dav2201]>, CFill<"L0B", "__cb__", PIPE_MTE1, 512>;
def : Api<"asc_fill_l1", [Dav2201, Dav3510]>, CFill<"L1", "__cbuf__", PIPE_MTE2, 32>;
}

let Header = "c_api/cube_compute/cube_compute.inc" in {
def : Api<"asc_mmad", [Dav2201, Dav3510]>,
      CMmad<"Plain", [GemvModeIfAny, KAlign, KAlignAndOffsets]> {
  let Doc = "Multiplies 'left_height' by 'n_dim' elements in L0A with 'n_dim' by "
            "'right_width' in L0B";
}
def : Api<"asc_mmad_s4", [Dav2201]>,
      CMmad<"Plain", [KAlign, KAlignAndOffsets]> {
  let Doc = "asc_mmad for 4-bit integers";
}
def : Api<"asc_mmad_mx", [Dav3510]>,
      CMmad<"Scaled", [GemvMode]> {
  let Doc = "asc_mmad with a scale for every 32 elements along 'n_dim'";
}
def : Api<"asc_mmad_sparse", [Dav2201]>,
      CMmad<"Sparse", [NoModes]> {
  let Doc = "asc_mmad with the matrix that asc_copy_l12l0b_sparse loaded";
  let Matrix = "";
}
}

let Header = "c_api/cube_datamove/from_l0c.inc" in {
def : Api<"asc_copy_l0c2gm", [Dav2201, Dav3510]>,
      CFixpipe<"GM", "__gm__", [OneStage, WithCacheControl]> {
  let Doc = "global memory";
}
def : Api<"asc_copy_l0c2l1", [Dav2201, Dav3510]>,
      CFixpipe<"L1", "__cbuf__", [OneStage, WithCacheControl, SecondStage]> {
  let Doc = "a 32-byte one of L1";
}
def : Api<"asc_copy_l0c2ub", [Dav3510]>,
      CFixpipe<"UB", "__ubuf__", [WithSubBlocks]> {
  let Doc = "a 32-byte one in the UB of one vector core, or half to each";
  let Dst = "dst_addr";
  let Src = "src_addr";
}
}

foreach mode = 1...8 in
  def : Api<"asc_copy_gm2l1_pad" # mode>;
def : Api<"asc_copy_l12bt", [Dav2201, Dav3510]>;
def : Api<"asc_copy_l12fb", [Dav2201, Dav3510]>;
def : Api<"asc_copy_l12gm", [Dav2201]>;
def : Api<"asc_copy_l12l0a_mx", [Dav3510]>;
def : Api<"asc_copy_l12l0b_mx", [Dav3510]>;
def : Api<"asc_copy_l12l0b_sparse", [Dav2201]>;
def : Api<"asc_copy_l12ub", [Dav3510]>;
def : Api<"asc_copy_ub2l1", [Dav3510]>;
def : Api<"asc_enable_fp8", [Dav3510]>;
def : Api<"asc_enable_hf32", [Dav2201, Dav3510]>;
def : Api<"asc_enable_hf32_trans", [Dav2201, Dav3510]>;
def : Api<"asc_enable_hif8", [Dav3510]>;
def : Api<"asc_fill_value_config">;
def : Api<"asc_get_l0c2gm_prequant", [Dav2201]>;
def : Api<"asc_get_l0c2gm_relu", [Dav2201]>;
def : Api<"asc_get_l0c2gm_unitflag", [Dav2201]>;
def : Api<"asc_l13d_fmatrix_config">;
def : Api<"asc_load3d_v2_config">;
def : Api<"asc_set_fp32_mode", [Dav2201, Dav3510]>;
def : Api<"asc_set_gm2l1_loop1_stride", [Dav3510]>;
def : Api<"asc_set_gm2l1_loop2_stride", [Dav3510]>;
def : Api<"asc_set_gm2l1_loop_size", [Dav3510]>;
def : Api<"asc_set_gm2l1_nz_para", [Dav3510]>;
def : Api<"asc_set_gm2l1_pad", [Dav3510]>;
def : Api<"asc_set_l0c2gm_channel_para", [Dav3510]>;
def : Api<"asc_set_l0c2gm_config", [Dav2201, Dav3510]>;
def : Api<"asc_set_l0c2gm_lrelu_alpha", [Dav2201, Dav3510]>;
def : Api<"asc_set_l0c2gm_nz2nd", [Dav3510]>;
def : Api<"asc_set_l0c2gm_quant_post", [Dav3510]>;
def : Api<"asc_set_l0c2gm_relu_alpha", [Dav3510]>;
def : Api<"asc_set_l0c_copy_params", [Dav2201]>;
def : Api<"asc_set_l0c_copy_prequant", [Dav2201, Dav3510]>;
def : Api<"asc_set_l12l0_padding_val", [Dav3510]>;
def : Api<"asc_set_l13d_fmatrix", [Dav2201, Dav3510]>;
def : Api<"asc_set_l13d_fmatrix_b", [Dav2201, Dav3510]>;
def : Api<"asc_set_l13d_padding", [Dav2201, Dav3510]>;
def : Api<"asc_set_l13d_rpt", [Dav2201, Dav3510]>;
def : Api<"asc_set_l13d_size", [Dav2201]>;
def : Api<"asc_set_l3d_rpt_b", [Dav3510]>;
def : Api<"asc_set_mmad_direction_m", [Dav2201, Dav3510]>;
def : Api<"asc_set_mmad_direction_n", [Dav2201, Dav3510]>;

let Types = [On<Every, [I4, I8, U8, Common, BF16]>] in {
def : Api<"asc_copy_gm2l0a", [Dav2201]>;
def : Api<"asc_copy_gm2l0b", [Dav2201]>;
}

def : Api<"asc_copy_gm2l1", [Dav2201, Dav3510]> {
  let Types = [On<[Dav2201], [I4, I8, U8, Common, BF16]>,
               On<[Dav3510], [I8, U8, Common, BF16]>];
  let Variants = [Variant<"Load2DV2", [On<[Dav3510], [I8, U8, I32, U32, Floats, HiF8, F8E4M3, F8E5M2, Float4]>]>];
}

def : Api<"asc_copy_gm2l1_align", [Dav3510]> {
  let Types = [On<Every, [I8, U8, Common, BF16, HiF8, F8E4M3, F8E5M2]>];
}

def : Api<"asc_copy_gm2l1_dn2nz", [Dav3510]> {
  let Variants = [Variant<"AsSet", [On<Every, [I8, U8, Common, BF16, Float8, Float4]>]>];
}

def : Api<"asc_copy_gm2l1_nd2nz", [Dav2201, Dav3510]> {
  let Types = [On<[Dav2201], [I4, I8, U8, Common, BF16]>,
               On<[Dav3510], [Bool, I8, U8, Common, BF16, Float8, Float4, C32]>];
  let Variants = [Variant<"AsSet", [On<[Dav3510], [I8, U8, Common, BF16, Float8, Float4]>]>];
}

let Types = [On<[Dav2201], [I4, I8, U8, Common, BF16]>,
             On<[Dav3510], [I8, U8, Common, BF16]>],
    Variants = [
  Variant<"Load2DV2", [On<[Dav3510], [I8, U8, I32, U32, Floats, HiF8, F8E4M3, F8E5M2, Float4]>]>,
  Variant<"Load3D", [On<[Dav2201], [I4, I8, U8, I32, U32, Floats]>,
                     On<[Dav3510], [I8, U8, I32, U32, Floats, HiF8, F8E4M3, F8E5M2]>]>] in {
def : Api<"asc_copy_l12l0a", [Dav2201, Dav3510]>;
def : Api<"asc_copy_l12l0b", [Dav2201, Dav3510]>;
}

def : Api<"asc_copy_l12l0a_trans", [Dav2201]> {
  let Types = [On<Every, [I4, I8, U8, I32, U32, Floats]>];
}

let Variants = [Variant<"Load2DV2", [On<Every, [I8, U8, I32, U32, Floats, HiF8, F8E4M3, F8E5M2, Float4]>]>] in {
def : Api<"asc_copy_l12l0a_transpose", [Dav3510]>;
def : Api<"asc_copy_l12l0b_transpose", [Dav3510]>;
}

def : Api<"asc_copy_l12l0b_trans", [Dav2201, Dav3510]> {
  let Types = [On<[Dav2201], [I4, I8, U8, I32, U32, Floats]>,
               On<[Dav3510], [I8, U8, I32, U32, Floats]>];
  let Variants = [Variant<"ParamsV2", [On<[Dav3510], [I4, I8, U8, I32, U32, Floats, HiF8, F8E4M3, F8E5M2, Float4]>]>];
}

def : Api<"asc_copy_l12l0c", [Dav2201]> {
  let Types = [On<Every, [I32, U32, Floats]>];
}

def : Api<"asc_load_image_to_cbuf", [Dav2201]> {
  let Types = [On<Every, [I8, F16]>];
}

}
