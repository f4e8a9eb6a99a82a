//===- Commands.h - A project's commands, for clangd ------------*- C++ -*-===//

#ifndef ASCC_LIB_EDITOR_COMMANDS_H
#define ASCC_LIB_EDITOR_COMMANDS_H

#include <string>
#include <vector>

namespace ascc::editor {

struct Command {
  bool IsAscend = false;
  /// Whether it is the plain C++ of an operator's host side.
  bool IsHostFile = false;
  /// Clang's command line, which ends in "--" and the file.
  std::vector<std::string> Arguments;
  /// Each starts with options::PluginPrefix.
  std::vector<std::string> PluginArguments;
  /// What is wrong with the project's flags, if anything.
  std::string FlagError;
};

/// Original ends in "--" and the file.
Command translateCommand(std::vector<std::string> Original,
                         const std::string &IncludeRoot);

} // namespace ascc::editor

#endif // ASCC_LIB_EDITOR_COMMANDS_H
