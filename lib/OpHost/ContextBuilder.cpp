//===- ContextBuilder.cpp - The manual's way to test a tiling function ----===//

#include "Registry.h"
#include "tiling/context/context_builder.h"
#include <cstdio>
#include <dlfcn.h>
#include <fstream>

using namespace ascc::ophost;
using namespace context_ascendc;

ContextBuilder &ContextBuilder::fail(const char *Problem,
                                     const std::string &Subject) {
  std::fprintf(stderr, "ascc: error: %s '%s'\n", Problem, Subject.c_str());
  HasFailed = true;
  return *this;
}

ContextBuilder &ContextBuilder::SetOpNameType(const std::string &Name,
                                              const std::string &Type) {
  Holder->Storage.Name = Name;
  Holder->Storage.Type = Type;
  return *this;
}

ContextBuilder &ContextBuilder::NodeIoNum(size_t Inputs, size_t Outputs) {
  Holder->Storage.Outputs.setCounts(std::vector<uint32_t>(Outputs, 1));
  return IrInstanceNum(std::vector<uint32_t>(Inputs, 1));
}

ContextBuilder &
ContextBuilder::IrInstanceNum(const std::vector<uint32_t> &Counts) {
  Holder->Storage.Inputs.setCounts(Counts);
  return *this;
}

ContextBuilder &ContextBuilder::AddInputTd(int32_t Index, ge::DataType Type,
                                           ge::Format Origin,
                                           ge::Format Storage,
                                           const gert::StorageShape &Shape,
                                           void *Elements) {
  if (Index < 0)
    return fail("AddInputTd takes no index", std::to_string(Index));
  Holder->Storage.Inputs[Index] = {
      Shape, {Origin, Storage, {}}, gert::kOnHost, Type, Elements};
  return *this;
}

ContextBuilder &ContextBuilder::AddInputTd(int32_t Index, ge::DataType Type,
                                           ge::Format Origin,
                                           ge::Format Storage,
                                           const gert::StorageShape &Shape,
                                           const std::string &Path) {
  std::string Bytes(gert::Tensor(Shape, {}, Type).GetSize(), '\0');
  if (!std::ifstream(Path, std::ios::binary).read(Bytes.data(), Bytes.size()))
    return fail("AddInputTd cannot read all elements from", Path);
  return AddInputTd(Index, Type, Origin, Storage, Shape,
                    Holder->Storage.keep(Bytes.data(), Bytes.size()));
}

ContextBuilder &ContextBuilder::AddOutputTd(int32_t Index, ge::DataType Type,
                                            ge::Format Origin,
                                            ge::Format Storage,
                                            const gert::StorageShape &Shape) {
  if (Index < 0)
    return fail("AddOutputTd takes no index", std::to_string(Index));
  Holder->Storage.Outputs[Index] = {Shape, {Origin, Storage, {}}, Type};
  return *this;
}

ContextBuilder &ContextBuilder::CompileInfo(void *Info) {
  Holder->Storage.State.CompileInfo = Info;
  return *this;
}

ContextBuilder &ContextBuilder::PlatformInfo(void *Platform) {
  Holder->Storage.State.Platform = static_cast<fe::PlatFormInfos *>(Platform);
  return *this;
}

ContextBuilder &ContextBuilder::TilingData(void *Data) {
  Holder->Storage.State.Data = static_cast<gert::TilingData *>(Data);
  return *this;
}

ContextBuilder &ContextBuilder::Workspace(gert::ContinuousVector *Sizes) {
  Holder->Storage.State.WorkspaceSizes = Sizes;
  return *this;
}

ContextBuilder &ContextBuilder::Inputs(const std::vector<void *> &Values) {
  if (!Values.empty())
    Holder->Storage.State.CompiledJson = static_cast<char *>(Values.front());
  return Values.size() > 1 ? PlatformInfo(Values[1]) : *this;
}

ContextBuilder &ContextBuilder::Outputs(const std::vector<void *> &Values) {
  return Values.empty() ? *this : CompileInfo(Values.front());
}

std::shared_ptr<KernelRunContextHolder> ContextBuilder::BuildTilingContext() {
  ContextBuilder Done = std::exchange(*this, {});
  return Done.HasFailed ? nullptr : Done.Holder;
}

bool OpTilingRegistry::LoadTilingLibrary(const char *Path) const {
  // Without a slash, dlopen would search the folders of the system.
  const std::string Name = Path ? Path : "";
  const std::string File = Name.starts_with('/') ? Name : "./" + Name;
  if (dlopen(File.c_str(), RTLD_NOW))
    return true;
  std::fprintf(stderr, "ascc: error: %s\n", dlerror());
  return false;
}

TilingFunc OpTilingRegistry::GetTilingFunc(const char *Type) const {
  return Type ? registry().functionsOf(Type).Tiling : nullptr;
}
