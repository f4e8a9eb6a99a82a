//===- Registry.h - What host code has registered ---------------*- C++ -*-===//

#ifndef ASCC_LIB_OPHOST_REGISTRY_H
#define ASCC_LIB_OPHOST_REGISTRY_H

#include "ascc/OpHost/Operator.h"
#include "ascc_host/op_def.h"
#include <map>
#include <set>

namespace ascc::ophost {

/// What IMPL_OP and the OpDef give for one type of operator.
struct Functions {
  using Register = gert::OpImplRegisterV2;

  Register::InferShapeKernelFunc InferShape = nullptr;
  Register::TilingKernelFunc Tiling = nullptr;
  size_t MaxTilingBytes = 0;

  /// At most one of the first two is set.
  Register::TilingParseFunc Parse = nullptr;
  Register::KernelFunc ParseUntyped = nullptr;
  void *(*CreateCompileInfo)() = nullptr;
  void (*DestroyCompileInfo)(void *) = nullptr;

  std::set<size_t> InputsReadByHost, OutputsShapedByKernel;
};

/// An operator on one chip, with what only its calls need.
struct Definition : Operator {
  /// For each output, the input whose shape it follows; empty unless each does.
  std::vector<size_t> ShapeSources;
};

class Registry {
public:
  struct PendingConfig {
    std::string Chip;
    ops::OpAICoreConfig (*Create)();
  };
  struct Entry {
    Functions Registered;
    ops::OpDef (*Create)(const char *) = nullptr;
    std::vector<PendingConfig> Configs;
  };

  /// Includes those that the OpDef sets.
  Functions functionsOf(const std::string &Type);
  /// One for each chip; empty if the type has no OpDef.
  const std::vector<Definition> &definitionsOf(const std::string &Type);

  /// For adding to what is known of a type.
  Entry &edit(const std::string &Type);
  std::vector<std::string> types() const;

private:
  struct Resolved {
    Functions All;
    std::vector<Definition> Definitions;
  };
  const Resolved &resolve(const std::string &Type);

  std::map<std::string, Entry> Entries;
  std::map<std::string, Resolved> Cache;
};

Registry &registry();

} // namespace ascc::ophost

#endif // ASCC_LIB_OPHOST_REGISTRY_H
