//===- Memory.td - Tensors, pipes and queues ---------------*- tablegen -*-===//

let Family = CppApi in {

def : Api<"AscendC::CacheMode">;
def : Api<"AscendC::Coord">;
def : Api<"AscendC::Crd2Idx", [Dav2201, Dav3510]>;
def : Api<"AscendC::DataFormat">;
def : Api<"AscendC::GetShapeSize">;
def : Api<"AscendC::GlobalTensor">;
def : Api<"AscendC::Hardware">;
def : Api<"AscendC::K_MAX_DIM">;
def : Api<"AscendC::Layout", [Dav2201]>;
def : Api<"AscendC::ListTensorDesc", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::LocalMemAllocator", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::LocalTensor">;
def : Api<"AscendC::MakeCoord", [Dav2201, Dav3510]>;
def : Api<"AscendC::MakeLayout", [Dav2201, Dav3510]>;
def : Api<"AscendC::MakeShape", [Dav2201, Dav3510]>;
def : Api<"AscendC::MakeStride", [Dav2201, Dav3510]>;
def : Api<"AscendC::MakeTensorTrait", [Dav2201, Dav3510]>;
def : Api<"AscendC::PopStackBuffer">;
def : Api<"AscendC::QuePosition">;
def : Api<"AscendC::Shape">;
def : Api<"AscendC::ShapeInfo">;
def : Api<"AscendC::Stride">;
def : Api<"AscendC::TBuf">;
def : Api<"AscendC::TBufPool", [Dav2201, Dav3510, Dav2002, Dav1001]>;
def : Api<"AscendC::TPipe">;
def : Api<"AscendC::TPosition">;
def : Api<"AscendC::TQue">;
def : Api<"AscendC::TQueBind">;
def : Api<"AscendC::TQueConfig">;
def : Api<"AscendC::TSCM">;
def : Api<"AscendC::TTagType">;
def : Api<"AscendC::TensorDesc", [Dav2201, Dav2002]>;
def : Api<"AscendC::TensorTrait", [Dav2201, Dav3510]>;
def : Api<"AscendC::is_layout", [Dav2201]>;
def : Api<"AscendC::is_tensorTrait", [Dav2201, Dav3510]>;
def : Api<"EXTERN_IMPL_BUFPOOL", [Dav2201, Dav3510, Dav2002, Dav1001]>;
def : Api<"GetTPipePtr", [Dav2201, Dav3510, Dav3002, Dav2002, Dav1001]>;

}
