//===- CrossLane.td - Work across lanes in C++ -------------*- tablegen -*-===//

let Family = CppApi in {

def : Api<"AscendC::BrcbRepeatParams">;
def : Api<"AscendC::CMPMODE">;
def : Api<"AscendC::GatherMaskMode">;
def : Api<"AscendC::GatherMaskParams">;
def : Api<"AscendC::GatherRepeatParams">;
def : Api<"AscendC::GetMrgSortResult", [Dav2201, Dav3510, Dav3002, Dav2002]>;
def : Api<"AscendC::MrgSort4Info">;
def : Api<"AscendC::MrgSortSrcList">;
def : Api<"AscendC::ReduceOrder">;
def : Api<"AscendC::ReduceType">;
def : Api<"AscendC::SELMODE">;
def : Api<"AscendC::SetCmpMask", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::TransDataTo5HDParams">;
def : Api<"AscendC::TransposeParamsExt">;
def : Api<"AscendC::TransposeType">;

def : Api<"AscendC::BilinearInterpolation", [Dav2201, Dav3510, Dav2002]> {
  let Types = [On<Every, [F16]>];
}

let Types = [On<[Dav2201, Dav3510, Dav3002, Dav2002], [F16, F32]>,
             On<[Dav1001], [F16]>] in {
def : Api<"AscendC::BlockReduceMax">;
def : Api<"AscendC::BlockReduceMin">;
def : Api<"AscendC::BlockReduceSum">;
def : Api<"AscendC::PairReduceSum">;
def : Api<"AscendC::ReduceDataBlock">;
def : Api<"AscendC::ReducePairElem">;
}

def : Api<"AscendC::Brcb", [Dav2201, Dav3510, Dav2002]> {
  let Types = [On<[Dav2201], [Common, BF16]>,
               On<[Dav3510], [Integers, Floats]>,
               On<[Dav2002], [Common]>];
}

def : Api<"AscendC::Compare"> {
  let Types = [On<[Dav2201], [I32, F16, F32]>,
               On<[Dav3510], [Integers, Floats, F64]>,
               On<[Dav3002, Dav2002, Dav1001], [F16, F32]>];
  let Variants = [Variant<"ToRegister", [On<[Dav2201, Dav3510, Dav2002], [F16, F32]>]>];
}

let Types = [On<[Dav2201], [I32, F16, F32]>,
             On<[Dav3510], [Integers, Floats, F64]>,
             On<[Dav3002], [Common]>,
             On<[Dav2002], [F16, F32]>],
    Variants = [Variant<"EitherScalar", [On<[Dav3510], [Integers, Floats, F64]>]>] in {
def : Api<"AscendC::CompareScalar">;
def : Api<"AscendC::Compares", [Dav2201, Dav3510, Dav3002, Dav2002]>;
}

def : Api<"AscendC::CreateVecIndex", [Dav2201, Dav3510, Dav3002, Dav2002]> {
  let Types = [On<[Dav2201, Dav3002, Dav2002], [I16, I32, F16, F32]>,
               On<[Dav3510], [I8, I16, I32, I64, F16, F32]>];
}

let Types = [On<Every, [Integers, Floats]>] in {
def : Api<"AscendC::DeInterleave", [Dav3510]>;
def : Api<"AscendC::Interleave", [Dav3510]>;
}

def : Api<"AscendC::Gather", [Dav2201, Dav3510, Dav3002, Dav2002]> {
  let Types = [On<[Dav2201], [Common, BF16]>,
               On<[Dav3510], [Integers, Floats]>,
               On<[Dav3002], [I8, U8, Common]>,
               On<[Dav2002], [Common]>];
  let RepeatTypes = [On<[Dav2201], [Common, BF16]>,
                     On<[Dav3510], [Common, I64, U64, BF16]>,
                     On<[Dav3002], [I8, U8, Common]>,
                     On<[Dav2002], [Common]>];
}

def : Api<"AscendC::GatherMask", [Dav2201, Dav3510, Dav3002, Dav2002]> {
  let Types = [On<[Dav2201], [Common, BF16]>,
               On<[Dav3510], [I8, U8, Common, BF16]>,
               On<[Dav3002, Dav2002], [Common]>];
}

def : Api<"AscendC::Gatherb", [Dav2201, Dav3510, Dav3002]> {
  let Types = [On<[Dav2201], [U16, U32]>,
               On<[Dav3510], [Integers, Floats]>,
               On<[Dav3002], [I8, U8, Common, I64, BF16]>];
}

let Types = [On<Every, [F16, F32]>] in {
def : Api<"AscendC::GetAccVal", [Dav2201, Dav3510]>;
def : Api<"AscendC::GetReduceRepeatSumSpr", [Dav2201, Dav3510]>;
def : Api<"AscendC::Sort32", [Dav2201, Dav3510, Dav3002]>;
}

def : Api<"AscendC::GetCmpMask", [Dav2201, Dav3510, Dav2002]> {
  let Types = [On<Every, [I8, U8, Common, BF16]>];
}

let Types = [On<[Dav2201], [F16, F32]>],
    Variants = [Variant<"ValueOnly", [On<[Dav2002], [F16, F32]>]>] in {
def : Api<"AscendC::GetReduceMaxMinCount", [Dav2201, Dav2002]>;
def : Api<"AscendC::GetReduceRepeatMaxMinSpr", [Dav2201, Dav2002]>;
}

def : Api<"AscendC::MrgSort", [Dav2201, Dav3510, Dav3002, Dav2002]> {
  let Types = [On<[Dav2201, Dav3510, Dav3002], [F16, F32]>];
  let Variants = [Variant<"HighLevel", [On<MostProducts, [F16, F32]>]>];
}

let Types = [On<[Dav2002], [F16, F32]>,
             On<[Dav1001], [F16]>] in {
def : Api<"AscendC::MrgSort4", [Dav2002, Dav1001]>;
def : Api<"AscendC::ProposalConcat", [Dav2002, Dav1001]>;
def : Api<"AscendC::ProposalExtract", [Dav2002, Dav1001]>;
def : Api<"AscendC::RpSort16", [Dav2002, Dav1001]>;
}

let Types = [On<[Dav2201, Dav3002, Dav2002], [F16, F32]>,
             On<[Dav3510], [Common, I64, U64]>,
             On<[Dav1001], [F16]>],
    Variants = [Variant<"HighLevel", [On<[Dav2201], [F16, F32]>, On<[Dav3510], [Integers, Floats]>]>] in {
def : Api<"AscendC::ReduceMax">, AlsoHighLevel<HighLevelReduceMax>;
def : Api<"AscendC::ReduceMin">, AlsoHighLevel<HighLevelReduceMin>;
}

let Types = [On<[Dav2201, Dav3002, Dav2002], [F16, F32]>,
             On<[Dav3510], [Common]>,
             On<[Dav1001], [F16]>] in {
def : Api<"AscendC::ReduceRepeat">;
def : Api<"AscendC::RepeatReduceSum">;
def : Api<"AscendC::WholeReduceMax">;
def : Api<"AscendC::WholeReduceMin">;
def : Api<"AscendC::WholeReduceSum">;
}

def : Api<"AscendC::ReduceSum">, AlsoHighLevel<HighLevelReduceSum> {
  let Variants = [Variant<"HighLevel", [On<[Dav2201], [F32]>, On<[Dav3510], [I32, U32, I64, U64, F32]>]>];
  let Types = [On<[Dav2201, Dav3002, Dav2002], [F16, F32]>,
               On<[Dav3510], [I32, U32, I64, U64, F16, F32]>,
               On<[Dav1001], [F16]>];
}

def : Api<"AscendC::Scatter", [Dav3510, Dav3002, Dav2002]> {
  let Types = [On<[Dav3510], [Integers, Floats]>,
               On<[Dav3002], [I8, U8, Common]>,
               On<[Dav2002], [U16, U32, F16, F32]>];
  let RepeatTypes = [On<[Dav3510], [Common, I64, U64, BF16]>,
                     On<[Dav3002], [I8, U8, Common]>,
                     On<[Dav2002], [U16, U32, F16, F32]>];
}

def : Api<"AscendC::Select">, AlsoHighLevel<HighLevelSelect> {
  let Types = [On<[Dav2201, Dav3002, Dav2002, Dav1001], [F16, F32]>,
               On<[Dav3510], [Integers, Floats, Complex]>];
  let Variants = [Variant<"EitherScalar", [On<[Dav3510], [Integers, Floats, Complex]>]>,
                  Variant<"HighLevel", [On<MostProducts, [F16, F32]>]>];
}

def : Api<"AscendC::TransDataTo5HD"> {
  let Types = [On<[Dav3002, Dav2002], [I8, U8, Common]>,
               On<[Dav2201, Dav3510], [I8, U8, Common, BF16]>,
               On<[Dav1001], [I8, U8, I16, U16, F16]>];
}

def : Api<"AscendC::Transpose">, AlsoHighLevel<HighLevelTranspose> {
  let Types = [On<Every, [I16, U16, F16]>];
  let Variants = [
    Variant<"HighLevel", TransposedTypes>,
    Variant<"ParamsExt", [On<[Dav2201, Dav2002], [I8, U8, Common]>,
                          On<[Dav3510], [I8, U8, Common, BF16, Float8, Float4, C32]>,
                          On<[Dav3002], [U16]>]>];
}

def : Api<"AscendC::VectorPadding", [Dav2002]> {
  let Types = [On<Every, [Common]>];
}

let Types = [On<[Dav2201], [I32, F16, F32]>,
             On<[Dav3510], [Integers, Floats, F64]>,
             On<[Dav2002, Dav1001], [F16, F32]>] in {
def : Api<"AscendC::operator!=">;
def : Api<"AscendC::operator<">;
def : Api<"AscendC::operator<=">;
def : Api<"AscendC::operator==">;
def : Api<"AscendC::operator>">;
def : Api<"AscendC::operator>=">;
}

}
