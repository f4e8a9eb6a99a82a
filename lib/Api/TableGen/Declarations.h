//===- Declarations.h - Comparing the records with the headers --*- C++ -*-===//

#ifndef ASCC_LIB_API_TABLEGEN_DECLARATIONS_H
#define ASCC_LIB_API_TABLEGEN_DECLARATIONS_H

#include "Records.h"

namespace ascc::tblgen {

/// Reports where the records disagree with what ListDeclarations.cpp printed.
void checkDeclarations(ArrayRef<Api> Apis, StringRef Listing);

/// Reports the missing headers that a folder has after all.
void checkMissingHeaders(const RecordKeeper &Records, StringRef Folder);

} // namespace ascc::tblgen

#endif // ASCC_LIB_API_TABLEGEN_DECLARATIONS_H
