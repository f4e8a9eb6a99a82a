//===- Families.h - An operator's families of cases -------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_CASES_FAMILIES_H
#define ASCC_LIB_RUN_CASES_FAMILIES_H

#include "Cases/Family.h"
#include "Cases/Samples.h"
#include "Execution/HostCode.h"

namespace ascc::run {

inline constexpr llvm::StringRef RangeFileName = "ascc-run.json";

/// The families that a file describes. Empty after a problem.
std::vector<Family> readRangeFile(const std::string &Path, const Operator &Op,
                                  project::Problems &Unread);

/// Finds families in the operator's range file, else in the author's cases,
/// else by guessing.
class FamilyFinder {
public:
  FamilyFinder(const Environment &Env, const Operator &Op,
               project::Problems &Unread);

  /// Empty if the host code refuses all that ascc can think of.
  std::vector<Family> find(size_t Signature);
  /// The format of the first input in most of the author's cases, or FORMAT_ND.
  std::string usualFormat() const;
  bool hasRangeFile() const { return !FromFile.empty(); }
  /// Why the host code has refused the first case that it has refused.
  std::string FirstRefusal;

private:
  std::vector<Sample> accepted(std::vector<Sample> Samples, size_t Signature);
  void flatten(std::vector<Sample> &Samples) const;

  const Environment &Env;
  const Operator &Op;
  std::vector<Family> FromFile;
  std::vector<Sample> FromAuthor;
  /// The guesses of mixed shapes that were accepted for the last signature.
  std::vector<Sample> Mixed;
};

} // namespace ascc::run

#endif // ASCC_LIB_RUN_CASES_FAMILIES_H
