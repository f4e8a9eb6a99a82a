//===- OptionalParts.cpp - The parts of the API that a file uses ----------===//

#include "OptionalParts.h"
#include "ascc/Api/ApiTable.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/HeaderSearch.h"
#include "llvm/ADT/SetVector.h"

using namespace ascc;
using namespace clang;

/// No register code can do without one of these.
static constexpr StringRef RegisterWords[] = {
    "Reg",         "MicroAPI",        "__VEC_SCOPE__",
    "__simd_vf__", "__simd_callee__", "vector_bool"};

static constexpr StringRef MathWords[] = {
    "ceil", "exp", "fabs", "floor", "log", "log2", "pow", "round", "sqrt"};

/// Functions of the basic API that the high-level one overloads.
static constexpr StringRef HighLevelOverloads[] = {
    "Axpy",      "Ceil",      "Exp",    "MrgSort",  "ReduceMax",
    "ReduceMin", "ReduceSum", "Select", "Transpose"};
/// How those of its names start that have no record.
static constexpr StringRef HighLevelPrefixes[] = {
    "AntiQuant", "AscendAntiQuant", "AscendDeQuant", "AscendQuant", "Bitwise",
    "Clamp",     "DeQuant",         "Dequant",       "DropOut",     "FMOD_",
    "LNCFG_",    "LayerNorm",       "Logical",       "NLCFG_",      "Pattern",
    "Philox",    "SoftMax"};

static bool isInWord(char C) { return isAsciiIdentifierContinue(C); }

static bool isOptional(StringRef Scope, StringRef Name) {
  return llvm::any_of(apisNamed(Name), [&](const Api &Namesake) {
    return Namesake.IsOptional && Scope == StringRef(Namesake.scope());
  });
}

static bool isHighLevel(StringRef Word) {
  if (!isUppercase(Word.front()))
    return Word.starts_with("default") && Word.ends_with("Config");
  auto Starts = [&](StringRef Prefix) { return Word.starts_with(Prefix); };
  return Word.ends_with("_CFG") || Word.ends_with("_CONFIG") ||
         llvm::is_contained(HighLevelOverloads, Word) ||
         llvm::any_of(HighLevelPrefixes, Starts) || isOptional("AscendC", Word);
}

static void noteWords(StringRef Text, OptionalParts &Used) {
  while (!(Text = Text.drop_until(isInWord)).empty()) {
    const StringRef Word = Text.take_while(isInWord);
    Text = Text.drop_front(Word.size()).ltrim();
    Used.HighLevel = Used.HighLevel || isHighLevel(Word);
    if (llvm::is_contained(RegisterWords, Word))
      Used.Registers = true;
    else if (Word == "__bf16")
      Used.BuiltinBFloat = true;
    else if (Word == "Simt")
      Used.OlderSimtLibrary |=
          !Text.consume_front("::") ||
          isOptional("AscendC::Simt", Text.ltrim().take_while(isInWord));
    else if (Word == "std" && Text.starts_with("::"))
      Used.MathLibrary |= llvm::is_contained(
          MathWords, Text.drop_front(2).take_while(isInWord));
    else if (isLowercase(Word.front()) &&
             (Text.starts_with('(') || Text.starts_with('<')))
      Used.Intrinsics |= isOptional("", Word);
  }
}

namespace {

/// Reads a file and all that it may include, whatever the conditions around.
class Search {
public:
  Search(Preprocessor &PP, llvm::function_ref<bool(FileEntryRef)> IsOurs)
      : PP(PP), IsOurs(IsOurs) {}

  OptionalParts run() {
    SourceManager &Sources = PP.getSourceManager();
    const FileID Main = Sources.getMainFileID();
    scan(PP.getPredefines(), std::nullopt);
    scan(Sources.getBufferData(Main), Sources.getFileEntryRefForID(Main));
    // An editor's preamble is made without the rest of the file.
    if (PP.TUKind == TU_Prefix)
      if (auto Saved =
              PP.getFileManager().getVirtualFileSystem().getBufferForFile(
                  Sources.getBufferName(Sources.getLocForStartOfFile(Main))))
        noteWords((*Saved)->getBuffer(), Used);
    for (size_t Next = 0; Next < Files.size(); ++Next)
      if (auto Text = Sources.getMemoryBufferForFileOrNone(Files[Next]))
        scan(Text->getBuffer(), Files[Next]);
    return Used;
  }

private:
  void scan(StringRef Text, OptionalFileEntryRef File) {
    noteWords(Text, Used);
    for (size_t At = 0; (At = Text.find('#')) != StringRef::npos;) {
      Text = Text.substr(At + 1).ltrim(" \t");
      if (!Text.consume_front("include"))
        continue;
      Text = Text.ltrim(" \t");
      const bool IsAngled = Text.starts_with('<');
      const StringRef Name = Text.substr(1).take_until(
          [](char C) { return C == '"' || C == '>' || C == '\n'; });
      // A macro may name any file, and an operator's build leads a path that
      // is not there to another operator's folder.
      if ((!IsAngled && !Text.starts_with('"')) ||
          (!add(Name, IsAngled, File) && Name.starts_with("../")))
        Used.Everything = true;
    }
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
  OptionalParts Used;
};

} // namespace

OptionalParts
ascc::findOptionalParts(Preprocessor &PP,
                        llvm::function_ref<bool(FileEntryRef)> IsOurs) {
  return Search(PP, IsOurs).run();
}
