//===- Tables.h - The records as tables -------------------------*- C++ -*-===//

#ifndef ASCC_LIB_API_TABLEGEN_TABLES_H
#define ASCC_LIB_API_TABLEGEN_TABLES_H

#include "Records.h"

namespace ascc::tblgen {

/// The arrays that ApiTable.cpp searches.
std::string emitApiTable(const RecordKeeper &Records, ArrayRef<Api> Apis);

/// The enumerators of abi::ElementwiseOp, and their traits.
std::string emitElementwiseOps(const RecordKeeper &Records);

/// The rows of Casts.cpp for operations that change the element type.
std::string emitMixedTypes(const RecordKeeper &Records);

/// The table of docs/api.md.
std::string emitCoverage(const RecordKeeper &Records, ArrayRef<Api> Apis);

} // namespace ascc::tblgen

#endif // ASCC_LIB_API_TABLEGEN_TABLES_H
