//===- Headers.cpp - What every file starts with --------------------------===//

#include "ascc/Language/Dialect/Headers.h"
#include "OptionalParts.h"
#include "Tokens.h"
#include "ascc/Api/ApiTable.h"
#include "ascc/Support/Installation.h"
#include "ascc/Support/Text.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/SetVector.h"

using namespace ascc;
using namespace clang;

namespace {

/// Tells ascc's headers from the user's.
class OwnHeaders {
public:
  OwnHeaders(FileManager &Files, StringRef IncludeRoot) : Files(Files) {
    for (StringRef Name : {"/ascend", "/ascc"})
      if (auto Folder =
              Files.getOptionalDirectoryRef((IncludeRoot + Name).str()))
        Folders.push_back(concat(Files.getCanonicalName(*Folder), "/"));
  }

  bool operator()(FileEntryRef File) const {
    const std::string Folder =
        concat(Files.getCanonicalName(File.getDir()), "/");
    return llvm::any_of(Folders, [&](StringRef Own) {
      return StringRef(Folder).starts_with(Own);
    });
  }

private:
  FileManager &Files;
  SmallVector<std::string, 2> Folders;
};

/// Says in macros which optional parts the file may need, once a header asks.
class PartSwitches : public PPCallbacks {
public:
  PartSwitches(Preprocessor &PP, StringRef IncludeRoot, const Product &Chip)
      : PP(PP), IsOurs(PP.getFileManager(), IncludeRoot), Chip(Chip) {}

  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID,
                        SourceLocation) override;

private:
  Preprocessor &PP;
  const OwnHeaders IsOurs;
  const Product &Chip;
};

/// Includes one of ascc's headers in place of an inner one of the toolkit.
class InnerHeaders : public PPCallbacks {
public:
  InnerHeaders(Preprocessor &PP, StringRef IncludeRoot)
      : PP(PP), Folder(concat(IncludeRoot, "/ascend/")) {}

  bool FileNotFound(StringRef Path) override;

private:
  Preprocessor &PP;
  const std::string Folder;
};

/// Gives ascc's headers other macros than the code that includes them. They do
/// not see the user's, such as N or T, and always see the product's.
class MacroIsolator : public PPCallbacks {
public:
  MacroIsolator(Preprocessor &PP, View Side, StringRef IncludeRoot)
      : PP(PP), Side(Side), IsOurs(PP.getFileManager(), IncludeRoot) {}

  void MacroDefined(const Token &Name, const MacroDirective *Made) override;
  void LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                        SrcMgr::CharacteristicKind, FileID Previous,
                        SourceLocation Where) override;

private:
  bool isOurs(FileID File) const;
  void hide(IdentifierInfo &Name, SourceLocation Where);
  void restore(SourceLocation Where);

  Preprocessor &PP;
  const View Side;
  const OwnHeaders IsOurs;
  /// The header of ours that the user's code is including, if it is.
  FileID Outermost;
  llvm::SetVector<IdentifierInfo *> OfUser;
  SmallVector<std::pair<IdentifierInfo *, MacroInfo *>> Hidden;
};

} // namespace

void PartSwitches::LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                                    SrcMgr::CharacteristicKind, FileID,
                                    SourceLocation) {
  OptionalFileEntryRef Entry = PP.getSourceManager().getFileEntryRefForID(File);
  if (Reason != LexedFileChangeReason::EnterFile || !Entry ||
      !Entry->getName().ends_with("/ascc_detail/optional_parts.h"))
    return;
  OptionalParts Used = findOptionalParts(PP, IsOurs);
  // An editor keeps its preamble while the user types new names.
  if (PP.TUKind == TU_Prefix)
    Used = {.Cube = true,
            .CrossLane = true,
            .Registers = true,
            .Intrinsics = true,
            .OlderSimtLibrary = true,
            .HighLevel = true,
            .MathLibrary = true,
            .BuiltinBFloat = Used.BuiltinBFloat};
  // As functions, so that a misspelt one is an error in an #if too.
  const MacroInfo *NoParameters = PP.AllocateMacroInfo({});
  auto Define = [&](StringRef Part, bool IsUsed, bool Exists = true) {
    defineMacro(PP, concat("__ASCC_USES_", Part),
                Exists && (IsUsed || Used.Everything) ? "1" : "0",
                NoParameters);
  };
  Define("Cube", Used.Cube);
  Define("CrossLane", Used.CrossLane);
  Define("Registers", Used.Registers, Chip.has(Feature::VectorRegisters));
  Define("Intrinsics", Used.Intrinsics);
  Define("OlderSimtLibrary", Used.OlderSimtLibrary, Chip.has(Feature::Simt));
  Define("HighLevel", Used.HighLevel);
  Define("MathLibrary", true, /*Exists=*/Used.MathLibrary);
  Define("BuiltinBFloat", true, /*Exists=*/Used.BuiltinBFloat);
  Define("Everything", false);
}

bool InnerHeaders::FileNotFound(StringRef Path) {
  const std::string_view Own = headerInPlaceOf(Path);
  const OptionalFileEntryRef File =
      Own.empty() ? std::nullopt
                  : PP.getFileManager().getOptionalFileRef(concat(Folder, Own));
  if (!File)
    return false;
  PP.getHeaderSearchInfo().MarkFileSystemHeader(*File);
  const SourceLocation Where =
      static_cast<Lexer *>(PP.getCurrentFileLexer())->getSourceLocation();
  return !PP.EnterSourceFile(
      PP.getSourceManager().createFileID(*File, Where, SrcMgr::C_System),
      nullptr, Where);
}

/// Whether a macro may be meant for a library, as ASCENDC_DUMP is. The headers
/// use no such name for anything of their own.
static bool isSetting(StringRef Name) {
  return Name.starts_with("_") ||
         (Name.contains('_') && Name == Name.upper()) ||
         llvm::is_contained({"ASSERT", "NDEBUG", "likely", "unlikely"}, Name);
}

void MacroIsolator::MacroDefined(const Token &Name,
                                 const MacroDirective *Made) {
  IdentifierInfo *Macro = Name.getIdentifierInfo();
  if (PP.getSourceManager().isInSystemHeader(Made->getLocation()))
    OfUser.remove(Macro);
  else if (!isSetting(Macro->getName()))
    OfUser.insert(Macro);
}

bool MacroIsolator::isOurs(FileID File) const {
  OptionalFileEntryRef Entry = PP.getSourceManager().getFileEntryRefForID(File);
  return Entry && IsOurs(*Entry);
}

void MacroIsolator::hide(IdentifierInfo &Name, SourceLocation Where) {
  if (MacroInfo *Definition = PP.getMacroInfo(&Name)) {
    Hidden.emplace_back(&Name, Definition);
    PP.appendMacroDirective(&Name, new (PP.getPreprocessorAllocator())
                                       UndefMacroDirective(Where));
  }
}

void MacroIsolator::restore(SourceLocation Where) {
  for (auto [Name, Definition] : std::exchange(Hidden, {}))
    if (!PP.getMacroInfo(Name))
      PP.appendDefMacroDirective(Name, Definition, Where);
}

void MacroIsolator::LexedFileChanged(FileID File, LexedFileChangeReason Reason,
                                     SrcMgr::CharacteristicKind,
                                     FileID Previous, SourceLocation Where) {
  if (Reason == LexedFileChangeReason::EnterFile) {
    if (Outermost.isValid() || Where.isInvalid() || !isOurs(File))
      return;
    Outermost = File;
    restore(Where);
    for (IdentifierInfo *Name : OfUser)
      hide(*Name, Where);
  } else if (Outermost.isValid() && Previous == Outermost) {
    Outermost = {};
    restore(Where);
    if (Side == View::Host)
      hide(*PP.getIdentifierInfo(ArchMacro), Where);
  }
}

void ascc::addOwnIncludeFolders(Preprocessor &PP, StringRef IncludeRoot) {
  for (std::string_view Folder : IncludeFolders)
    if (auto Found = PP.getFileManager().getOptionalDirectoryRef(
            IncludeRoot.str().append(Folder));
        Found && Found->getName() != StringRef(SystemIncludeFolder))
      PP.getHeaderSearchInfo().AddSearchPath({*Found, SrcMgr::C_System, false},
                                             /*isAngled=*/true);
}

void ascc::addHeaders(CompilerInstance &Compiler, const NpuTarget &Target,
                      View Side, StringRef IncludeRoot) {
  Preprocessor &PP = Compiler.getPreprocessor();
  addOwnIncludeFolders(PP, IncludeRoot);
  if (Compiler.getFrontendOpts().Inputs.front().isPreprocessed())
    return;
  PP.addPPCallbacks(std::make_unique<MacroIsolator>(PP, Side, IncludeRoot));
  PP.addPPCallbacks(
      std::make_unique<PartSwitches>(PP, IncludeRoot, *Target.Chip));
  PP.addPPCallbacks(std::make_unique<InnerHeaders>(PP, IncludeRoot));

  std::string Start = Side == View::Host ? "#define __ASCC_HOST_VIEW__\n" : "";
  for (const auto &[Name, Value] : Target.macros(Side == View::Cube))
    Start += concat("#undef ", Name.substr(0, Name.find('(')), "\n#define ",
                    Name, " ", Value, "\n");
  Start += concat("#include <", PreludeHeader, ">\n");
  // Behind the user's -D, and before the user's -include.
  std::string Predefines = PP.getPredefines();
  size_t At =
      std::min({Predefines.find("\n#include \""),
                Predefines.find("\n#__include_macros"), Predefines.size() - 1});
  PP.setPredefines(Predefines.insert(At + 1, Start));
}
