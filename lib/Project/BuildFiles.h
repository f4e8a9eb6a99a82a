//===- BuildFiles.h - What a project's build files say ----------*- C++ -*-===//

#ifndef ASCC_LIB_PROJECT_BUILDFILES_H
#define ASCC_LIB_PROJECT_BUILDFILES_H

#include "CMakeScript.h"
#include "ascc/Target/Target.h"
#include "llvm/Support/JSON.h"

namespace ascc::project {

struct BuildSettings {
  /// The kernel file's path below 'op_kernel', if they name one.
  std::string Source;
  /// Those of the compiler's flags that matter to the rules.
  std::vector<std::string> Flags;
  const Product *Chip = nullptr;
};

/// The CMake files and the lists of settings that concern one kernel file.
class BuildFiles {
public:
  /// Operator is the folder of its operator; empty for a program.
  BuildFiles(llvm::StringRef File, llvm::StringRef Operator, Problems &Unread);

  /// For an operator, such as "AddCustom", on a chip, such as "ascend910b".
  BuildSettings ofOperator(llvm::StringRef Name, llvm::StringRef Soc) const;
  /// For the target that has the file among its sources.
  BuildSettings ofTarget() const;

private:
  bool isOwn(const cmake::Command &Call) const;
  void takeFlags(llvm::ArrayRef<std::string> Words, llvm::StringRef Where,
                 BuildSettings &Into, bool IsOwn = true) const;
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
