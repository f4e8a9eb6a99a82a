//===- HostOperands.h - Operands in the host's memory -----------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_UNITS_CUBE_HOSTOPERANDS_H
#define ASCC_LIB_RUNTIME_UNITS_CUBE_HOSTOPERANDS_H

#include "ascc/Machine/Instruction.h"

namespace ascc::runtime {

/// The first byte of each operand; null for those that are not there.
class HostOperands {
public:
  char *&operator[](Role Is) { return All[size_t(Is)]; }
  char *operator[](Role Is) const { return All[size_t(Is)]; }

private:
  std::array<char *, NumRoles> All = {};
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_CUBE_HOSTOPERANDS_H
