//===- Buffers.cpp - Lists and tiling data --------------------------------===//

#include "ascc_host/buffers.h"
#include <cstring>

using namespace gert;

static ge::graphStatus statusOf(bool IsDone) {
  return IsDone ? ge::GRAPH_SUCCESS : ge::GRAPH_FAILED;
}

static std::unique_ptr<uint8_t[]> allocateZeros(size_t Bytes) {
  return std::unique_ptr<uint8_t[]>(new (std::nothrow) uint8_t[Bytes]());
}

std::unique_ptr<uint8_t[]> ContinuousVector::create(size_t Count, size_t Width,
                                                    size_t &Total) {
  if (ge::MulOverflow(Count, Width, Total) ||
      ge::AddOverflow(Total, sizeof(ContinuousVector), Total))
    return nullptr;
  std::unique_ptr<uint8_t[]> Block = allocateZeros(Total);
  if (Block)
    (new (Block.get()) ContinuousVector)->Init(Count);
  return Block;
}

ge::graphStatus ContinuousVector::SetSize(size_t Count) {
  if (Count <= Capacity)
    Size = Count;
  return statusOf(Count <= Capacity);
}

ge::graphStatus TilingData::CalcTotalSize(size_t Bytes, size_t &Total) {
  return statusOf(!ge::AddOverflow(Bytes, sizeof(TilingData), Total));
}

std::unique_ptr<uint8_t[]> TilingData::CreateCap(size_t Bytes) {
  size_t Total = 0;
  if (CalcTotalSize(Bytes, Total) != ge::GRAPH_SUCCESS)
    return nullptr;
  std::unique_ptr<uint8_t[]> Block = allocateZeros(Total);
  if (Block)
    (new (Block.get()) TilingData)
        ->Init(Bytes, Block.get() + sizeof(TilingData));
  return Block;
}

void *TilingData::Expand(size_t Bytes) {
  if (Size > Capacity || Bytes > Capacity - Size)
    return nullptr;
  Size += Bytes;
  return static_cast<uint8_t *>(Data) + Size - Bytes;
}

ge::graphStatus TilingData::append(const void *From, size_t Count,
                                   size_t Width) {
  size_t Bytes = 0;
  void *To = ge::MulOverflow(Count, Width, Bytes) ? nullptr : Expand(Bytes);
  if (To && Bytes)
    std::memcpy(To, From, Bytes);
  return statusOf(To);
}
