//===- Entities.h - What a file declares at namespace scope -----*- C++ -*-===//

#ifndef ASCC_LIB_PROJECT_ENTITIES_H
#define ASCC_LIB_PROJECT_ENTITIES_H

#include "ascc/Project/Source.h"

namespace ascc::project {

struct Entity {
  enum Kind { Function, Variable, Type, Macro };

  Kind Is;
  /// Such as "::optiling::". Unnamed namespaces are left out.
  std::string Scope;
  /// What stands before '::' in the definition of a member; else empty.
  llvm::StringRef Class;
  llvm::StringRef Name;
  bool IsDefinition;
  /// Whether another source cannot link against it.
  bool IsInternal;
};

/// Goes by words, so it misses what a macro declares.
std::vector<Entity> entitiesOf(const Source &File);

} // namespace ascc::project

#endif // ASCC_LIB_PROJECT_ENTITIES_H
