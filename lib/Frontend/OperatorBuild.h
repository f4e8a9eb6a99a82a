//===- OperatorBuild.h - What an operator's build adds ----------*- C++ -*-===//

#ifndef ASCC_LIB_FRONTEND_OPERATORBUILD_H
#define ASCC_LIB_FRONTEND_OPERATORBUILD_H

#include "ascc/Frontend/PluginOptions.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace ascc {

/// If the file belongs to an operator project, lets it find the project's
/// headers and gives it its tiling structs. Call this after Dialect's setup.
void completeOperator(clang::CompilerInstance &Compiler,
                      const PluginOptions &Options);

} // namespace ascc

#endif // ASCC_LIB_FRONTEND_OPERATORBUILD_H
