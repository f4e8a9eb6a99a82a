//===- Builds.h - The builds that the options leave -------------*- C++ -*-===//

#ifndef ASCC_CHECK_BUILDS_H
#define ASCC_CHECK_BUILDS_H

#include "ascc/Check/CheckOptions.h"
#include "ascc/Check/Verdict.h"

namespace ascc::check {

/// "2201,3510".
std::string productsOf(llvm::ArrayRef<project::Build> Builds);

/// The plan for the verdict's file, as far as --npu-arch and -D leave it. The
/// verdict gets the products, and the reason if there is none.
project::Plan chooseBuilds(const CheckOptions &Options, Verdict &For);

} // namespace ascc::check

#endif // ASCC_CHECK_BUILDS_H
