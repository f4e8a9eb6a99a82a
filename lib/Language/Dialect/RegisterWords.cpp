//===- RegisterWords.cpp - Whether a file may use registers ---------------===//

#include "RegisterWords.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/HeaderSearch.h"
#include "llvm/ADT/SetVector.h"

using namespace ascc;
using namespace clang;

/// No register code can do without one of these.
static constexpr StringRef Words[] = {
    "Reg",         "MicroAPI",        "__VEC_SCOPE__",
    "__simd_vf__", "__simd_callee__", "vector_bool"};

static bool hasWord(StringRef Text, StringRef Word) {
  for (size_t At = 0; (At = Text.find(Word, At)) != StringRef::npos;
       At += Word.size()) {
    const StringRef Behind = Text.substr(At + Word.size());
    if ((At == 0 || !isAsciiIdentifierContinue(Text[At - 1])) &&
        (Behind.empty() || !isAsciiIdentifierContinue(Behind.front())))
      return true;
  }
  return false;
}

namespace {

/// Reads a file and all that it may include, whatever the conditions around.
class Search {
public:
  Search(Preprocessor &PP, llvm::function_ref<bool(FileEntryRef)> IsOurs)
      : PP(PP), IsOurs(IsOurs) {}

  bool run() {
    SourceManager &Sources = PP.getSourceManager();
    const FileID Main = Sources.getMainFileID();
    if (scan(PP.getPredefines(), std::nullopt) ||
        scan(Sources.getBufferData(Main), Sources.getFileEntryRefForID(Main)))
      return true;
    for (size_t Next = 0; Next < Files.size(); ++Next)
      if (auto Text = Sources.getMemoryBufferForFileOrNone(Files[Next]);
          Text && scan(Text->getBuffer(), Files[Next]))
        return true;
    return false;
  }

private:
  bool scan(StringRef Text, OptionalFileEntryRef File) {
    if (llvm::any_of(Words,
                     [&](StringRef Word) { return hasWord(Text, Word); }))
      return true;
    for (size_t At = 0; (At = Text.find('#')) != StringRef::npos;) {
      Text = Text.substr(At + 1).ltrim(" \t");
      if (!Text.consume_front("include"))
        continue;
      Text = Text.ltrim(" \t");
      const bool IsAngled = Text.starts_with('<');
      // A macro may name any file.
      if (!IsAngled && !Text.starts_with('"'))
        return true;
      const StringRef Name = Text.substr(1).take_until(
          [](char C) { return C == '"' || C == '>' || C == '\n'; });
      // An operator's build leads such a path to another operator's folder.
      if (!add(Name, IsAngled, File) && Name.starts_with("../"))
        return true;
    }
    return false;
  }

  /// Takes every file of that name, since the order of the folders is Clang's.
  /// Returns whether there is any.
  bool add(StringRef Name, bool IsAngled, OptionalFileEntryRef Includer) {
    bool Exists = false;
    auto Try = [&](StringRef Folder) {
      const std::string Path =
          Name.starts_with('/') ? Name.str() : (Folder + "/" + Name).str();
      const OptionalFileEntryRef Found =
          PP.getFileManager().getOptionalFileRef(Path);
      Exists |= Found.has_value();
      if (Found && !IsOurs(*Found))
        Files.insert(*Found);
    };
    if (!IsAngled)
      Try(Includer ? Includer->getDir().getName() : ".");
    for (const DirectoryLookup &Folder :
         PP.getHeaderSearchInfo().search_dir_range())
      // The standard library is large, and is included with angle brackets.
      if (Folder.isNormalDir() &&
          !(IsAngled && Folder.isSystemHeaderDirectory()))
        Try(Folder.getName());
    return Exists;
  }

  Preprocessor &PP;
  llvm::function_ref<bool(FileEntryRef)> IsOurs;
  llvm::SetVector<FileEntryRef> Files;
};

} // namespace

bool ascc::mayUseRegisters(Preprocessor &PP,
                           llvm::function_ref<bool(FileEntryRef)> IsOurs) {
  return Search(PP, IsOurs).run();
}
