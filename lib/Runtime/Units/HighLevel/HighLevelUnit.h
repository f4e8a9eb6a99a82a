//===- HighLevelUnit.h - Running high-level calls ---------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_UNITS_HIGHLEVEL_HIGHLEVELUNIT_H
#define ASCC_LIB_RUNTIME_UNITS_HIGHLEVEL_HIGHLEVELUNIT_H

#include "ascc/Machine/Instruction.h"

namespace ascc::runtime {

void runHighLevel(const Instruction<int64_t> &I, char *UB);

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_UNITS_HIGHLEVEL_HIGHLEVELUNIT_H
