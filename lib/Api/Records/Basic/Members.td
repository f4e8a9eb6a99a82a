//===- Members.td - Members of tensors, pipes and queues ---*- tablegen -*-===//

let Family = CppMembers in {

def : Api<"AscendC::GlobalTensor::GetPhyAddr">;
def : Api<"AscendC::GlobalTensor::GetShapeInfo">;
def : Api<"AscendC::GlobalTensor::GetSize">;
def : Api<"AscendC::GlobalTensor::GetValue">;
def : Api<"AscendC::GlobalTensor::ReinterpretCast", [Dav3510]>;
def : Api<"AscendC::GlobalTensor::SetGlobalBuffer">;
def : Api<"AscendC::GlobalTensor::SetL2CacheHint", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::GlobalTensor::SetShapeInfo">;
def : Api<"AscendC::GlobalTensor::SetValue">;
def : Api<"AscendC::GlobalTensor::operator()", [Dav2201, Dav3510]>;
def : Api<"AscendC::GlobalTensor::operator[]">;
def : Api<"AscendC::LocalMemAllocator::Alloc", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::LocalMemAllocator::GetCurAddr", [Dav2201, Dav3510, Dav2002]>;
def : Api<"AscendC::LocalTensor::GetLength">;
def : Api<"AscendC::LocalTensor::GetPhyAddr">;
def : Api<"AscendC::LocalTensor::GetPosition">;
def : Api<"AscendC::LocalTensor::GetShapeInfo">;
def : Api<"AscendC::LocalTensor::GetSize">;
def : Api<"AscendC::LocalTensor::GetUserTag">;
def : Api<"AscendC::LocalTensor::GetValue">;
def : Api<"AscendC::LocalTensor::Print">;
def : Api<"AscendC::LocalTensor::ReinterpretCast">;
def : Api<"AscendC::LocalTensor::SetAddrWithOffset">;
def : Api<"AscendC::LocalTensor::SetBufferLen">;
def : Api<"AscendC::LocalTensor::SetShapeInfo">;
def : Api<"AscendC::LocalTensor::SetSize">;
def : Api<"AscendC::LocalTensor::SetUserTag">;
def : Api<"AscendC::LocalTensor::SetValue">;
def : Api<"AscendC::LocalTensor::ToFile">;
def : Api<"AscendC::LocalTensor::operator()">;
def : Api<"AscendC::LocalTensor::operator[]">;
def : Api<"AscendC::TBuf::AllocTensor">;
def : Api<"AscendC::TBuf::FreeTensor">;
def : Api<"AscendC::TBuf::Get">;
def : Api<"AscendC::TBuf::GetWithOffset">;
def : Api<"AscendC::TPipe::AllocEventID", [Dav2201, Dav3510, Dav3002, Dav2002, Dav1001]>;
def : Api<"AscendC::TPipe::Destroy">;
def : Api<"AscendC::TPipe::DestroyWithoutPipeAll">;
def : Api<"AscendC::TPipe::FetchEventID", [Dav2201, Dav3510, Dav3002, Dav2002, Dav1001]>;
def : Api<"AscendC::TPipe::GetBaseAddr", [Dav2201, Dav3510, Dav2002, Dav1001]>;
def : Api<"AscendC::TPipe::Init">;
def : Api<"AscendC::TPipe::InitBufPool", [Dav2201, Dav3510, Dav2002, Dav1001]>;
def : Api<"AscendC::TPipe::InitBuffer">;
def : Api<"AscendC::TPipe::InitSpmBuffer", [Dav2201, Dav3510, Dav2002, Dav1001]>;
def : Api<"AscendC::TPipe::ReadSpmBuffer", [Dav2201, Dav3510, Dav2002, Dav1001]>;
def : Api<"AscendC::TPipe::ReleaseEventID", [Dav2201, Dav3510, Dav3002, Dav2002, Dav1001]>;
def : Api<"AscendC::TPipe::Reset">;
def : Api<"AscendC::TPipe::WriteSpmBuffer", [Dav2201, Dav3510, Dav2002, Dav1001]>;
def : Api<"AscendC::TQueBind::AllocTensor">;
def : Api<"AscendC::TQueBind::DeQue">;
def : Api<"AscendC::TQueBind::EnQue">;
def : Api<"AscendC::TQueBind::FreeAllEvent">;
def : Api<"AscendC::TQueBind::FreeTensor">;
def : Api<"AscendC::TQueBind::GetTensorCountInQue">;
def : Api<"AscendC::TQueBind::HasIdleBuffer">;
def : Api<"AscendC::TQueBind::HasTensorInQue">;
def : Api<"AscendC::TQueBind::InitBufHandle">;
def : Api<"AscendC::TQueBind::InitStartBufHandle">;
def : Api<"AscendC::TQueBind::VacantInQue">;

}
