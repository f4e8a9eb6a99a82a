//===- LineTable.h - From #line back to the file ----------------*- C++ -*-===//

#ifndef ASCC_CLANGINTERNALS_LINETABLE_H
#define ASCC_CLANGINTERNALS_LINETABLE_H

#include "clang/Basic/SourceManager.h"

namespace ascc::internals {

/// The real file and line that a #line directive has given this name and
/// number, if one has. The public interface maps only the other way.
std::optional<std::pair<clang::FileID, unsigned>>
findPresumedLine(clang::SourceManager &Sources, llvm::StringRef Name,
                 unsigned Number);

} // namespace ascc::internals

#endif // ASCC_CLANGINTERNALS_LINETABLE_H
