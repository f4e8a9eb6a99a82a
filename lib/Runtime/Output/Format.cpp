//===- Format.cpp - The formats of device printf --------------------------===//

#include "Format.h"
#include "Units/Elementwise/Floats.h"
#include "ascc/Support/Address.h"
#include <cstdio>

using namespace ascc;
using namespace ascc::runtime;
using Argument = abi::PrintArgument;

template <typename T>
static std::string formatOne(const std::string &Spec, T Value) {
  std::string Text(std::max(0, std::snprintf(nullptr, 0, Spec.c_str(), Value)),
                   '\0');
  std::snprintf(Text.data(), Text.size() + 1, Spec.c_str(), Value);
  return Text;
}

static bool isOneOf(char C, std::string_view Set) {
  return Set.find(C) != Set.npos;
}

/// Spec is the '%' with its flags, width and precision.
static std::string convert(const std::string &Spec, bool IsLong,
                           char Conversion, Argument A) {
  bool IsReal = A.Is == Argument::Real;
  if (isOneOf(Conversion, "fFeEgGaA")) {
    double Integer =
        A.Is == Argument::Signed ? double(A.Bits) : double(uint64_t(A.Bits));
    return formatOne(Spec + Conversion,
                     IsReal ? bitCast<double>(A.Bits) : Integer);
  }
  if (IsReal)
    return formatOne(Spec + 'g', bitCast<double>(A.Bits));
  if (Conversion == 's' && A.Is == Argument::Pointer)
    return formatOne(Spec + 's', A.Bits ? pointerTo(A.Bits) : "(null)");
  if (Conversion == 'c')
    return formatOne(Spec + 'c', int(A.Bits));
  if (Conversion == 'p')
    return formatOne("0x%llx", static_cast<long long>(A.Bits));
  if (isOneOf(Conversion, "dis"))
    return formatOne(Spec + (A.Is == Argument::Signed ? "lld" : "llu"),
                     static_cast<long long>(A.Bits));
  bool IsNegativeInt =
      !IsLong && A.Is == Argument::Signed && A.Bits == int32_t(A.Bits);
  return formatOne(
      Spec + "ll" + Conversion,
      static_cast<long long>(IsNegativeInt ? uint32_t(A.Bits) : A.Bits));
}

std::string runtime::format(std::string_view Format, const Argument *Arguments,
                            size_t Count) {
  std::string Text;
  const Argument *End = Arguments + Count;
  for (size_t At; (At = Format.find('%')) != Format.npos;) {
    Text += Format.substr(0, At);
    Format.remove_prefix(At);
    size_t Length = Format.find_first_not_of("-+ #0123456789.*", 1);
    size_t Last = Format.find_first_not_of("hljztL", Length);
    if (Last == Format.npos)
      break;

    std::string Spec;
    for (char C : Format.substr(0, Length))
      Spec += C != '*' ? std::string(1, C)
                       : std::to_string(
                             Arguments == End ? 0 : int16_t(Arguments++->Bits));
    char Conversion = Format[Last];
    if (Conversion == '%')
      Text += '%';
    else if (Arguments != End && isOneOf(Conversion, "diuoxXcspfFeEgGaA"))
      Text += convert(Spec, Last > Length && Format[Length] != 'h', Conversion,
                      *Arguments++);
    else
      Text += Format.substr(0, Last + 1);
    Format.remove_prefix(Last + 1);
  }
  return Text += Format;
}
