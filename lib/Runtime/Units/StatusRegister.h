//===- StatusRegister.h - What asc_get_status reads -------------*- C++ -*-===//
//
// The units raise no flags. This finds them from the operands and results of
// each instruction, one element at a time, in the programs that ask.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_RUNTIME_UNITS_STATUSREGISTER_H
#define ASCC_LIB_RUNTIME_UNITS_STATUSREGISTER_H

#include "ascc/Checker/Observer.h"
#include <atomic>

namespace ascc::runtime {

class StatusRegister final : public checker::Observer {
public:
  static inline std::atomic<bool> IsWanted = false;

  explicit StatusRegister(const checker::ObservedCore &Core) : Core(Core) {}
  int64_t bits() const { return Bits; }

  void beginBlock(int64_t) override { Bits = 0; }
  void before(const checker::Instruction &I) override;
  void after(const checker::Instruction &I) override;

private:
  enum Bit : uint8_t {
    Overflow = 5,
    Underflow = 6,
    NegativeToUnsigned = 7,
    OverflowInProduct = 10,
    SpecialInVector = 14,
    SpecialInProduct = 15,
    SpecialInCopy = 61,
  };
  void raise(Bit Which, bool Does) { Bits |= int64_t{Does} << Which; }
  bool holdsSpecial(const checker::Access &A) const;
  /// The elements of an operand of an element-wise instruction, in its order.
  std::vector<double> lanesOf(const checker::Instruction &I, size_t N) const;

  const checker::ObservedCore &Core;
  int64_t Bits = 0;
  /// The destination may overwrite them.
  std::array<std::vector<double>, 2> Sources;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_STATUSREGISTER_H
