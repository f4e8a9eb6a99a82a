//===- LaunchHelp.cpp - Signature help in a launch ------------------------===//

#include "LaunchHelp.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Lex/Preprocessor.h"

using namespace ascc::editor;
using namespace clang;

static void defineConfigureMacro(Preprocessor &PP) {
  Token Name;
  Name.startToken();
  Name.setKind(tok::identifier);
  PP.CreateString(ConfigureFunction, Name);
  Name.setIdentifierInfo(PP.getIdentifierInfo(ConfigureFunction));
  MacroInfo *Definition = PP.AllocateMacroInfo(Name.getLocation());
  Definition->setDefinitionEndLoc(Name.getLocation());
  Definition->setTokens(Name, PP.getPreprocessorAllocator());
  PP.appendDefMacroDirective(PP.getIdentifierInfo(ConfigureMacro), Definition);
}

void ascc::editor::exposeLaunchAtCursor(CompilerInstance &Compiler) {
  const ParsedSourceLocation &Cursor =
      Compiler.getFrontendOpts().CodeCompletionAt;
  SourceManager &Sources = Compiler.getSourceManager();
  FileID Main = Sources.getMainFileID();
  OptionalFileEntryRef File = Sources.getFileEntryRefForID(Main);
  if (Cursor.FileName.empty() || !File)
    return;

  std::string Text = Sources.getBufferData(Main).str();
  size_t LineStart = 0;
  for (unsigned Line = 1; Line < Cursor.Line; ++Line)
    LineStart = Text.find('\n', LineStart) + 1;
  StringRef Before = StringRef(Text).take_front(LineStart + Cursor.Column - 1);
  size_t Open = Before.rfind("<<<");
  if (Open == StringRef::npos || Before.find(';', Open) != StringRef::npos)
    return;

  if (size_t Close = Before.find(">>>", Open); Close != StringRef::npos) {
    std::replace_if(
        &Text[Open], &Text[Close + 3], [](char C) { return C != '\n'; }, ' ');
  } else {
    Text.replace(Open, 3, ("," + ConfigureMacro + "(").str());
    defineConfigureMacro(Compiler.getPreprocessor());
  }
  Sources.overrideFileContents(
      *File, llvm::MemoryBuffer::getMemBufferCopy(Text, File->getName()));
}
