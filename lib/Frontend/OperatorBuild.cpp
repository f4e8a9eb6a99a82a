//===- OperatorBuild.cpp - What an operator's build adds ------------------===//

#include "OperatorBuild.h"
#include "ascc/ClangInternals/Preprocessor.h"
#include "ascc/Project/DeviceCode.h"
#include "ascc/Project/Files.h"
#include "ascc/Project/Project.h"
#include "ascc/Support/Installation.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace clang;

/// Returns all the folders of the user's headers.
static std::vector<std::string>
extendSearchPath(CompilerInstance &Compiler, ArrayRef<std::string> Folders,
                 ArrayRef<std::string> LastFolders) {
  std::vector<std::string> SearchPath;
  for (const HeaderSearchOptions::Entry &Given :
       Compiler.getHeaderSearchOpts().UserEntries)
    if (Given.Group == frontend::Angled || Given.Group == frontend::Quoted)
      SearchPath.push_back(Given.Path);
  for (const std::string &Folder : Folders) {
    SearchPath.push_back(Folder);
    if (auto Found = Compiler.getFileManager().getOptionalDirectoryRef(Folder))
      Compiler.getPreprocessor().getHeaderSearchInfo().AddSearchPath(
          {*Found, SrcMgr::C_User, false}, /*isAngled=*/false);
  }
  for (const std::string &Folder : LastFolders) {
    SearchPath.push_back(Folder);
    if (auto Found = Compiler.getFileManager().getOptionalDirectoryRef(Folder))
      Compiler.getPreprocessor().getHeaderSearchInfo().AddSystemSearchPath(
          {*Found, SrcMgr::C_User, false});
  }
  return SearchPath;
}

static void leaveOutHostCode(CompilerInstance &Compiler,
                             const project::IncludeClosure &Code) {
  const project::DeviceCode Rest = project::withoutHostCode(Code);
  for (const auto &[Path, Text] : Rest.Files)
    if (OptionalFileEntryRef File =
            Compiler.getFileManager().getOptionalFileRef(Path))
      Compiler.getSourceManager().overrideFileContents(
          *File, llvm::MemoryBuffer::getMemBufferCopy(Text, Path));
  Preprocessor &PP = Compiler.getPreprocessor();
  PP.setPredefines(PP.getPredefines() + Rest.Macros);
}

static std::string mainTextOf(CompilerInstance &Compiler, StringRef File) {
  const SourceManager &Sources = Compiler.getSourceManager();
  std::string Text =
      Sources.getBufferOrFake(Sources.getMainFileID()).getBuffer().str();
  // An editor's preamble is only the start of the file, and outlasts edits.
  if (Compiler.getPreprocessorOpts().GeneratePreamble)
    Text += concat("\n", project::contentsOf(File), "\nGET_TILING_DATA");
  return Text;
}

/// Puts the structs right behind the prelude, and the prefixes before the file.
static void predefine(CompilerInstance &Compiler, project::TilingHeader Tiling,
                      ArrayRef<project::IncludePrefix> Prefixes) {
  Preprocessor &PP = Compiler.getPreprocessor();
  std::string Predefines = PP.getPredefines();
  const std::string Prelude = concat("#include <", PreludeHeader, ">\n");
  if (!Tiling.Text.empty())
    Predefines.insert(Predefines.find(Prelude) + Prelude.size(),
                      concat("#ifndef __ASCC_TILING_STRUCTS__\n#define "
                             "__ASCC_TILING_STRUCTS__\n",
                             Tiling.Text, "#line 1 \"<built-in>\"\n#endif\n"));
  for (const project::IncludePrefix &Prefix : Prefixes) {
    Predefines += Prefix.Text;
    Tiling.MadeFrom.push_back(Prefix.Path);
  }
  PP.setPredefines(std::move(Predefines));
  // For -MD, and for the editor to notice changes.
  if (Compiler.getPreprocessorOpts().GeneratePreamble ||
      !Compiler.getDependencyOutputOpts().OutputFile.empty())
    for (const std::string &Path : Tiling.MadeFrom)
      internals::addDependency(PP, Path,
                               PP.getFileManager().getOptionalFileRef(Path),
                               SrcMgr::C_User);
}

void ascc::completeOperator(CompilerInstance &Compiler,
                            const PluginOptions &Options) {
  const FrontendInputFile &Input = Compiler.getFrontendOpts().Inputs.front();
  if (!Input.isFile() || Input.isPreprocessed())
    return;
  StringRef File = Input.getFile();
  std::vector<std::string> Folders = project::searchPathOf(File);
  const bool IsOperator = !Folders.empty();
  if (!IsOperator && Options.LastFolders.empty() && !Options.LeavesOutHostCode)
    return;
  std::vector<project::IncludePrefix> Prefixes;
  if (!Options.IncludedBy.empty())
    Prefixes = project::includePrefixesOf(File, Options.IncludedBy);
  for (const project::IncludePrefix &Prefix : Prefixes)
    Folders.push_back(llvm::sys::path::parent_path(Prefix.Path).str());

  project::IncludeClosure Code(
      extendSearchPath(Compiler, Folders, Options.LastFolders));
  for (const project::IncludePrefix &Prefix : Prefixes)
    Code.add(Prefix.Path, Prefix.Text);
  Code.add(File, mainTextOf(Compiler, File));
  for (const std::string &Forced : Compiler.getPreprocessorOpts().Includes)
    Code.add(Forced);
  if (Options.LeavesOutHostCode)
    leaveOutHostCode(Compiler, Code);
  for (const auto &[Name, Meant] : Code.Aliases)
    Compiler.getPreprocessor().getHeaderSearchInfo().AddIncludeAlias(
        concat("\"", Name, "\""), Meant);

  // An editor's preamble has them already.
  if (IsOperator &&
      !Compiler.getPreprocessorOpts().PrecompiledPreambleBytes.first)
    predefine(Compiler,
              project::generateTiling(Code, File, *Options.Target.Chip,
                                      Options.TilingFiles),
              Prefixes);
}
