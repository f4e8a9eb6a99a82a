//===- Headers.h - Finding a kernel's headers -------------------*- C++ -*-===//

#ifndef ASCC_LIB_PROJECT_REPOSITORY_HEADERS_H
#define ASCC_LIB_PROJECT_REPOSITORY_HEADERS_H

#include "ascc/Project/Project.h"

namespace ascc::project {

/// Adds to a build's include folders, which are those of its build files, all
/// else that the kernel needs of its repository.
void findHeaders(Build &For, const std::string &File, const Workspace &Around);

} // namespace ascc::project

#endif // ASCC_LIB_PROJECT_REPOSITORY_HEADERS_H
