//===- ForwardingTarget.h - A target that asks another ----------*- C++ -*-===//

#ifndef ASCC_CLANGINTERNALS_FORWARDINGTARGET_H
#define ASCC_CLANGINTERNALS_FORWARDINGTARGET_H

#include "clang/Basic/TargetInfo.h"

namespace ascc::internals {

/// Whether a pointer into From converts to one into To; nothing if the host is
/// to decide.
using AddressSpaceRule =
    std::function<std::optional<bool>(clang::LangAS To, clang::LangAS From)>;

/// The host's target in everything but that rule. Clang's real targets are
/// private to its library and cannot be derived from, so this one forwards each
/// virtual function, the protected ones too.
llvm::IntrusiveRefCntPtr<clang::TargetInfo>
makeForwardingTarget(clang::TargetInfo &Host, AddressSpaceRule Converts);

} // namespace ascc::internals

#endif // ASCC_CLANGINTERNALS_FORWARDINGTARGET_H
