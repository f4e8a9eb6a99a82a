//===- ValueFlow.h - Where values of device code can get to -----*- C++ -*-===//

#ifndef ASCC_LIB_LOWERING_CHECKS_VALUEFLOW_H
#define ASCC_LIB_LOWERING_CHECKS_VALUEFLOW_H

#include "Checks/Checks.h"

namespace ascc {

/// Follows values through registers, calls and private memory, without regard
/// to order. What it does not reach needs no check at run time.
class ValueFlow {
public:
  /// The plain pointers that may point into global or on-chip memory.
  static ValueFlow ofSharedPointers(const FunctionSet &Code,
                                    const NpuTarget &Target);
  /// The numbers that may be computed from what such memory holds.
  static ValueFlow ofLoadedNumbers(const FunctionSet &Code,
                                   const ValueFlow &SharedPointers);

  bool reaches(const llvm::Value *V) const { return Reached.contains(V); }
  /// For the flow of pointers: whether one may not be to private memory.
  bool mayBeShared(const llvm::Value *Pointer) const {
    return memoryOf(*Pointer->getType()) != Memory::Private || reaches(Pointer);
  }

private:
  /// A variable, a member in any object of its class, or all the rest of a
  /// type.
  using Cell = std::pair<const void *, uint64_t>;

  ValueFlow(const FunctionSet &Code, bool OfPointers);
  bool carries(const llvm::Type &T) const;
  Cell cellOf(const llvm::Value &Pointer, const llvm::Type &Holds) const;
  void add(const llvm::Value *V);
  void addMembersOf(const llvm::Value &Object);
  void follow(const llvm::Use &U);
  void spread();

  const FunctionSet *Code;
  bool OfPointers;
  llvm::DenseSet<const llvm::Value *> Reached, Variables;
  llvm::SmallVector<const llvm::Value *> Pending;
  /// The loads that have not been reached yet.
  llvm::DenseMap<Cell, llvm::SmallVector<const llvm::Value *, 2>> Loads;
};

} // namespace ascc

#endif // ASCC_LIB_LOWERING_CHECKS_VALUEFLOW_H
