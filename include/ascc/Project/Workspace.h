//===- Workspace.h - What the user adds to a project ------------*- C++ -*-===//

#ifndef ASCC_PROJECT_WORKSPACE_H
#define ASCC_PROJECT_WORKSPACE_H

#include "ascc/Project/CompileCommands.h"
#include "ascc/Project/Repository.h"
#include <map>

namespace ascc::project {

struct Workspace {
  explicit Workspace(std::string OwnHeaders)
      : OwnHeaders(std::move(OwnHeaders)) {}

  /// The repository that a file lies in. Any thread may ask.
  const Repository &repositoryOf(llvm::StringRef File) const;

  /// The folder 'include' of ascc itself.
  std::string OwnHeaders;
  /// The product, if the user has chosen one.
  const Product *Chip = nullptr;
  /// From -I and --with, and the libraries themselves.
  std::vector<std::string> IncludeFolders, Libraries;
  /// From -include.
  std::vector<std::string> ForcedHeaders;
  CompileCommands Commands;
  /// The first of these that holds a file is its repository, if nothing in the
  /// folders above the file says where that starts.
  std::vector<std::string> Folders;

private:
  struct Repositories {
    std::mutex Lock;
    std::map<std::string, Repository> ByTop;
  };
  std::shared_ptr<Repositories> Known = std::make_shared<Repositories>();
};

} // namespace ascc::project

#endif // ASCC_PROJECT_WORKSPACE_H
