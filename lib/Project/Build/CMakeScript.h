//===- CMakeScript.h - What CMake files would do ----------------*- C++ -*-===//
//
// Conditions depend on a toolkit and on options that are not at hand. So both
// sides of an 'if' are taken, but neither changes a value that is set already.
// Only a condition on the product, or on the script's own constants, is
// decided.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_PROJECT_CMAKESCRIPT_H
#define ASCC_LIB_PROJECT_CMAKESCRIPT_H

#include "CMakeSyntax.h"
#include "ProductChoice.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <deque>
#include <optional>

namespace ascc::project::cmake {

/// A command that is no part of CMake's control flow or variables.
struct Command {
  std::string Name;
  /// Lists are split. A variable that nothing sets stays as '${NAME}'.
  std::vector<std::string> Arguments;
  std::string Where;
  /// The folder whose CMakeLists.txt has led to it.
  std::string Folder;
};

/// Whether CMake takes a constant for true, if it is one.
std::optional<bool> truthOf(llvm::StringRef Constant);

class Script {
public:
  /// Calls of the functions that IsOpaque picks are listed, and not followed.
  /// Of all the files that 'file(GLOB)' would list, it looks only at File.
  Script(std::string File, ProductChoice Choice,
         bool (*IsOpaque)(llvm::StringRef), Problems &Unread)
      : Choice(std::move(Choice)), File(std::move(File)), IsOpaque(IsOpaque),
        Unread(Unread) {}

  /// Reads the folder's CMakeLists.txt, if it has one, behind those before it.
  void addFolder(const std::string &Path);
  /// Does that for a folder and for those of its project above it.
  void addFoldersDownTo(llvm::StringRef Path);

  std::optional<std::string> valueOf(llvm::StringRef Variable) const;

  std::vector<Command> Commands;
  ProductChoice Choice;
  /// Whether a condition on the product has made CMake fail, and how many
  /// folders one has made it leave early.
  bool IsRefused = false;
  int FoldersLeft = 0;
  /// The deepest folder in which a condition names the product.
  std::string FolderThatNamesProduct;

private:
  using Block = llvm::ArrayRef<Invocation>;
  using Strings = std::vector<std::string>;
  struct Function {
    Strings Parameters;
    Block Body;
    bool IsMacro;
  };

  class Condition;
  struct Outcome {
    std::optional<bool> Holds;
    bool IsDueToProduct = false;
  };

  Outcome evaluate(const Invocation &If);
  std::string expand(const Argument &Written) const;
  Strings expand(const Invocation &Call) const;

  void run(Block Code);
  void runFile(const std::string &Path);
  void runIf(Block Whole);
  void runLoop(const Invocation &Loop, Block Body);
  void runCommand(const Invocation &Call);
  /// Whether its arguments are the same however CMake is run.
  bool isConstant(const Invocation &Call) const;
  void markConstant(llvm::StringRef Variable, bool IsConstant);
  void call(const Function &Callee, const Strings &Arguments, bool AreConstant);
  void include(const Invocation &Call, const Strings &Arguments);
  void set(const Invocation &Call, llvm::ArrayRef<std::string> Arguments);
  void edit(llvm::ArrayRef<std::string> Arguments, llvm::StringRef Separator);
  void parseArguments(const Invocation &Call);
  void listFiles(llvm::ArrayRef<std::string> Arguments);
  void takePathApart(llvm::ArrayRef<std::string> Arguments);

  const std::string File;
  bool (*IsOpaque)(llvm::StringRef);
  Problems &Unread;
  std::string Folder;
  std::deque<std::vector<Invocation>> Files;
  llvm::StringMap<Function> Functions;
  /// One for each function that is running, behind that of the files.
  std::vector<llvm::StringMap<std::string>> Scopes{1};
  /// The files and functions that are running.
  llvm::StringSet<> Active;
  /// The variables whose values depend on nothing but the script and the
  /// product, and those of them that were set under a condition on the product.
  llvm::StringSet<> Constants, SetByProduct;
  /// Whether such a condition has led here, and whether to a 'return'.
  bool IsUnderGuard = false, IsReturning = false;
  unsigned Conditions = 0, Depth = 0, Steps = 0;
};

} // namespace ascc::project::cmake

#endif // ASCC_LIB_PROJECT_CMAKESCRIPT_H
