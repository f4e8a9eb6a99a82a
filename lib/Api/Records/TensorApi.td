//===- TensorApi.td - The Tensor API -----------------------*- tablegen -*-===//

let Family = CppApi in {

def : Missing<"AscendC::Te">;
def : Missing<"AscendC::Te::Capacity", [Dav3510]>;
def : Missing<"AscendC::Te::Coshape", [Dav3510]>;
def : Missing<"AscendC::Te::Cosize", [Dav3510]>;
def : Missing<"AscendC::Te::Get", [Dav3510]>;
def : Missing<"AscendC::Te::GetLayoutPattern", [Dav3510]>;
def : Missing<"AscendC::Te::MakeFrameLayout", [Dav3510]>;
def : Missing<"AscendC::Te::MakeMemPtr", [Dav3510]>;
def : Missing<"AscendC::Te::MakePatternLayout", [Dav3510]>;
def : Missing<"AscendC::Te::MakeTensor", [Dav3510]>;
def : Missing<"AscendC::Te::Pointer">;
def : Missing<"AscendC::Te::Rank", [Dav3510]>;
def : Missing<"AscendC::Te::Size", [Dav3510]>;
def : Missing<"AscendC::Te::Slice", [Dav3510]>;
def : Missing<"AscendC::Te::Tensor", [Dav3510]>;
def : Missing<"AscendC::Te::ViewEngine", [Dav3510]>;

}
