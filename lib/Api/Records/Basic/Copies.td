//===- Copies.td - Copies and fills in C++ -----------------*- tablegen -*-===//

let Family = CppApi in {

def : Api<"AscendC::BlockMode">;
def : Api<"AscendC::DataCopyEnhancedParams">;
def : Api<"AscendC::DataCopyExtParams">;
def : Api<"AscendC::DataCopyL1ToUB", [Dav3510]>;
def : Api<"AscendC::DataCopyMVType">;
def : Api<"AscendC::DataCopyPadExtParams">;
def : Api<"AscendC::DataCopyPadParams">;
def : Api<"AscendC::DataCopyParams">;
def : Api<"AscendC::DisableDmaAtomic">;
def : Api<"AscendC::Dn2NzParams">;
def : Api<"AscendC::InitOutput">;
def : Api<"AscendC::LoopModeParams">;
def : Api<"AscendC::MultiCopyParams">;
def : Api<"AscendC::Nd2NzParams">;
def : Api<"AscendC::NdDmaConfig">;
def : Api<"AscendC::NdDmaDci", [Dav3510]>;
def : Api<"AscendC::NdDmaLoopInfo">;
def : Api<"AscendC::NdDmaParams">;
def : Api<"AscendC::PaddingMode">;
def : Api<"AscendC::ResetLoopModePara", [Dav3510]>;
def : Api<"AscendC::SetAtomicNone">;
def : Api<"AscendC::SetLoopModePara", [Dav3510]>;
def : Api<"AscendC::SliceInfo">;
def : Api<"set_atomic_none">;

def : Api<"AscendC::BroadCastVecToMM", [Dav2002]> {
  let Types = [On<Every, [I32, F16, F32]>];
}

def : Api<"AscendC::DataCopy"> {
  let Types = [On<[Dav2201, Dav3002], [Bool, Integers, Floats, F64]>,
               On<[Dav3510], [AnyType]>,
               On<[Dav2002, Dav1001], [Bool, Integers, F16, F32, F64]>];
  let Variants = [
    Variant<"Nd2Nz", [On<[Dav2201], [I4, I8, U8, Common, BF16]>,
                      On<[Dav3510], [Bool, I8, U8, Common, BF16, Float8, Float4, C32]>,
                      On<[Dav2002], [I8, U8, Common]>]>,
    Variant<"Dn2Nz", [On<[Dav3510], [I8, U8, Common, BF16, Float8, Float4]>]>,
    Variant<"Bias", [On<[Dav2201, Dav3510, Dav3002], [I32, F32]>]>,
    Variant<"FromL0C", [On<[Dav2201, Dav3002], [I8, U8, I32, Floats]>,
                        On<[Dav3510], [I8, U8, I32, Floats, HiF8, F8E4M3]>]>,
    Variant<"Slices", [On<[Dav2201], [I8, U8, Common, BF16]>,
                       On<[Dav3510], [Bool, Integers, Floats, F64, Float8, Complex]>,
                       On<[Dav2002], [I8, U8, Common]>]>,
    Variant<"Nz2Nd", [On<[Dav2201], [Common, BF16]>,
                      On<[Dav3510], [Bool, Integers, Floats, F64, Float8, Complex]>,
                      On<[Dav2002], [Common]>]>,
    Variant<"NdDma", [On<[Dav3510], [Bool, Integers, Floats, F64, Complex]>]>];
}

def : Api<"AscendC::DataCopyPad", [Dav2201, Dav3510, Dav3002]> {
  let Types = [On<[Dav2201], [Bool, Integers, Floats, F64]>,
               On<[Dav3510], [Bool, Integers, Floats, F64, Float8, Float4, Complex]>,
               On<[Dav3002], [Bool, I8, U8, Common, BF16]>];
}

def : Api<"AscendC::Fill"> {
  let Variants = [
    Variant<"Global", [On<[Dav2201], [Common, BF16]>, On<[Dav2002], [Common]>,
                       On<[Dav3510], [Integers, Floats]>]>,
    Variant<"Local", [On<[Dav2201, Dav3510, Dav3002], [Common, BF16]>,
                      On<[Dav2002], [I16, U16, F16]>,
                      On<[Dav1001], [F16]>]>];
}

def : Api<"AscendC::InitGlobalMemory", [Dav2201, Dav3510, Dav2002]> {
  let Variants = [
    Variant<"Global", [On<[Dav2201], [Common, BF16]>, On<[Dav2002], [Common]>,
                       On<[Dav3510], [Integers, Floats]>]>];
}

def : Api<"AscendC::SetAtomicAdd"> {
  let Types = [On<[Dav2201, Dav3510], [I8, I16, I32, Floats]>,
               On<[Dav3002], [I16, I32, F16, F32]>,
               On<[Dav2002], [I16, F16, F32]>,
               On<[Dav1001], [F32]>];
}

let Types = [On<Every, [I8, I16, I32, Floats]>] in {
def : Api<"AscendC::SetAtomicMax", [Dav2201, Dav3510]>;
def : Api<"AscendC::SetAtomicMin", [Dav2201, Dav3510]>;
}

def : Api<"AscendC::SetAtomicType", [Dav2201, Dav3510, Dav3002, Dav2002]> {
  let Types = [On<[Dav2201, Dav3510], [I8, I16, I32, Floats]>,
               On<[Dav3002], [I16, I32, F16, F32]>,
               On<[Dav2002], [I16, F16, F32]>];
}

def : Api<"AscendC::SetPadValue", [Dav2201, Dav3510]> {
  let Types = [On<[Dav2201], [Bool, Integers, Floats, F64]>,
               On<[Dav3510], [Bool, Integers, Floats, F64, Complex]>];
}

}
