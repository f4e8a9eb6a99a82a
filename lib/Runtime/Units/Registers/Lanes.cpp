//===- Lanes.cpp - A register or a mask, lane by lane ---------------------===//

#include "Units/Registers/Lanes.h"

using namespace ascc;
using namespace ascc::runtime;

void runtime::interleave(unsigned char *Both, const unsigned char *Even,
                         const unsigned char *Odd, int64_t Width) {
  withWidth(Width, [&]<typename T>(T) {
    for (size_t Lane = 0; Lane < RegisterBytes / sizeof(T); ++Lane) {
      setLane(Both, 2 * Lane, laneOf<T>(Even, Lane));
      setLane(Both, 2 * Lane + 1, laneOf<T>(Odd, Lane));
    }
  });
}

void runtime::deinterleave(unsigned char *Even, unsigned char *Odd,
                           const unsigned char *Both, int64_t Width) {
  withWidth(Width, [&]<typename T>(T) {
    for (size_t Lane = 0; Lane < RegisterBytes / sizeof(T); ++Lane) {
      setLane(Even, Lane, laneOf<T>(Both, 2 * Lane));
      setLane(Odd, Lane, laneOf<T>(Both, 2 * Lane + 1));
    }
  });
}

void runtime::judgeOrigins(abi::Register &R) {
  OriginTag Any = 0;
  for (OriginTag Own : R.Origins)
    Any |= Own;
  R.Holds = Any ? abi::Contents::PartlyWritten : abi::Contents::Written;
}

Lanes::Lanes(const abi::Register *From, int64_t Width, int64_t Parts)
    : Lanes(Width, Parts) {
  HasOrigins = originsOf(From[0]) || originsOf(From[Parts - 1]);
  if (Parts == 1) {
    std::memcpy(Bytes, From->Bytes, RegisterBytes);
    if (HasOrigins)
      std::memcpy(Origins, From->Origins, RegisterBytes);
    return;
  }
  static constexpr OriginTag None[RegisterBytes] = {};
  interleave(Bytes, From[0].Bytes, From[1].Bytes, Width / 2);
  if (HasOrigins)
    interleave(Origins, originsOf(From[0]) ? From[0].Origins : None,
               originsOf(From[1]) ? From[1].Origins : None, Width / 2);
}

void Lanes::store(abi::Register *To) const {
  auto Put = [&](unsigned char (abi::Register::*Field)[RegisterBytes],
                 const unsigned char *From) {
    if (Parts == 1)
      std::memcpy(To->*Field, From, RegisterBytes);
    else
      deinterleave(To[0].*Field, To[1].*Field, From, Width / 2);
  };
  Put(&abi::Register::Bytes, Bytes);
  if (HasOrigins)
    Put(&abi::Register::Origins, Origins);
  for (abi::Register &Part : std::span(To, Parts)) {
    Part.Holds = abi::Contents::Written;
    if (HasOrigins)
      judgeOrigins(Part);
  }
}

uint64_t Lanes::bitsOf(int64_t Lane) const {
  uint64_t Bits = 0;
  withWidth(Width, [&]<typename T>(T) { Bits = get<T>(Lane); });
  return Bits;
}

void Lanes::setBits(int64_t Lane, uint64_t Bits) {
  withWidth(Width, [&]<typename T>(T) { set(Lane, T(Bits)); });
}

OriginTag Lanes::originOf(int64_t Lane) const {
  const OriginTag *First = Origins + Lane * Width;
  return HasOrigins ? *std::max_element(First, First + Width) : 0;
}

void Lanes::spoilBytes(int64_t First, int64_t Length, OriginTag Origin) {
  if (!Origin)
    return;
  if (!std::exchange(HasOrigins, true))
    std::memset(Origins, 0, sizeof Origins);
  std::fill_n(Origins + First, Length, Origin);
}

void Lanes::copy(int64_t Lane, const Lanes &From, int64_t FromLane) {
  setBits(Lane, From.bitsOf(FromLane));
  if (HasOrigins)
    std::fill_n(Origins + Lane * Width, Width, 0);
  for (int64_t Byte = 0; From.HasOrigins && Byte < std::min(Width, From.Width);
       ++Byte)
    spoilBytes(Lane * Width + Byte, 1,
               From.Origins[FromLane * From.Width + Byte]);
}
