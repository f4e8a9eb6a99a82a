//===- Registry.cpp - What host code has registered -----------------------===//

#include "Registry.h"
#include "DefinitionReader.h"

using namespace ascc;
using namespace ascc::ophost;
using gert::OpImplRegisterV2;

Registry &ophost::registry() {
  static Registry Only;
  return Only;
}

Registry::Entry &Registry::edit(const std::string &Type) {
  Cache.erase(Type);
  return Entries[Type];
}

std::vector<std::string> Registry::types() const {
  std::vector<std::string> Types;
  Types.reserve(Entries.size());
  for (const auto &[Type, Known] : Entries)
    Types.push_back(Type);
  return Types;
}

const Registry::Resolved &Registry::resolve(const std::string &Type) {
  if (auto Known = Cache.find(Type); Known != Cache.end())
    return Known->second;
  const Entry &Given = Entries[Type];
  Resolved Result = {Given.Registered};
  if (Given.Create) {
    DefinitionReader Reader(Given.Create(Type.c_str()));
    for (const PendingConfig &Config : Given.Configs)
      Reader.addUnlessConfigured(Config.Chip, Config.Create());
    Reader.complete(Result.All);
    Result.Definitions = Reader.read(Result.All);
  }
  return Cache[Type] = std::move(Result);
}

Functions Registry::functionsOf(const std::string &Type) {
  return resolve(Type).All;
}

const std::vector<Definition> &
Registry::definitionsOf(const std::string &Type) {
  return resolve(Type).Definitions;
}

std::vector<Operator> ophost::registeredOperators() {
  std::vector<Operator> All;
  for (const std::string &Type : registry().types()) {
    const std::vector<Definition> &OnChips = registry().definitionsOf(Type);
    All.insert(All.end(), OnChips.begin(), OnChips.end());
  }
  return All;
}

bool ophost::addDefinition(const char *Type,
                           ops::OpDef (*Create)(const char *)) {
  Registry::Entry &Known = registry().edit(Type);
  Known.Create = Known.Create ? Known.Create : Create;
  return true;
}

bool ophost::addConfig(const char *Type, const char *Chip,
                       ops::OpAICoreConfig (*Create)()) {
  registry().edit(Type).Configs.push_back({Chip, Create});
  return true;
}

OpImplRegisterV2::OpImplRegisterV2(const char *Type)
    : Entry(&registry().edit(Type).Registered) {}

OpImplRegisterV2 &OpImplRegisterV2::InferShape(InferShapeKernelFunc Function) {
  if (!Entry->InferShape)
    Entry->InferShape = Function;
  return *this;
}

OpImplRegisterV2 &OpImplRegisterV2::Tiling(TilingKernelFunc Function,
                                           size_t MaxBytes) {
  if (!Entry->Tiling) {
    Entry->Tiling = Function;
    Entry->MaxTilingBytes = MaxBytes;
  }
  return *this;
}

OpImplRegisterV2 &OpImplRegisterV2::setTilingParse(TilingParseFunc Typed,
                                                   KernelFunc Untyped,
                                                   void *(*Create)(),
                                                   void (*Destroy)(void *)) {
  if (!Entry->CreateCompileInfo) {
    Entry->Parse = Typed;
    Entry->ParseUntyped = Untyped;
    Entry->CreateCompileInfo = Create;
    Entry->DestroyCompileInfo = Destroy;
  }
  return *this;
}

OpImplRegisterV2 &OpImplRegisterV2::InputsDataDependency(Indices Inputs) {
  Entry->InputsReadByHost.insert(Inputs.begin(), Inputs.end());
  return *this;
}

OpImplRegisterV2 &
OpImplRegisterV2::OutputShapeDependOnCompute(Indices Outputs) {
  Entry->OutputsShapedByKernel.insert(Outputs.begin(), Outputs.end());
  return *this;
}
