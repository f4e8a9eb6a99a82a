//===- LineTable.cpp - From #line back to the file ------------------------===//

#include "ascc/ClangInternals/LineTable.h"
#include "clang/Basic/SourceManagerInternals.h"

using namespace clang;

std::optional<std::pair<FileID, unsigned>>
ascc::internals::findPresumedLine(SourceManager &Sources, StringRef Name,
                                  unsigned Number) {
  for (const auto &[File, Entries] : Sources.getLineTable()) {
    for (const LineEntry &Entry : Entries) {
      if (Entry.LineNo > Number)
        continue;
      unsigned Line = Sources.getLineNumber(File, Entry.FileOffset) + 1 +
                      Number - Entry.LineNo;
      PresumedLoc Named =
          Sources.getPresumedLoc(Sources.translateLineCol(File, Line, 1));
      if (Named.isValid() && Named.getLine() == Number &&
          Named.getFilename() == Name)
        return std::pair(File, Line);
    }
  }
  return std::nullopt;
}
