//===- Target.cpp - A product with its options ----------------------------===//

#include "ascc/Target/Target.h"
#include "ascc/Support/Text.h"

using namespace ascc;

static constexpr int64_t K = 1024;

int64_t NpuTarget::capacity(Memory M) const {
  int64_t Bytes = Chip->Capacity[size_t(M)];
  if (M == Memory::UB && Chip->has(Feature::Simt))
    Bytes += (has(abi::NoVfStackReserve) ? 6 * K : 0) +
             (has(abi::NoApiReserve) ? 2 * K : 0);
  return Bytes;
}

int64_t NpuTarget::physicalCapacity(Memory M) const {
  if (M == Memory::UB && Chip->has(Feature::Simt))
    return Chip->Capacity[size_t(M)] + 8 * K;
  const bool HasTail =
      Chip->has(Feature::LibraryTail) && (M == Memory::UB || M == Memory::L1);
  return capacity(M) + (HasTail ? 256 : 0);
}

int64_t NpuTarget::unreservedCapacity(Memory M) const {
  bool HasReserve = M == Memory::UB &&
                    Chip->has(Feature::ApiReserveInCapacity) &&
                    !has(abi::NoApiReserve);
  return capacity(M) - (HasReserve ? 8 * K : 0);
}

std::optional<int64_t> NpuTarget::apiReserve() const {
  if (has(abi::NoApiReserve) ||
      physicalCapacity(Memory::UB) == capacity(Memory::UB))
    return std::nullopt;
  return Chip->has(Feature::Simt) ? capacity(Memory::UB)
                                  : physicalCapacity(Memory::UB) - 8 * K;
}

int64_t NpuTarget::simtCapacity() const {
  return capacity(Memory::UB) - 32 * K;
}

Memory NpuTarget::memoryOfOther(Place Where) const {
  if (size_t(Where) < NumMemories)
    return Memory(Where);
  bool HasBiasTable = capacity(Memory::BT) != 0;
  switch (Where) {
  case Place::A1:
  case Place::B1:
  case Place::TSCM:
    return Memory::L1;
  case Place::A2:
    return Memory::L0A;
  case Place::B2:
    return Memory::L0B;
  case Place::C1:
    return Chip->has(Feature::SplitCores) ? Memory::L1 : Memory::UB;
  case Place::C2:
    return HasBiasTable ? Memory::BT : Memory::L0C;
  case Place::CO1:
    return Memory::L0C;
  case Place::CO2:
    return HasBiasTable ? Memory::GM : Memory::UB;
  case Place::SPM:
    return HasBiasTable ? Memory::GM : Memory::L1;
  case Place::C2Pipe2GM:
    return Memory::FB;
  default:
    return Memory::Private;
  }
}

bool NpuTarget::hasFlag(Pipe From, Pipe To) const {
  if (!isSinglePipe(From) || !isSinglePipe(To))
    return false;
  auto Involves = [&](Pipe P) { return From == P || To == P; };
  if (Involves(Pipe::FIX) && capacity(Memory::FB) == 0)
    return false;
  if (!Chip->has(Feature::SplitCores))
    return true;
  if (From == To)
    return From == Pipe::FIX;
  if (To == Pipe::S && (From == Pipe::FIX || From == Pipe::M))
    return true;
  if (hasPipe(CoreKind::Vector, From) && hasPipe(CoreKind::Vector, To))
    return true;
  return !Involves(Pipe::V) && !Involves(Pipe::S) &&
         !(Involves(Pipe::M) && Involves(Pipe::MTE3));
}

std::vector<std::pair<std::string, std::string>>
NpuTarget::macros(bool IsCube) const {
  std::vector<std::pair<std::string, std::string>> All = {
      {"__ASCC__", "1"},
      {"__ASCC_ARCH__", concat(Chip->Architecture)},
      {"__CCE__", "1"},
      {"__NPU_DEVICE__", "1"},
      {"ASC_DEVKIT_MAJOR", "9"},
      {"ASC_DEVKIT_MINOR", "1"},
      {"__NPU_ARCH__", concat(Chip->Architecture)},
      {"__CCE_AICORE__", concat(Chip->CoreName.substr(1))}};
  if (has(abi::PureSimt))
    All.emplace_back("__ASCC_SIMT__", "1");

  if (Chip->has(Feature::SplitCores)) {
    std::string_view Kind = IsCube ? "CUBE__" : "VEC__";
    All.emplace_back(concat("__DAV_", Chip->CoreName, "_", Kind), "1");
    All.emplace_back(concat("__DAV_", Kind), "1");
  }
  if (Chip->has(Feature::CoreNameMacro))
    All.emplace_back(concat("__DAV_", Chip->CoreName, "__"), "1");
  All.emplace_back("__ASCC_CUBE_CORE__", IsCube ? "1" : "0");

#define MEMORY(Name, ...)                                                      \
  if (isOnChip(Memory::Name))                                                  \
    All.emplace_back("__ASCC_" #Name "_SIZE__", concat(capacity(Memory::Name)));
#include "ascc/ABI/Memories.def"
  // As functions, so that a misspelt one is an error in an #if too.
#define FEATURE(Name, Products)                                                \
  All.emplace_back("__ASCC_HAS_" #Name "()",                                   \
                   Chip->has(Feature::Name) ? "1" : "0");
#include "ascc/Target/Products.def"
  return All;
}

std::string_view ascc::nameOf(Place Position) {
  static constexpr std::string_view Names[] = {
      "GM",  "A1",   "A2",        "B1",          "B2",     "C1",
      "C2",  "CO1",  "CO2",       "VECIN",       "VECOUT", "VECCALC",
      "SPM", "TSCM", "C2PIPE2GM", "C2PIPE2LOCAL"};
  size_t Index = size_t(Position) - size_t(Place::FirstPosition);
  return Index < std::size(Names) ? Names[Index] : "MAX";
}
