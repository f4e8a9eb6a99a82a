//===- Queries.h - Single steps of running an operator ----------*- C++ -*-===//

#ifndef ASCC_RUN_QUERIES_H
#define ASCC_RUN_QUERIES_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"

namespace ascc::run {

/// The Python module and the CMake package put this before the name of a query.
inline constexpr llvm::StringRef QueryPrefix = "--query=";

/// Prints the answer to one of the queries that Queries.cpp lists. The
/// arguments are those of 'ascc check'.
llvm::Error answerQuery(llvm::StringRef Name,
                        llvm::ArrayRef<std::string> Arguments);

} // namespace ascc::run

#endif // ASCC_RUN_QUERIES_H
