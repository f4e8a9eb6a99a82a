//===- Reports.h - From verdicts to diagnostics -----------------*- C++ -*-===//

#ifndef ASCC_LIB_ANALYSIS_CLANG_REPORTS_H
#define ASCC_LIB_ANALYSIS_CLANG_REPORTS_H

#include "Interpreter/Interpreter.h"
#include "ascc/Report/Reporter.h"

namespace clang {
class FunctionDecl;
} // namespace clang

namespace ascc::analysis {

/// Puts what was found in one function at places that Clang knows.
class Reports {
public:
  /// Parameters gives the name of each argument in IR, where it has one.
  Reports(clang::SourceManager &Sources, const clang::FunctionDecl &Function,
          std::vector<std::string> Parameters, const NpuTarget &Target,
          Reporter &Out)
      : Sources(Sources), Function(Function), Parameters(std::move(Parameters)),
        Target(Target), Out(Out) {}

  /// Run is null for what the layout alone has shown.
  void report(const Verdict &V, const Interpreter *Run);
  void reportExhaustion(llvm::StringRef Why);
  void remarkOnUsage(const std::array<int64_t, NumMemories> &Bytes,
                     const std::array<bool, NumMemories> &IsOpen);
  void remarkOnProofs(const llvm::MapVector<const Site *, Proof> &Proofs,
                      llvm::ArrayRef<const CallSite *> LostAt);

  /// That of the run whose findings come next.
  std::optional<int64_t> TilingKey;

private:
  void addVariant(SourceFinding &F) const;
  clang::SourceLocation locate(const SourcePlace &Place,
                               const char *Declares = nullptr) const;
  clang::SourceLocation locate(const Site *Where) const;
  void addCallers(SourceFinding &F, const Site *Where, bool IsOwn) const;
  Message describeExample(const Verdict &V) const;
  std::optional<clang::FixItHint> proposeFlag(const Verdict &V,
                                              const Interpreter &Run) const;

  clang::SourceManager &Sources;
  const clang::FunctionDecl &Function;
  std::vector<std::string> Parameters;
  const NpuTarget &Target;
  Reporter &Out;
};

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_CLANG_REPORTS_H
