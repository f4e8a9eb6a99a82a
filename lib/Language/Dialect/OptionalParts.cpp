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

/// Each name of those parts of the basic API has one of these in it.
static constexpr StringRef CubeSyllables[] = {
    "Aipp",    "CFG_",  "CO1",       "CO2",
    "FMatrix", "Fill",  "Fixp",      "FixPipe",
    "Fmatrix", "HF32",  "LOAD3D",    "Load",
    "Mmad",    "Nz2",   "PAD_SIZE",  "InitConst",
    "Quant",   "SetMM", "SetNdPara", "DEQF16",
    "F322",    "S322",  "REQ8",      "TransformParams"};
static constexpr StringRef CrossLaneSyllables[] = {
    "Bilinear", "Gather",  "GetAccVal", "NCHW_CONV", "Proposal",
    "Reduce",   "Scatter", "Sort",      "TransData", "Transpose"};

static bool hasAny(StringRef Word, ArrayRef<StringRef> Syllables) {
  return llvm::any_of(Word, isUppercase) &&
         llvm::any_of(Syllables,
                      [&](StringRef Each) { return Word.contains(Each); });
}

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

static void takeWholeBasicApi(OptionalParts &Used) {
  Used.Cube = Used.CrossLane = true;
}

static void noteWords(StringRef Text, OptionalParts &Used) {
  // A macro may put any name together.
  if (Text.contains("##"))
    takeWholeBasicApi(Used);
  while (!(Text = Text.drop_until(isInWord)).empty()) {
    const StringRef Word = Text.take_while(isInWord);
    Text = Text.drop_front(Word.size()).ltrim();
    if (Word.starts_with("__ASCC_"))
      continue;
    Used.Cube = Used.Cube || hasAny(Word, CubeSyllables);
    Used.CrossLane = Used.CrossLane || hasAny(Word, CrossLaneSyllables);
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

static bool isUsualHeader(StringRef Name) {
  return Name == "kernel_operator.h" || Name.starts_with("acl") ||
         Name.starts_with("ascc_detail/");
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
    // The compiler's own macros come first.
    const StringRef Predefines = PP.getPredefines();
    scan(Predefines.substr(Predefines.find("<command line>")), std::nullopt);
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
    if (Used.HighLevel || Used.Intrinsics)
      takeWholeBasicApi(Used);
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
      // The headers of ascc's libraries count on all of it.
      else if (Found && !isUsualHeader(Name))
        takeWholeBasicApi(Used);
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
