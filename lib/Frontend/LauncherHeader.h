//===- LauncherHeader.h - The text of aclrtlaunch_NAME.h --------*- C++ -*-===//

#ifndef ASCC_LIB_FRONTEND_LAUNCHERHEADER_H
#define ASCC_LIB_FRONTEND_LAUNCHERHEADER_H

#include <string>

namespace clang {
class FunctionDecl;
} // namespace clang

namespace ascc {

/// "aclrtlaunch_add".
std::string launcherOf(const clang::FunctionDecl &Kernel);

/// The launcher's declarations, as one line that WriteLaunchers.cmake finds in
/// the object file. A file beside it would not come out of a compiler cache.
std::string embeddedHeaderOf(const clang::FunctionDecl &Kernel);

} // namespace ascc

#endif // ASCC_LIB_FRONTEND_LAUNCHERHEADER_H
