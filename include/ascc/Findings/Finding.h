//===- Finding.h - A broken rule, as data -----------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_FINDING_H
#define ASCC_FINDINGS_FINDING_H

#include "ascc/ABI/Launch.h"
#include "ascc/Findings/Message.h"

namespace ascc {

using abi::Site;

/// The name of the API that is called at a site.
inline std::string_view apiAt(const Site *Where) {
  return Where && Where->Api ? Where->Api : "this operation";
}

struct Note {
  const Site *Where;
  Message Text;

  std::string message() const { return word(Text, apiAt(Where)); }
};

struct Finding {
  Finding(const Site *Where, Fault Found)
      : Broken(Found.Broken), Where(Where), Text(std::move(Found.Text)),
        Level(Found.Level) {}

  std::string message() const { return word(Text, apiAt(Where)); }
  std::string advice() const { return word(Advice, apiAt(Where)); }

  /// Adds a note, unless its place is unknown.
  Finding &&note(const Site *At, Message Says) && {
    if (At)
      Notes.push_back({At, std::move(Says)});
    return std::move(*this);
  }
  Finding &&asWarning() && {
    Level = Severity::Warning;
    return std::move(*this);
  }
  Finding &&advise(Message Remedy) && {
    Advice = std::move(Remedy);
    return std::move(*this);
  }
  Finding &&leftOut() && {
    IsLeftOut = true;
    return std::move(*this);
  }

  Rule Broken;
  const Site *Where;
  Message Text;
  std::vector<Note> Notes;
  Severity Level;
  /// How to mend it, where the cause says more than the rule does.
  Message Advice;
  /// Whether a run cannot do the operation. It then says so even if the rule is
  /// turned off.
  bool IsLeftOut = false;
};

/// Whether a run has turned a rule off. That only saves its check.
template <typename Domain> bool isWaived(const Domain &D, Rule R) {
  if constexpr (Domain::IsStatic)
    return false;
  else
    return D.waives(R);
}

} // namespace ascc

#endif // ASCC_FINDINGS_FINDING_H
