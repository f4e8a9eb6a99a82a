//===- CompileCommands.cpp - A build's compile_commands.json --------------===//

#include "ascc/Project/CompileCommands.h"
#include "ascc/Project/Files.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/VirtualFileSystem.h"

using namespace ascc;
using namespace ascc::project;
using namespace llvm;

Expected<CompileCommands>
project::readCompileCommands(const std::string &Path) {
  namespace tooling = clang::tooling;
  const std::string File =
      sys::fs::is_directory(Path) ? Path + "/compile_commands.json" : Path;
  // Clang's reader takes much that is not JSON, such as half a file.
  Problems Unread;
  readJson(File, Unread);
  const std::string Text = readText(File, Unread);
  if (!Unread.empty())
    return createStringError(*Unread.begin());
  std::string Failure;
  std::unique_ptr<tooling::CompilationDatabase> Database =
      tooling::JSONCompilationDatabase::loadFromBuffer(
          Text, Failure, tooling::JSONCommandLineSyntax::Gnu);
  if (!Database)
    return createStringError(File +
                             ": it is no compilation database: " + Failure);

  CompileCommands All;
  for (tooling::CompileCommand &Each :
       tooling::expandResponseFiles(std::move(Database),
                                    vfs::getRealFileSystem())
           ->getAllCompileCommands()) {
    const std::string Folder =
        resolved(Each.Directory, normalised(File + "/.."));
    All[resolved(Each.Filename, Folder)].push_back(
        {Folder, std::move(Each.CommandLine)});
  }
  return All;
}
