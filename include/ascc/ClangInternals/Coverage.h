//===- Coverage.h - Line coverage in a second parse -------------*- C++ -*-===//

#ifndef ASCC_CLANGINTERNALS_COVERAGE_H
#define ASCC_CLANGINTERNALS_COVERAGE_H

namespace clang {
class CompilerInstance;
class CoverageSourceInfo;
} // namespace clang

namespace ascc::internals {

/// What CreateLLVMCodeGen needs under -fcoverage-mapping, and else null. The
/// preprocessor owns it.
clang::CoverageSourceInfo *watchForCoverage(clang::CompilerInstance &Compiler);

} // namespace ascc::internals

#endif // ASCC_CLANGINTERNALS_COVERAGE_H
