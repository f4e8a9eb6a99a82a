//===- LiveCode.h - The code that a device function may run -----*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_RULES_LIVECODE_H
#define ASCC_LIB_LANGUAGE_RULES_LIVECODE_H

#include "Rules.h"

namespace ascc {

/// Visits the statements of a function and of the user's functions that it
/// calls, but none that a constant condition or the tiling key rules out.
void forEachLiveStatement(
    const Body &Root, std::optional<int64_t> TilingKey,
    llvm::function_ref<void(const clang::Stmt &, const Body &)> Visit);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_RULES_LIVECODE_H
