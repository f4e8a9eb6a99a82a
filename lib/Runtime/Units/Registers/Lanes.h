//===- Lanes.h - A register or a mask, lane by lane -------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_UNITS_REGISTERS_LANES_H
#define ASCC_LIB_RUNTIME_UNITS_REGISTERS_LANES_H

#include "ascc/Machine/RegisterAccesses.h"
#include <cstring>

namespace ascc::runtime {

using abi::OriginTag;

/// Calls Each with a value of the unsigned type of Width bytes.
template <typename Function> void withWidth(int64_t Width, Function Each) {
  switch (Width) {
  case 1:
    return Each(uint8_t{});
  case 2:
    return Each(uint16_t{});
  case 4:
    return Each(uint32_t{});
  default:
    return Each(uint64_t{});
  }
}

template <typename T> T laneOf(const unsigned char *Bytes, int64_t Lane) {
  T Value;
  std::memcpy(&Value, Bytes + Lane * sizeof Value, sizeof Value);
  return Value;
}

template <typename T>
void setLane(unsigned char *Bytes, int64_t Lane, T Value) {
  std::memcpy(Bytes + Lane * sizeof Value, &Value, sizeof Value);
}

/// The lanes of two registers take turns in the 512 bytes of Both.
void interleave(unsigned char *Both, const unsigned char *Even,
                const unsigned char *Odd, int64_t Width);
void deinterleave(unsigned char *Even, unsigned char *Odd,
                  const unsigned char *Both, int64_t Width);

/// Null if every byte is written.
inline const OriginTag *originsOf(const abi::Register &R) {
  return R.Holds == abi::Contents::PartlyWritten ? R.Origins : nullptr;
}

/// Sets what a register Holds from its Origins.
void judgeOrigins(abi::Register &R);

inline bool bitOf(const abi::MaskWord *Words, int64_t Bit) {
  return Words[Bit / 64] >> Bit % 64 & 1;
}

inline void setBit(abi::MaskWord *Words, int64_t Bit, bool Value) {
  Words[Bit / 64] |= abi::MaskWord{Value} << Bit % 64;
}

/// The lanes that a mask picks. A null one picks all.
class PickedLanes {
public:
  /// Each lane has Step bits.
  PickedLanes(const abi::MaskReg *Mask, int64_t Step)
      : Mask(Mask), Step(Step) {}

  bool has(int64_t Lane) const {
    return !Mask || bitOf(Mask->Bits, Lane * Step);
  }
  /// Whether it picks every lane, and with written bits.
  bool isWhole() const {
    if (!Mask)
      return true;
    const abi::MaskWord All =
        Mask->Bits[0] & Mask->Bits[1] & Mask->Bits[2] & Mask->Bits[3];
    return !hasOrigins() && !(~All & abi::lowestBits(Step));
  }
  bool hasOrigins() const {
    return Mask && Mask->Holds != abi::Contents::Written;
  }
  /// Not 0 if never-written data has decided a lane's bit.
  OriginTag originOf(int64_t Lane) const {
    return hasOrigins() && bitOf(Mask->Unwritten, Lane * Step) ? Mask->Origin
                                                               : 0;
  }
  /// Whether a lane is picked, or might have been.
  bool mayHave(int64_t Lane) const { return has(Lane) || originOf(Lane); }

private:
  const abi::MaskReg *Mask;
  int64_t Step;
};

/// The elements of one register, or of two that hold their parts, in one row.
class Lanes {
public:
  /// The values are not set yet.
  Lanes(int64_t Width, int64_t Parts)
      : Width(Width), Parts(Parts), Count(Parts * RegisterBytes / Width) {}
  explicit Lanes(abi::LaneFormat Format)
      : Lanes(infoOf(Format.Type).Bytes, Format.Parts) {}
  Lanes(const abi::Register *From, int64_t Width, int64_t Parts);
  Lanes(const abi::Register *From, abi::LaneFormat Format)
      : Lanes(From, infoOf(Format.Type).Bytes, Format.Parts) {}

  void store(abi::Register *To) const;

  template <typename T> T get(int64_t Lane) const {
    return laneOf<T>(Bytes, Lane);
  }
  template <typename T> void set(int64_t Lane, T Value) {
    setLane(Bytes, Lane, Value);
  }
  /// A lane as an unsigned number.
  uint64_t bitsOf(int64_t Lane) const;
  void setBits(int64_t Lane, uint64_t Bits);
  void clear() { std::memset(Bytes, 0, sizeof Bytes); }
  char *data() { return reinterpret_cast<char *>(Bytes); }
  const char *data() const { return reinterpret_cast<const char *>(Bytes); }
  PickedLanes pickedBy(const abi::MaskReg *Mask) const {
    return {Mask, Width / Parts};
  }

  /// Not 0 if any byte of a lane is never-written.
  OriginTag originOf(int64_t Lane) const;
  /// Makes a lane never-written, unless Origin is 0.
  void spoil(int64_t Lane, OriginTag Origin) {
    spoilBytes(Lane * Width, Width, Origin);
  }
  void spoilBytes(int64_t First, int64_t Length, OriginTag Origin);
  /// Copies a lane with its origins.
  void copy(int64_t Lane, const Lanes &From, int64_t FromLane);

  const int64_t Width, Parts, Count;
  alignas(BlockBytes) unsigned char Bytes[2 * RegisterBytes];
  /// Whether Origins is valid.
  bool HasOrigins = false;
  OriginTag Origins[2 * RegisterBytes];
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_REGISTERS_LANES_H
