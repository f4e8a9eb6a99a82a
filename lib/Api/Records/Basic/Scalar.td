//===- Scalar.td - The scalar unit in C++ ------------------*- tablegen -*-===//

let Family = CppApi in {

def : Api<"AscendC::Complex">;
def : Api<"AscendC::CountBitsCntSameAsSignBit", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::CountLeadingZero", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::GetBitCount", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::GetSFFValue", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::NumericLimits">;
def : Api<"AscendC::ScalarCast">;
def : Api<"AscendC::ScalarCountLeadingZero">;
def : Api<"AscendC::ScalarGetCountOfValue">;
def : Api<"AscendC::ScalarGetSFFValue">;
def : Api<"AscendC::ToBfloat16">;
def : Api<"AscendC::ToFloat">;
def : Api<"AscendC::int4b_t">;
def : Api<"abs">;
def : Api<"bcnt1">;
def : Api<"clz">;
def : Api<"complex32", [Dav3510]>;
def : Api<"complex64", [Dav3510]>;
def : Api<"max">;
def : Api<"min">;
def : Api<"sbitset0">;
def : Api<"sbitset1">;
def : Api<"sqrt">;

let Types = [On<Every, [I32, U32, I64, U64, F32]>] in {
def : Api<"AscendC::AtomicAdd", [Dav3510]>;
def : Api<"AscendC::AtomicMax", [Dav3510]>;
def : Api<"AscendC::AtomicMin", [Dav3510]>;
}

let Types = [On<Every, [U32, U64]>] in {
def : Api<"AscendC::AtomicCas", [Dav3510]>;
def : Api<"AscendC::AtomicExch", [Dav3510]>;
}

let Types = [On<Every, [Integers]>] in {
def : Api<"AscendC::ReadGmByPassDCache", [Dav2201, Dav3510]>;
def : Api<"AscendC::WriteGmByPassDCache", [Dav2201, Dav3510]>;
}

}
