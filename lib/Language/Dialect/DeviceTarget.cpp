//===- DeviceTarget.cpp - The host, with address spaces -------------------===//

#include "DeviceTarget.h"
#include "ascc/Language/Keywords.h"
#include "clang/Sema/Sema.h"

using namespace ascc;
using namespace clang;

namespace {

class ForwardingTarget final : public DeviceTarget {
public:
  using DeviceTarget::DeviceTarget;
#include "TargetForwards.inc"
};

/// Names the protected members of another target.
struct Protected : TargetInfo {
  using TargetInfo::getGCCAddlRegNames;
  using TargetInfo::getGCCRegAliases;
  using TargetInfo::getGCCRegNames;
};

} // namespace

IntrusiveRefCntPtr<DeviceTarget> ascc::makeDeviceTarget(TargetInfo &Host,
                                                        bool IsPureSimt) {
  return llvm::makeIntrusiveRefCnt<ForwardingTarget>(Host, IsPureSimt);
}

ArrayRef<const char *> DeviceTarget::getGCCRegNames() const {
  return (*Host.*&Protected::getGCCRegNames)();
}

ArrayRef<TargetInfo::GCCRegAlias> DeviceTarget::getGCCRegAliases() const {
  return (*Host.*&Protected::getGCCRegAliases)();
}

ArrayRef<TargetInfo::AddlRegName> DeviceTarget::getGCCAddlRegNames() const {
  return (*Host.*&Protected::getGCCAddlRegNames)();
}

bool DeviceTarget::isInHostCode() const {
  if (!S)
    return false;
  const FunctionDecl *Function = enclosingFunction(S->CurContext);
  if (!Function || !isDeviceOnly(*Function))
    return true;
  // Sema deduces the arguments of a launch from inside the kernel's template.
  return Function->hasAttr<CUDAGlobalAttr>() &&
         Function->isDependentContext() && !S->CodeSynthesisContexts.empty();
}

bool DeviceTarget::isAddressSpaceSupersetOf(LangAS A, LangAS B) const {
  Memory To = memoryOf(A);
  Memory From = memoryOf(B);
  if (To == Memory::Private && From == Memory::Private)
    return Host->isAddressSpaceSupersetOf(A, B);
  if (To == From || A == LangAS::Default)
    return true;
  if (B != LangAS::Default)
    return false;
  if (toTargetAddressSpace(A) == TextAddressSpace)
    return true;
  return To == Memory::GM ? IsPureSimt || isInHostCode()
                          : To == Memory::UB && IsPureSimt;
}
