//===- OperatorBuild.cpp - What an operator's build adds ------------------===//

#include "ascc/Frontend/OperatorBuild.h"
#include "ascc/ClangInternals/Preprocessor.h"
#include "ascc/Findings/Finding.h"
#include "ascc/Project/Files.h"
#include "ascc/Project/Project.h"
#include "ascc/Support/Installation.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace clang;

void ascc::completeOperator(CompilerInstance &Compiler,
                            const PluginOptions &Options) {
  const FrontendInputFile &Input = Compiler.getFrontendOpts().Inputs.front();
  if (!Input.isFile() || Input.isPreprocessed())
    return;
  StringRef File = Input.getFile();
  std::vector<std::string> Folders = project::searchPathOf(File);
  if (Folders.empty())
    return;
  std::vector<project::LeadIn> LeadIns;
  if (!Options.IncludedBy.empty())
    LeadIns = project::leadInsOf(File, Options.IncludedBy);
  for (const project::LeadIn &Start : LeadIns)
    Folders.push_back(llvm::sys::path::parent_path(Start.Path).str());

  Preprocessor &PP = Compiler.getPreprocessor();
  HeaderSearch &Headers = PP.getHeaderSearchInfo();
  std::vector<std::string> SearchPath;
  for (const HeaderSearchOptions::Entry &Given :
       Compiler.getHeaderSearchOpts().UserEntries)
    if (Given.Group == frontend::Angled || Given.Group == frontend::Quoted)
      SearchPath.push_back(Given.Path);
  for (const std::string &Folder : Folders) {
    SearchPath.push_back(Folder);
    if (auto Found = PP.getFileManager().getOptionalDirectoryRef(Folder))
      Headers.AddSearchPath({*Found, SrcMgr::C_User, false},
                            /*isAngled=*/false);
  }

  project::Closure Code(std::move(SearchPath));
  const SourceManager &Sources = Compiler.getSourceManager();
  std::string Text =
      Sources.getBufferOrFake(Sources.getMainFileID()).getBuffer().str();
  // An editor's preamble is only the start of the file, and outlasts edits.
  const bool IsPreamble = Compiler.getPreprocessorOpts().GeneratePreamble;
  if (IsPreamble)
    Text += concat("\n", project::contentsOf(File), "\nGET_TILING_DATA");
  for (const project::LeadIn &Start : LeadIns)
    Code.add(Start.Path, Start.Text);
  Code.add(File, Text);
  for (const std::string &Forced : Compiler.getPreprocessorOpts().Includes)
    Code.add(Forced);
  for (const auto &[Name, Meant] : Code.Aliases)
    Headers.AddIncludeAlias(concat("\"", Name, "\""), Meant);

  // An editor's preamble has them already.
  if (Compiler.getPreprocessorOpts().PrecompiledPreambleBytes.first)
    return;
  project::TilingHeader Tiling =
      project::generateTiling(Code, File, *Options.Target.Chip);
  std::string Predefines = PP.getPredefines();
  const std::string Prelude = concat("#include <", PreludeHeader, ">\n");
  if (!Tiling.Text.empty())
    Predefines.insert(Predefines.find(Prelude) + Prelude.size(),
                      concat("#ifndef __ASCC_TILING_STRUCTS__\n#define "
                             "__ASCC_TILING_STRUCTS__\n",
                             Tiling.Text, "#line 1 \"<built-in>\"\n#endif\n"));
  for (const project::LeadIn &Start : LeadIns) {
    Predefines += Start.Text;
    Tiling.MadeFrom.push_back(Start.Path);
  }
  PP.setPredefines(std::move(Predefines));
  // For -MD, and for the editor to notice changes.
  if (IsPreamble || !Compiler.getDependencyOutputOpts().OutputFile.empty())
    for (const std::string &Path : Tiling.MadeFrom)
      internals::addDependency(PP, Path,
                               PP.getFileManager().getOptionalFileRef(Path),
                               SrcMgr::C_User);
}

TypeMacros &TypeMacros::install(Preprocessor &PP) {
  auto *Made = new TypeMacros(PP);
  PP.addPPCallbacks(std::unique_ptr<PPCallbacks>(Made));
  return *Made;
}

void TypeMacros::MacroExpands(const Token &Name, const MacroDefinition &,
                              SourceRange, const MacroArgs *) {
  StringRef Text = Name.getIdentifierInfo()->getName();
  if (Text.starts_with("DTYPE_") || Text.starts_with("ORIG_DTYPE_") ||
      Text.starts_with("FORMAT_"))
    Used.insert(Text.str());
}

std::string TypeMacros::valueOf(StringRef Macro) const {
  const MacroInfo *Info = PP.getMacroInfo(PP.getIdentifierInfo(Macro));
  return Info && Info->getNumTokens() == 1 ? PP.getSpelling(Info->tokens()[0])
                                           : "";
}

std::optional<uint64_t> TypeMacros::numberOf(uint64_t Operand, tpl::Kind Is) {
  std::string Macro =
      (Is == tpl::Kind::Format ? "FORMAT_" : "ORIG_DTYPE_") +
      valueOf(Operand >= tpl::FirstOutput
                  ? concat("__ASCC_OUTPUT_", Operand - tpl::FirstOutput)
                  : concat("__ASCC_INPUT_", Operand - tpl::FirstInput));
  uint64_t Number = 0;
  if (!llvm::to_integer(valueOf(valueOf(Macro)), Number))
    return std::nullopt;
  Used.insert(Macro);
  return Number;
}
