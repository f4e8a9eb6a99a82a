//===- Libraries.h - The checkouts that --with names ------------*- C++ -*-===//

#ifndef ASCC_SUPPORT_LIBRARIES_H
#define ASCC_SUPPORT_LIBRARIES_H

#include <string>
#include <string_view>
#include <vector>

namespace ascc {

/// Where libraries keep their public headers.
inline constexpr std::string_view HeaderFolders[] = {"include", "inc",
                                                     "pkg_inc"};

/// The library's folder itself, if it has none of those.
std::vector<std::string> includeFoldersOf(const std::string &Library);

} // namespace ascc

#endif // ASCC_SUPPORT_LIBRARIES_H
