//===- CompileCommands.h - A build's compile_commands.json ------*- C++ -*-===//

#ifndef ASCC_PROJECT_COMPILECOMMANDS_H
#define ASCC_PROJECT_COMPILECOMMANDS_H

#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"
#include <vector>

namespace ascc::project {

struct CompileCommand {
  std::string Folder;
  std::vector<std::string> Arguments;
};

/// By the normalised path of the source.
using CompileCommands = llvm::StringMap<std::vector<CompileCommand>>;

/// Path is the file, or the folder that holds it.
llvm::Expected<CompileCommands> readCompileCommands(const std::string &Path);

} // namespace ascc::project

#endif // ASCC_PROJECT_COMPILECOMMANDS_H
