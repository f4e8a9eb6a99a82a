//===- HostNames.h - What the host's interface lacks ------------*- C++ -*-===//
//
// The toolkit has far more names for host code than its manuals list. So one
// counts as the vendor's by its folder or its scope.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_LANGUAGE_DIAGNOSTICS_HOSTNAMES_H
#define ASCC_LIB_LANGUAGE_DIAGNOSTICS_HOSTNAMES_H

#include "DiagnosticRewrites.h"

namespace ascc {

std::optional<Rewrite> findMissingHostHeader(const std::string &Path);
/// For an error that says that a name is not declared.
std::optional<Rewrite> findMissingHostName(const BufferedDiagnostic &Error);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIAGNOSTICS_HOSTNAMES_H
