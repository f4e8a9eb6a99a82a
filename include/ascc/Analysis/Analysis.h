//===- Analysis.h - The rules that follow values ----------------*- C++ -*-===//

#ifndef ASCC_ANALYSIS_ANALYSIS_H
#define ASCC_ANALYSIS_ANALYSIS_H

#include "ascc/Report/Reporter.h"
#include "ascc/Target/Target.h"

namespace clang {
class CompilerInstance;
class FunctionDecl;
} // namespace clang

namespace ascc {

/// The first bytes of a value, as far as each is known.
using KnownBytes = std::vector<std::optional<uint8_t>>;

/// What is constant in one launch.
struct KnownLaunch {
  std::optional<int64_t> Blocks, DynamicBytes;
  clang::SourceLocation DynamicBytesAt;
  std::vector<KnownBytes> Arguments;

  bool operator==(const KnownLaunch &L) const {
    return Blocks == L.Blocks && DynamicBytes == L.DynamicBytes &&
           Arguments == L.Arguments;
  }
};

/// A kernel or another device function that the file defines.
struct DeviceFunction {
  const clang::FunctionDecl *Declaration;
  std::vector<KnownLaunch> Launches;
  /// It is analysed once with each, as the vendor's build compiles it.
  std::vector<int64_t> TilingKeys = {};
};

struct AnalysisOptions {
  /// Whether to give remarks on memory use, and on what was proved.
  bool PrintsUsage, Explains;
  /// Whether the first parse is the cube core's, and not the second.
  bool IsCubeView;
  /// Where the file is not valid C++. A path ends in front of such code.
  llvm::ArrayRef<clang::SourceLocation> Errors = {};
  /// Whether these errors have kept the file from the second parse that it
  /// needs.
  bool LacksSecondView = false;
};

/// Runs each kernel, and each device function that nothing calls, on unknown
/// inputs. SecondView is the bitcode of the file's second parse, if it has one.
void analyse(clang::CompilerInstance &Compiler,
             llvm::ArrayRef<DeviceFunction> Functions,
             llvm::StringRef SecondView, const NpuTarget &Target,
             AnalysisOptions Options, Reporter &Out);

} // namespace ascc

#endif // ASCC_ANALYSIS_ANALYSIS_H
