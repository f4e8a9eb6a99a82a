//===- Installation.h - Where ascc's own headers are ------------*- C++ -*-===//

#ifndef ASCC_SUPPORT_INSTALLATION_H
#define ASCC_SUPPORT_INSTALLATION_H

#include <string_view>

namespace ascc {

/// What kernels and host code search, below the folder 'include'.
inline constexpr std::string_view IncludeFolders[] = {
    "/ascend/ascc_std",
    "/ascend",
    "/ascend/basic_api",
    "/ascend/exe_graph",
    "/ascend/op_common",
    "/ascend/op_common/op_host",
    ""};

/// Where the page of each rule is, below the prefix.
inline constexpr std::string_view RulePages = "/share/ascc/rules/";

/// Searching this early would hide the C++ library's versions of C headers.
inline constexpr std::string_view SystemIncludeFolder = "/usr/include";

inline constexpr std::string_view PreludeHeader = "ascc_detail/prelude.h";

} // namespace ascc

#endif // ASCC_SUPPORT_INSTALLATION_H
