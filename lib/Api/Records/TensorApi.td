//===- TensorApi.td - The Tensor API -----------------------*- tablegen -*-===//

let Family = CppApi in {

def : Api<"AscendC::Te">;
def : Api<"AscendC::Te::BaseTensor", [Dav3510]>;
def : Api<"AscendC::Te::Capacity", [Dav3510]>;
def : Api<"AscendC::Te::Copy", [Dav3510]>;
def : Api<"AscendC::Te::CopyAtom", [Dav3510]>;
def : Api<"AscendC::Te::Coshape", [Dav3510]>;
def : Api<"AscendC::Te::Cosize", [Dav3510]>;
def : Api<"AscendC::Te::Get", [Dav3510]>;
def : Api<"AscendC::Te::GetElement", [Dav3510]>;
def : Api<"AscendC::Te::GetLayoutPattern", [Dav3510]>;
def : Api<"AscendC::Te::GetShape", [Dav3510]>;
def : Api<"AscendC::Te::GetStride", [Dav3510]>;
def : Api<"AscendC::Te::GetTotalColumnShape", [Dav3510]>;
def : Api<"AscendC::Te::GetTotalRowShape", [Dav3510]>;
def : Api<"AscendC::Te::GlobalTensor", [Dav3510]>;
def : Api<"AscendC::Te::Layout", [Dav3510]>;
def : Api<"AscendC::Te::LocalTensor", [Dav3510]>;
def : Api<"AscendC::Te::MakeCopy", [Dav3510]>;
def : Api<"AscendC::Te::MakeFrameLayout", [Dav3510]>;
def : Api<"AscendC::Te::MakeLayout", [Dav3510]>;
def : Api<"AscendC::Te::MakeMemPtr", [Dav3510]>;
def : Api<"AscendC::Te::MakeMmad", [Dav3510]>;
def : Api<"AscendC::Te::MakePatternLayout", [Dav3510]>;
def : Api<"AscendC::Te::MakeTensor", [Dav3510]>;
def : Api<"AscendC::Te::Mmad", [Dav3510]>;
def : Api<"AscendC::Te::MmadAtom", [Dav3510]>;
def : Api<"AscendC::Te::Pointer", [Dav3510]>;
def : Api<"AscendC::Te::Rank", [Dav3510]>;
def : Api<"AscendC::Te::Select", [Dav3510]>;
def : Api<"AscendC::Te::Size", [Dav3510]>;
def : Api<"AscendC::Te::Slice", [Dav3510]>;
def : Api<"AscendC::Te::Squeeze", [Dav3510]>;
def : Api<"AscendC::Te::ViewEngine", [Dav3510]>;

}
