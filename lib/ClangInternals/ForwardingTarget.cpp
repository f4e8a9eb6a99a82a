//===- ForwardingTarget.cpp - A target that asks another ------------------===//

#include "ascc/ClangInternals/ForwardingTarget.h"

using namespace ascc::internals;
using namespace clang;

namespace {

/// Names the protected members of another target.
struct Protected : TargetInfo {
  using TargetInfo::getGCCAddlRegNames;
  using TargetInfo::getGCCRegAliases;
  using TargetInfo::getGCCRegNames;
};

class ForwardingTarget final : public TargetInfo {
public:
  ForwardingTarget(TargetInfo &Host, AddressSpaceRule Converts)
      : TargetInfo(Host), Host(&Host), Converts(std::move(Converts)) {}

  bool isAddressSpaceSupersetOf(LangAS A, LangAS B) const override {
    const std::optional<bool> Own = Converts(A, B);
    return Own ? *Own : Host->isAddressSpaceSupersetOf(A, B);
  }

#include "TargetForwards.inc"

private:
  ArrayRef<const char *> getGCCRegNames() const override {
    return (*Host.*&Protected::getGCCRegNames)();
  }
  ArrayRef<GCCRegAlias> getGCCRegAliases() const override {
    return (*Host.*&Protected::getGCCRegAliases)();
  }
  ArrayRef<AddlRegName> getGCCAddlRegNames() const override {
    return (*Host.*&Protected::getGCCAddlRegNames)();
  }

  IntrusiveRefCntPtr<TargetInfo> Host;
  AddressSpaceRule Converts;
};

} // namespace

IntrusiveRefCntPtr<TargetInfo>
ascc::internals::makeForwardingTarget(TargetInfo &Host,
                                      AddressSpaceRule Converts) {
  return llvm::makeIntrusiveRefCnt<ForwardingTarget>(Host, std::move(Converts));
}
