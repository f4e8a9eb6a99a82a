//===- TemplateParameters.h - What ASCENDC_TPL_SEL says ---------*- C++ -*-===//
//
// Kernels hold these as constants. The host makes tiling keys of them, and the
// plugin instances of the kernel.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ABI_TEMPLATEPARAMETERS_H
#define ASCC_ABI_TEMPLATEPARAMETERS_H

#include <initializer_list>
#include <stddef.h>
#include <stdint.h>

namespace ascc::tpl {

enum class Kind {
  Number,
  Truth,
  DataType,
  Format,
  KernelType,
  Deterministic,
  TilingStruct
};

/// The first value of a Number says how to read the rest.
enum ValueList : uint64_t { Ranges, Singles, RangesThenSingles };

inline constexpr uint64_t FirstInput = 100000, FirstOutput = 200000;
inline constexpr uint64_t NoKey = ~uint64_t{0};

/// Any integer or enumerator, with no complaint of narrowing.
struct Value {
  uint64_t Bits;
  template <typename T> constexpr Value(T Bits) : Bits(uint64_t(Bits)) {}
  constexpr operator uint64_t() const { return Bits; }
};

struct Parameter {
  Kind Is;
  /// Empty for what is no parameter of the kernel.
  const char *Name;
  Value Bits;
  std::initializer_list<Value> Values;
};
using Parameters = std::initializer_list<Parameter>;

struct Selection {
  Parameters Allowed;
};
using Selections = std::initializer_list<Selection>;

/// Calls Each with the first and last value of each run of a list.
template <typename Iterator, typename Function>
constexpr void forEachRun(Kind Is, Iterator Next, Iterator End, Function Each) {
  bool HasRuns = false;
  if (Is == Kind::Number && Next != End)
    HasRuns = uint64_t(*Next++) != Singles;
  if (HasRuns && Next != End)
    for (uint64_t Left = *Next++; Left && End - Next >= 2; --Left, Next += 2)
      Each(uint64_t(Next[0]), uint64_t(Next[1]));
  for (; Next != End; ++Next)
    Each(uint64_t(*Next), uint64_t(*Next));
}

/// Where a value stands among those of a parameter, or NoKey.
constexpr uint64_t positionIn(const Parameter &P, uint64_t Wanted) {
  uint64_t Found = NoKey, Before = 0;
  forEachRun(P.Is, P.Values.begin(), P.Values.end(),
             [&](uint64_t First, uint64_t Last) {
               bool IsAny = P.Is != Kind::Number && First >= FirstInput;
               if (Found == NoKey && (IsAny || Wanted - First <= Last - First))
                 Found = Before + (IsAny ? 0 : Wanted - First);
               Before += Last - First + 1;
             });
  return Found;
}

template <typename Values>
constexpr bool allows(const Selection &S, const Values &Given) {
  auto Next = Given.begin();
  for (const Parameter &P : S.Allowed) {
    if (!*P.Name)
      continue;
    if (Next == Given.end() || positionIn(P, *Next) == NoKey)
      return false;
    ++Next;
  }
  return Next == Given.end();
}

template <typename Values = std::initializer_list<Value>>
constexpr uint64_t encode(Parameters Declared, Selections Selected,
                          const Values &Given) {
  bool IsSelected = false;
  for (const Selection &S : Selected)
    IsSelected |= allows(S, Given);
  if (!IsSelected || Given.size() != Declared.size())
    return NoKey;
  uint64_t Key = 0, Shift = 0;
  auto Next = Given.begin();
  for (const Parameter &P : Declared) {
    uint64_t Code = P.Is == Kind::Number ? positionIn(P, *Next) : Next->Bits;
    if (Code == NoKey || Shift >= 64)
      return NoKey;
    Key |= Code << Shift;
    Shift += P.Bits;
    ++Next;
  }
  return Key;
}

} // namespace ascc::tpl

// Host code tells libascc_ophost of its lists, if the program has that library.
extern "C" {
[[gnu::weak]] void __ascc_note_tpl_declared(ascc::tpl::Parameters) noexcept;
[[gnu::weak]] void __ascc_note_tpl_selected(ascc::tpl::Selections) noexcept;
}

#endif // ASCC_ABI_TEMPLATEPARAMETERS_H
