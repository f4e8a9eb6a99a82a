//===- RegisterUnit.h - Runs the register code of one core ------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_CORE_REGISTERUNIT_H
#define ASCC_LIB_RUNTIME_CORE_REGISTERUNIT_H

#include "Units/Registers/RegisterFunctions.h"
#include "ascc/Checker/Registers/RegisterChecks.h"

namespace ascc::runtime {

class RegisterUnit {
public:
  RegisterUnit(checker::InstrumentedCore &Core,
               checker::RegisterChecks &AllChecks)
      : Core(Core), AllChecks(AllChecks) {}

  /// The two ends of a vector function. One that lies in another is part of it.
  void enter(const VectorSettings &Own);
  void leave();
  bool isActive() const { return Depth != 0; }
  /// Tells inline code the modes again, after another core has had the thread.
  void publishModes() const {
    __ascc_register_modes = {Checks != nullptr, Settings.Limits.OfIntegers};
  }

  /// Returns what it adds to AR.
  int64_t compute(const abi::RegisterWork &W, const abi::RegisterOperands &O,
                  const Site *Where);
  void compute(const abi::MaskWork &W, const Site *Where);
  int64_t squeezedBytes() const { return SqueezedBytes; }
  void order(int64_t Earlier, int64_t Later) {
    if (Checks)
      Checks->order(Earlier, Later);
  }
  void noteScalar(const checker::Instruction &I) {
    if (Checks)
      Checks->noteScalar(I);
  }
  /// Gives a register that has only been declared a value: zeros, which the
  /// checks know as never-written. Returns the accesses that it comes after.
  abi::AccessSet read(abi::Register *Source, int64_t Parts, const Site *Where);

  // RegisterLoads.cpp
  void load(const abi::RegisterAccess &What, const Site *Where);
  // RegisterStores.cpp
  void store(const abi::RegisterAccess &What, const Site *Where);

private:
  class Load;
  class Store;

  abi::AccessSet read(abi::MaskReg *Source, const Site *Where);
  /// Null, after a report, unless the host can touch these bytes.
  unsigned char *reach(Piece InUB, const abi::RegisterAccess &What,
                       const Site *Where);

  checker::InstrumentedCore &Core;
  checker::RegisterChecks &AllChecks;
  /// Null unless a vector function is running with checks.
  checker::RegisterChecks *Checks = nullptr;
  unsigned Depth = 0;
  /// Where the host has offset 0 of UB.
  unsigned char *UB = nullptr;
  VectorSettings Settings;
  int64_t SqueezedBytes = 0;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_CORE_REGISTERUNIT_H
