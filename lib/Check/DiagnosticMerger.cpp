//===- DiagnosticMerger.cpp - What all compiles of a kernel say -----------===//

#include "ascc/Check/DiagnosticMerger.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::check;
using namespace llvm;
using sarif::ResultLevel;

static Limitation explainPlainError(const sarif::Result &Error) {
  Limitation Why{Status::NotConfigured, Error.Meaning.Reason};
  if (Why.Reason.empty())
    Why.Reason = concat(sys::path::filename(Error.Where.File), ":",
                        Error.Where.Begin.Line, ": ",
                        StringRef(Error.Text).split('\n').first);
  // A line of the table is too little to mend any other error by.
  if (Error.Meaning.LacksHeader)
    Why.MissingHeader = Error.Meaning.Api;
  else
    Why.Cause = Error;
  return Why;
}

bool DiagnosticMerger::addBlockingErrors(const Compilation &Done) {
  bool IsBlocked = false;
  for (const sarif::Result &D : Done.Diagnostics) {
    if (D.Meaning.Broken == Rule::NotModelled) {
      Into.limit({Status::NotModelled});
      const std::string &Api = D.Meaning.Api.empty() ? D.Text : D.Meaning.Api;
      if (!is_contained(MissingApis, Api))
        MissingApis.push_back(Api);
      IsBlocked = true;
    } else if (!D.Meaning.Broken && D.Level == ResultLevel::Error) {
      Limitation Why = explainPlainError(D);
      // It names what may be the toolkit's, unless it follows from another.
      if (!IsBlocked && !D.Meaning.Api.empty() && !D.Meaning.LacksHeader) {
        Why.Kind = Status::NotModelled;
        if (!is_contained(MissingApis, D.Meaning.Api))
          MissingApis.push_back(D.Meaning.Api);
      }
      Into.limit(std::move(Why));
      IsBlocked = true;
    }
  }
  return IsBlocked;
}

/// What follows an unknown name is no guide to anything. But the analysis stops
/// in front of an error, and a kernel's type is plain from its declaration.
static bool holdsDespiteErrors(const sarif::Result &D) {
  return D.Level == ResultLevel::Remark ||
         is_contained({Rule::Alignment, Rule::Bounds, Rule::Capacity,
                       Rule::CopyLength, Rule::FieldRange, Rule::FlagPairing,
                       Rule::KernelType, Rule::Overlap, Rule::PipeHazard,
                       Rule::QueueState},
                      D.Meaning.Broken);
}

void DiagnosticMerger::addFindings(Compilation Done, size_t Number,
                                   bool IsBlocked) {
  if (IsBlocked)
    erase_if(Done.Diagnostics, std::not_fn(holdsDespiteErrors));
  else if (!Done.Parsed.WhyNoInstance.empty())
    Into.limit({Status::NotConfigured, Done.Parsed.WhyNoInstance});
  else if (!Done.Parsed.IsAnalysed)
    Into.limit(
        {Status::NotAnalysed, "its errors keep the analysis from finishing"});

  for (sarif::Result &D : Done.Diagnostics) {
    if (D.Meaning.Broken == Rule::NotAnalysed)
      Into.limit({Status::NotAnalysed, D.Meaning.Reason});
    else if (D.Level == ResultLevel::Remark)
      addRemark(std::move(D));
    else if (D.Meaning.Broken)
      addFinding(std::move(D), Number);
  }
}

void DiagnosticMerger::addFinding(sarif::Result Finding, size_t Number) {
  auto IsSame = [&](const sarif::Result &Old) {
    return keyOf(Old) == keyOf(Finding);
  };
  const size_t At = find_if(Into.Findings, IsSame) - Into.Findings.begin();
  if (At == Seen.size()) {
    Into.Findings.push_back(std::move(Finding));
    Seen.push_back({Number});
  } else if (Finding.Level > Into.Findings[At].Level) {
    Into.Findings[At] = std::move(Finding);
    Seen[At].First = Number;
  }
  ++Seen[At].Count;
}

void DiagnosticMerger::addRemark(sarif::Result Remark) {
  sarif::Result &Kept = Remarks.try_emplace(Remark.Where, Remark).first->second;
  const std::optional<ProofCounts> New = Remark.Meaning.Proofs,
                                   Old = Kept.Meaning.Proofs;
  if (New && (!Old || New->Proved < Old->Proved))
    Kept = std::move(Remark);
}

static std::string abridge(ArrayRef<std::string> Names) {
  constexpr size_t Shown = 4;
  std::string Text = join(Names.take_front(Shown), ", ");
  if (Names.size() > Shown)
    Text += concat(" and ", Names.size() - Shown, " more");
  return Text;
}

void DiagnosticMerger::finish(function_ref<std::string(size_t)> Describe) {
  for (sarif::Result &Remark : make_second_range(Remarks)) {
    if (const std::optional<ProofCounts> Proofs = Remark.Meaning.Proofs)
      ++(Proofs->LeftToRun ? Into.LeftToRun : Into.Proved);
    Into.Remarks.push_back(std::move(Remark));
  }
  if (Into.Unchecked.Kind == Status::NotModelled)
    Into.Unchecked.Reason = abridge(MissingApis);
  for (auto [Finding, In] : zip(Into.Findings, Seen)) {
    std::string Text = "found with " + Describe(In.First);
    if (In.Count > 1)
      Text += ", and in " + counted(In.Count - 1, "other compile");
    Finding.Notes.push_back({{Into.File}, std::move(Text)});
  }
}
