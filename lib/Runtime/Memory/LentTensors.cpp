//===- LentTensors.cpp - The host's arrays in a launch --------------------===//

#include "LentTensors.h"
#include "GlobalMemory.h"
#include "Process/Reports.h"
#include "ascc/Findings/Messages/UnwrittenOutput.h"
#include <cstring>
#include <numeric>

using namespace ascc;
using namespace ascc::runtime;
using abi::HostedTensor;

void LentTensors::formGroups() {
  std::vector<size_t> Order(Tensors.size());
  std::iota(Order.begin(), Order.end(), 0);
  // Of two that start together, the longer one gives the group its name.
  std::ranges::sort(Order, {}, [&](size_t Index) {
    return std::tuple(addressOf(Tensors[Index].Data), -Tensors[Index].Bytes,
                      Index);
  });
  for (size_t Index : Order) {
    const HostedTensor &T = Tensors[Index];
    const int64_t Begin = addressOf(T.Data);
    const int64_t End =
        T.Is == HostedTensor::Workspace ? Begin : Begin + T.Bytes;
    if (Groups.empty() || Begin >= Groups.back().End)
      Groups.push_back({&T, Begin, End, /*IsWritable=*/false});
    Groups.back().End = std::max(Groups.back().End, End);
    Groups.back().IsWritable |= T.Is != HostedTensor::ReadOnly;
    GroupOfTensor[Index] = Groups.size() - 1;
  }
}

static bool hasContents(const HostedTensor &T) {
  return T.Is == HostedTensor::Writable || T.Is == HostedTensor::ReadOnly;
}

/// Only an allocation of the runtime's own has padding or never-written bytes,
/// or can be told by its address although it is empty.
static int64_t allocateFor(const HostedTensor &T, int64_t Bytes) {
  abi::TensorMemory Copy{.Name = keep(T.Name),
                         .Bytes = Bytes,
                         .Padding = T.Padding,
                         .ContentBytes = T.ZeroedBytes,
                         .IsWorkspace = T.Is == HostedTensor::Workspace};
  if (hasContents(T)) {
    Copy.Contents = T.Data;
    Copy.ContentBytes = Bytes;
  }
  return addressOf(allocateTensor(Copy));
}

int64_t LentTensors::place(Group &Own, const Group *Next) {
  // Compiled code counts on this for float4 and its relatives.
  constexpr int64_t VectorAlignment = 16;
  constexpr int64_t GapBehindCopy = 4096;
  const HostedTensor &T = *Own.First;
  const int64_t Bytes = std::max(T.Bytes, Own.End - Own.Begin);
  if (!hasContents(T) || T.Padding || !Bytes)
    return allocateFor(T, Bytes);

  char *Data = T.Data;
  if (const bool OverrunWouldHide = Next && Next->Begin == Own.End;
      OverrunWouldHide || !Own.IsWritable || Own.Begin % VectorAlignment) {
    Own.Copy.reset(new (std::nothrow) char[Bytes + GapBehindCopy]);
    if (!Own.Copy)
      return 0;
    Data = Own.Copy.get();
    std::memcpy(Data, T.Data, Bytes);
  }
  return lendGlobal({addressOf(Data), addressOf(Data) + Bytes}, keep(T.Name));
}

char *LentTensors::addressOfTensor(size_t Index) const {
  const Group &Own = Groups[GroupOfTensor[Index]];
  return pointerTo(Own.Address + addressOf(Tensors[Index].Data) - Own.Begin);
}

LentTensors::LentTensors(std::span<const HostedTensor> Tensors, char *Arguments)
    : Tensors(Tensors), GroupOfTensor(Tensors.size()) {
  formGroups();
  for (Group &Own : Groups) {
    Own.Address = place(Own, &Own == &Groups.back() ? nullptr : &Own + 1);
    IsComplete &= Own.Address != 0;
  }
  DeviceAccess Device;
  for (size_t Index = 0; IsComplete && Index < Tensors.size(); ++Index) {
    const HostedTensor &T = Tensors[Index];
    char *Holder = T.Holder < 0 ? Arguments : addressOfTensor(T.Holder);
    if (T.Holder >= 0)
      Device.open(addressOf(Holder));
    const int64_t Address = addressOf(addressOfTensor(Index));
    std::memcpy(Holder + T.Offset, &Address, sizeof Address);
  }
}

LentTensors::~LentTensors() {
  for (const Group &Own : Groups)
    if (Own.Address)
      forgetGlobal(Own.Address);
}

std::vector<Finding> LentTensors::findUnwritten(const Site *Kernel) const {
  std::vector<Finding> All;
  DeviceAccess Device;
  for (const Group &Own : Groups) {
    if (Own.First->Is != HostedTensor::Output)
      continue;
    if (const abi::UnwrittenBytes Hole =
            countUnwritten(*Device.open(Own.Address));
        Hole.Count)
      All.push_back({Kernel, msg::LeavesOutputUnwritten(
                                 Kernel->Api, Hole.Count, Own.First->Bytes,
                                 Own.First->Name, Hole.FirstOffset)});
  }
  return All;
}

std::optional<size_t> LentTensors::copyBack() const {
  std::optional<size_t> Changed;
  DeviceAccess Device;
  for (size_t Index = 0; Index < Tensors.size(); ++Index) {
    const HostedTensor &T = Tensors[Index];
    const Group &Own = Groups[GroupOfTensor[Index]];
    if (Own.Address == Own.Begin || Own.Begin == Own.End)
      continue;
    Device.open(Own.Address);
    if (T.Is != HostedTensor::ReadOnly)
      std::memcpy(T.Data, addressOfTensor(Index), T.Bytes);
    else if (!Own.IsWritable &&
             std::memcmp(T.Data, addressOfTensor(Index), T.Bytes) != 0)
      Changed = Index;
  }
  return Changed;
}
