//===- OperationClass.h - An operation, to the analysis ---------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPERATIONCLASS_H
#define ASCC_MACHINE_OPERATIONCLASS_H

#include "ascc/ABI/Operations.h"

namespace ascc {

enum class OperationClass : unsigned char {
  /// It only sets up or checks something, and gives no pipe any work.
  Bookkeeping,
  Work,
  /// The core goes on only once earlier work has ended.
  Wait,
  /// As Work and Wait, but the writes of other cores may be seen afterwards.
  WorkWithCores,
  WaitForCores,
};

template <template <typename> class Operation>
extern const OperationClass ClassOf;
#define OPERATION(Name, Symbol, Unit, Class)                                   \
  template <>                                                                  \
  inline constexpr OperationClass ClassOf<abi::Name> = OperationClass::Class;
#include "ascc/ABI/Operations.def"

} // namespace ascc

#endif // ASCC_MACHINE_OPERATIONCLASS_H
