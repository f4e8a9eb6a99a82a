//===- HostFile.h - An operator's host code ---------------------*- C++ -*-===//
//
// It is plain C++. ascc only finds its headers, and says which of its errors
// come from what ascc lacks.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_FRONTEND_HOSTFILE_H
#define ASCC_FRONTEND_HOSTFILE_H

#include "ascc/Frontend/PluginOptions.h"
#include "clang/Sema/SemaConsumer.h"

namespace clang {
class CompilerInstance;
} // namespace clang

namespace ascc {

class DiagnosticRewriter;

/// Whether the compiler's input is C++ below an 'op_host'.
bool isHostFile(const clang::CompilerInstance &Compiler);
/// Adds the folders of the file's repository, and ascc's own.
void addHostHeaders(clang::CompilerInstance &Compiler);

class HostConsumer : public clang::SemaConsumer {
public:
  HostConsumer(clang::CompilerInstance &Compiler, const PluginOptions &Options);
  void InitializeSema(clang::Sema &S) override;
  void HandleTranslationUnit(clang::ASTContext &) override;

private:
  DiagnosticRewriter &Diagnostics;
};

} // namespace ascc

#endif // ASCC_FRONTEND_HOSTFILE_H
