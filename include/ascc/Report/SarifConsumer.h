//===- SarifConsumer.h - Diagnostics as SARIF 2.1 ---------------*- C++ -*-===//

#ifndef ASCC_REPORT_SARIFCONSUMER_H
#define ASCC_REPORT_SARIFCONSUMER_H

#include "clang/Basic/Diagnostic.h"
#include <memory>

namespace ascc {

/// Prints a file's diagnostics to standard error when the file ends. Clang's
/// own SARIF has a number where this has the rule's name.
std::unique_ptr<clang::DiagnosticConsumer> createSarifPrinter();

/// Writes them to Path instead. It takes over the engine's present consumer,
/// which goes on getting them too.
std::unique_ptr<clang::DiagnosticConsumer>
createSarifWriter(std::string Path, clang::DiagnosticsEngine &Engine);

} // namespace ascc

#endif // ASCC_REPORT_SARIFCONSUMER_H
