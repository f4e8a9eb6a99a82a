//===- DeviceTarget.h - The host, with address spaces -----------*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIALECT_DEVICETARGET_H
#define ASCC_LIB_LANGUAGE_DIALECT_DEVICETARGET_H

#include "clang/Basic/TargetInfo.h"

namespace clang {
class Sema;
} // namespace clang

namespace ascc {

/// The host's target in everything but which address spaces convert.
///
/// A plain pointer takes in every memory, as C++ needs for 'this' and for copy
/// constructors; the address-space rule then rejects what the language forbids.
/// The other direction would make overloads on address spaces unorderable, so
/// it exists only where plain pointers do point to global memory.
class DeviceTarget : public clang::TargetInfo {
public:
  DeviceTarget(clang::TargetInfo &Host, bool IsPureSimt)
      : TargetInfo(Host), Host(&Host), IsPureSimt(IsPureSimt) {}

  void setSema(const clang::Sema *Parsing) { S = Parsing; }

  bool isAddressSpaceSupersetOf(clang::LangAS A,
                                clang::LangAS B) const override;

protected:
  llvm::ArrayRef<const char *> getGCCRegNames() const override;
  llvm::ArrayRef<GCCRegAlias> getGCCRegAliases() const override;
  llvm::ArrayRef<AddlRegName> getGCCAddlRegNames() const override;

  llvm::IntrusiveRefCntPtr<clang::TargetInfo> Host;

private:
  bool isInHostCode() const;

  const clang::Sema *S = nullptr;
  bool IsPureSimt;
};

llvm::IntrusiveRefCntPtr<DeviceTarget> makeDeviceTarget(clang::TargetInfo &Host,
                                                        bool IsPureSimt);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIALECT_DEVICETARGET_H
