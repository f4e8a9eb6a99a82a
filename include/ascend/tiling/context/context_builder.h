//===- context_builder.h - Testing a tiling function ------------*- C++ -*-===//
//
// A builder makes one context. What it is given by pointer has to outlive that.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ASCEND_TILING_CONTEXT_CONTEXT_BUILDER_H
#define ASCC_ASCEND_TILING_CONTEXT_CONTEXT_BUILDER_H

#include "../../ascc_host/context_storage.h"
#include "../../ascc_host/op_host.h"

namespace context_ascendc {

struct KernelRunContextHolder {
  template <typename T> T *GetContext() const { return Storage.context<T>(); }

  mutable ascc::ophost::ContextStorage Storage;
  fe::PlatFormInfos Platform;
};

class ContextBuilder {
public:
  ContextBuilder &SetOpNameType(const std::string &opName,
                                const std::string &opType);
  ContextBuilder &NodeIoNum(size_t inputNum, size_t outputNum);
  ContextBuilder &IrInstanceNum(const std::vector<uint32_t> &instanceNum);

  ContextBuilder &AddInputTd(int32_t index, ge::DataType dtype,
                             ge::Format originFormat, ge::Format storageFormat,
                             const gert::StorageShape &storageShape,
                             void *constValues = nullptr);
  /// The file holds the input's elements.
  ContextBuilder &AddInputTd(int32_t index, ge::DataType dtype,
                             ge::Format originFormat, ge::Format storageFormat,
                             const gert::StorageShape &storageShape,
                             const std::string &filePath);
  ContextBuilder &AddOutputTd(int32_t index, ge::DataType dtype,
                              ge::Format originFormat, ge::Format storageFormat,
                              const gert::StorageShape &storageShape);
  /// Attributes go by their order.
  template <typename T>
  ContextBuilder &AddAttr(const std::string & /*attrName*/,
                          const T &attrValue) {
    Holder->Storage.addAttribute(attrValue);
    return *this;
  }
  ContextBuilder &AddAttr(const std::string &attrName, const char *attrValue) {
    return AddAttr(attrName, std::string(attrValue));
  }

  ContextBuilder &CompileInfo(void *compileInfo);
  ContextBuilder &PlatformInfo(void *platformInfo);
  /// Null means the product that the program is compiled for.
  ContextBuilder &AddPlatformInfo(const char *customSocVersion) {
    if (!__ascc_describe_platform(customSocVersion, &Holder->Platform.Facts))
      return fail("AddPlatformInfo knows no chip", customSocVersion);
    return PlatformInfo(&Holder->Platform);
  }
  ContextBuilder &TilingData(void *tilingData);
  ContextBuilder &Workspace(gert::ContinuousVector *workspace);

  /// For TilingParse: the JSON text and the platform, and the compile info.
  ContextBuilder &Inputs(const std::vector<void *> &inputs);
  ContextBuilder &Outputs(const std::vector<void *> &outputs);

  /// Null if an earlier call has printed an error.
  std::shared_ptr<KernelRunContextHolder> BuildTilingContext();
  std::shared_ptr<KernelRunContextHolder> BuildKernelRunContext() {
    return BuildTilingContext();
  }

private:
  ContextBuilder &fail(const char *Problem, const std::string &Subject);

  std::shared_ptr<KernelRunContextHolder> Holder =
      std::make_shared<KernelRunContextHolder>();
  bool HasFailed = false;
};

using TilingFunc = uint32_t (*)(gert::TilingContext *);

class OpTilingRegistry {
public:
  /// Prints the reason if it returns false.
  bool LoadTilingLibrary(const char *tilingSoPath) const;
  /// Also finds those that are linked into the program. Null if there is none.
  TilingFunc GetTilingFunc(const char *opType) const;
};

} // namespace context_ascendc

#endif // ASCC_ASCEND_TILING_CONTEXT_CONTEXT_BUILDER_H
