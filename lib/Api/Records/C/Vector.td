//===- Vector.td - The rest of the vector unit in C --------*- tablegen -*-===//

let Family = CApi in {

let Header = "c_api/vector_compute/compare.inc", Types = HalfAndFloat in {
def : Api<"asc_lt", [Dav2201]>, CCompare<"Less", "<">;
def : Api<"asc_lt_scalar", [Dav2201]>, CCompareScalar<"Less", "<">;
def : Api<"asc_gt", [Dav2201]>, CCompare<"Greater", ">">;
def : Api<"asc_gt_scalar", [Dav2201]>, CCompareScalar<"Greater", ">">;
def : Api<"asc_le", [Dav2201]>, CCompare<"LessOrEqual", "<=">;
def : Api<"asc_le_scalar", [Dav2201]>, CCompareScalar<"LessOrEqual", "<=">;
def : Api<"asc_ge", [Dav2201]>, CCompare<"GreaterOrEqual", ">=">;
def : Api<"asc_ge_scalar", [Dav2201]>, CCompareScalar<"GreaterOrEqual", ">=">;
def : Api<"asc_ne", [Dav2201]>, CCompare<"NotEqual", "!=">;
def : Api<"asc_ne_scalar", [Dav2201]>, CCompareScalar<"NotEqual", "!=">;
def : Api<"asc_eq", [Dav2201]>, CCompare<"Equal", "=="> {
  let Types = [On<Every, [I32, F16, F32]>];
  let RegisterVariant = "ToRegister";
  let Variants = [Variant<"ToRegister", HalfAndFloat>];
}
def : Api<"asc_eq_scalar", [Dav2201]>, CCompareScalar<"Equal", "=="> {
  let Types = [On<Every, [I32, F16, F32]>];
}
}

let Header = "c_api/vector_compute/reduce.inc", Types = HalfAndFloat in {
def : Api<"asc_datablock_reduce_sum", [Dav2201]>, CReduce<"Sum", "Block"> {
  let Doc = "The sum of each block";
}
def : Api<"asc_datablock_reduce_max", [Dav2201]>, CReduce<"Max", "Block"> {
  let Doc = "The greatest element of each block";
}
def : Api<"asc_datablock_reduce_min", [Dav2201]>, CReduce<"Min", "Block"> {
  let Doc = "The least element of each block";
}
def : Api<"asc_pair_reduce_sum", [Dav2201]>, CReduce<"Sum", "Pair"> {
  let Doc = "The sum of each two neighbours";
}
def : Api<"asc_repeat_reduce_sum", [Dav2201]>, CReduce<"Sum", "Repeat"> {
  let Doc = "The sum of each repeat";
  let Placement = "'src' lies on a 32-byte boundary.";
}
def : Api<"asc_repeat_reduce_max_value_index", [Dav2201]>, CExtreme<"Max", "ValueIndex"> {
  let Doc = "The greatest element of each repeat, then its first lane";
}
def : Api<"asc_repeat_reduce_max_index_value", [Dav2201]>, CExtreme<"Max", "IndexValue"> {
  let Doc = "The first lane of the greatest element of each repeat, then that element";
}
def : Api<"asc_repeat_reduce_max_only_value", [Dav2201]>, CExtreme<"Max", "Value"> {
  let Doc = "The greatest element of each repeat";
}
def : Api<"asc_repeat_reduce_max_only_index", [Dav2201]>, CExtreme<"Max", "Index"> {
  let Doc = "The first lane of the greatest element of each repeat";
}
def : Api<"asc_repeat_reduce_min_value_index", [Dav2201]>, CExtreme<"Min", "ValueIndex"> {
  let Doc = "The least element of each repeat, then its first lane";
}
def : Api<"asc_repeat_reduce_min_index_value", [Dav2201]>, CExtreme<"Min", "IndexValue"> {
  let Doc = "The first lane of the least element of each repeat, then that element";
}
def : Api<"asc_repeat_reduce_min_only_value", [Dav2201]>, CExtreme<"Min", "Value"> {
  let Doc = "The least element of each repeat";
}
def : Api<"asc_repeat_reduce_min_only_index", [Dav2201]>, CExtreme<"Min", "Index"> {
  let Doc = "The first lane of the least element of each repeat";
}
}

def : Api<"asc_get_cmp_mask", [Dav2201]>;
def : Api<"asc_get_rsvd_count", [Dav2201]>;
def : Api<"asc_get_vms4_sr", [Dav2201]>;
def : Api<"asc_set_cmp_mask", [Dav2201]>;
def : Api<"asc_set_deq_scale", [Dav2201]>;
def : Api<"asc_set_mask_count", [Dav2201]>;
def : Api<"asc_set_mask_norm", [Dav2201]>;
def : Api<"asc_set_vector_mask", [Dav2201]>;
def : Api<"asc_transto5hd_b16", [Dav2201, Dav3510]>;
def : Api<"asc_transto5hd_b32", [Dav2201, Dav3510]>;
def : Api<"asc_transto5hd_b8", [Dav2201, Dav3510]>;

let Types = [On<Every, [F16, F32]>] in {
def : Api<"asc_bitsort", [Dav2201, Dav3510]>;
def : Api<"asc_get_reduce_max_cnt", [Dav2201]>;
def : Api<"asc_get_reduce_min_cnt", [Dav2201]>;
def : Api<"asc_mrgsort4", [Dav2201, Dav3510]>;
def : Api<"asc_select", [Dav2201]>;
}

let Types = [On<Every, [U16, U32]>] in {
def : Api<"asc_brcb", [Dav2201]>;
def : Api<"asc_gather_datablock", [Dav2201]>;
def : Api<"asc_reduce", [Dav2201]>;
def : Api<"asc_squeeze", [Dav2201]>;
}

def : Api<"asc_gather", [Dav2201]> {
  let Types = [On<Every, [Common, BF16]>];
}

def : Api<"asc_set_va_reg", [Dav2201, Dav3510]> {
  let Types = [On<Every, [I8, U8, Common]>];
}

def : Api<"asc_transpose", [Dav2201, Dav3510]> {
  let Types = [On<Every, [I16, U16]>];
}

}
