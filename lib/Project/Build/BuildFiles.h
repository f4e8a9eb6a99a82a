//===- BuildFiles.h - What a project's build files say ----------*- C++ -*-===//

#ifndef ASCC_LIB_PROJECT_BUILDFILES_H
#define ASCC_LIB_PROJECT_BUILDFILES_H

#include "CMakeScript.h"
#include "Settings.h"
#include "ascc/Target/Target.h"
#include "llvm/Support/JSON.h"

namespace ascc::project {

/// The CMake files and the lists of settings that concern one kernel file.
class BuildFiles {
public:
  /// Operator is the folder of its operator; empty for a program.
  BuildFiles(llvm::StringRef File, llvm::StringRef Operator,
             cmake::ProductChoice Choice, Problems &Unread);

  /// For an operator, such as "AddCustom", on a chip, such as "ascend910b".
  BuildSettings ofOperator(llvm::StringRef Name, llvm::StringRef Soc) const;
  /// For each target that has the file among its sources, or else for its
  /// folder.
  std::vector<BuildSettings> ofTargets();

  const cmake::ProductChoice &choice() const { return CMake.Choice; }
  /// How well the chosen product leads to the file; the greater, the better.
  std::tuple<bool, bool, int> reach() const;
  /// Whether the file's own part of the project says that it is for the
  /// product.
  bool namesProduct() const;

private:
  bool isOwn(const cmake::Command &Call) const;
  void takeFlags(llvm::ArrayRef<std::string> Words, const cmake::Command &From,
                 BuildSettings &Into) const;
  std::vector<llvm::StringRef> targets() const;
  BuildSettings ofTarget(llvm::StringRef Target);
  void takeCommand(const cmake::Command &Call,
                   llvm::ArrayRef<std::string> Words,
                   BuildSettings &Into) const;
  void readCommand(const cmake::Command &Call, llvm::StringRef Name,
                   llvm::StringRef Soc, BuildSettings &Into) const;
  void readSharedList(llvm::StringRef Name, llvm::StringRef Soc,
                      BuildSettings &Into) const;

  std::string File, OwnFolder;
  bool IsOperator;
  Problems &Unread;
  cmake::Script CMake;
  std::string SharedListPath;
  llvm::json::Value SharedList = nullptr;
};

} // namespace ascc::project

#endif // ASCC_LIB_PROJECT_BUILDFILES_H
