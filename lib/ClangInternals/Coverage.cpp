//===- Coverage.cpp - Line coverage in a second parse ---------------------===//

#include "ascc/ClangInternals/Coverage.h"
#include "clang/Frontend/CompilerInstance.h"

using namespace clang;

// Clang exports this function, but does not install its header.
namespace clang::CodeGen {
class CoverageMappingModuleGen {
public:
  static CoverageSourceInfo *setUpCoverageCallbacks(Preprocessor &PP);
};
} // namespace clang::CodeGen

CoverageSourceInfo *
ascc::internals::watchForCoverage(CompilerInstance &Compiler) {
  if (!Compiler.getCodeGenOpts().CoverageMapping)
    return nullptr;
  return CodeGen::CoverageMappingModuleGen::setUpCoverageCallbacks(
      Compiler.getPreprocessor());
}
