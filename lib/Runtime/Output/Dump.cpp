//===- Dump.cpp - The text of DumpTensor ----------------------------------===//

#include "Dump.h"
#include "Units/Elementwise/Units.h"
#include "ascc/Support/Address.h"
#include <cinttypes>
#include <cstdio>
#include <cstring>

using namespace ascc;
using namespace ascc::runtime;

static std::string_view nameInDump(ElementType Type) {
  if (Type == ElementType::F16)
    return "float16";
  if (Type == ElementType::F32)
    return "float32";
  std::string_view Name = infoOf(Type).Spelling;
  return Name.substr(0, Name.rfind("_t"));
}

static std::string formatElement(const char *At, ElementType Type) {
  if (Type <= ElementType::U64) {
    uint64_t Bits = 0;
    std::memcpy(&Bits, At, infoOf(Type).Bytes);
    const int Spare = 64 - bitsOf(Type);
    return isSigned(Type) ? concat(int64_t(Bits << Spare) >> Spare)
                          : concat(Bits);
  }
  float Value = 0;
  if (Type == ElementType::F32)
    std::memcpy(&Value, At, sizeof Value);
  else
    convertElements(reinterpret_cast<char *>(&Value), At, 1,
                    {Type, ElementType::F32, abi::Rounding::None, false});
  return std::to_string(Value);
}

std::string runtime::formatBlocks(const char *Data, ElementType Type,
                                  int64_t Count) {
  const int64_t Width = infoOf(Type).Bytes;
  std::string Text;
  for (int64_t First = 0; First < Count; First += BlockBytes / Width) {
    const std::string Index = concat(First);
    Text += concat(std::string(4 - std::min<size_t>(Index.size(), 4), '0'),
                   Index, ":");
    for (int64_t N = First; N < std::min(Count, First + BlockBytes / Width);
         ++N)
      Text += concat(" ", formatElement(Data + N * Width, Type));
    Text += "\n";
  }
  return Text;
}

/// As the vendor's tools spell it, because scripts read these lines.
static std::string_view positionOf(Memory M) {
  switch (M) {
  case Memory::GM:
    return "GM";
  case Memory::Private:
    return "REG";
  case Memory::BT:
    return "BIAS";
  case Memory::FB:
    return "FIXBUF";
  default:
    return infoOf(M).Name;
  }
}

std::string runtime::formatDump(const abi::Dump<int64_t> &Op,
                                const Access<int64_t> &Src, const char *Data) {
  char Address[24];
  std::snprintf(Address, sizeof Address, "0x%" PRIx64, Src.Address);
  std::string Text = concat("DumpTensor: desc=", Op.Label, ", addr=", Address,
                            ", data_type=", nameInDump(Src.Type),
                            ", position=", positionOf(Src.Where),
                            ", dump_size=", Op.Count, "\n");
  auto Element = [&](int64_t Index) {
    return Index < Op.Count
               ? formatElement(Data + Index * infoOf(Src.Type).Bytes, Src.Type)
               : "-";
  };
  if (!Op.Rank) {
    Text += "[";
    for (int64_t Index = 0; Index < Op.Count; ++Index)
      Text += concat(Index ? ", " : "", Element(Index));
    return Text + "]\n";
  }

  const auto *Extents =
      reinterpret_cast<const uint32_t *>(pointerTo(Op.Extents));
  int64_t Total = 1;
  std::string List;
  for (int64_t N = 0; N < Op.Rank; ++N) {
    Total *= Extents[N];
    List += concat(N ? ", " : "", Extents[N]);
  }
  if (Total != Op.Count)
    Text += concat("shape is [", List, "], dumpSize is ", Op.Count, ", ",
                   Total < Op.Count ? "dumpSize is greater than shapeSize"
                                    : "data is not enough",
                   ".\n");
  // How many dimensions start anew at an index.
  auto DepthAt = [&](int64_t Index) {
    int64_t Depth = 0;
    for (; Depth < Op.Rank && Index % Extents[Op.Rank - 1 - Depth] == 0;
         ++Depth)
      Index /= Extents[Op.Rank - 1 - Depth];
    return size_t(Depth);
  };
  for (int64_t Index = 0; Index < Total; ++Index) {
    const size_t Closed = DepthAt(Index + 1);
    Text += concat(std::string(DepthAt(Index), '['), Element(Index),
                   std::string(Closed, ']'), Index + 1 < Total ? "," : "",
                   Closed ? "\n" : "");
  }
  return Text;
}
