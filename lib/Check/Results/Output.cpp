//===- Output.cpp - Findings, progress and totals -------------------------===//

#include "ascc/Check/Output.h"
#include "ascc/Project/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace ascc;
using namespace ascc::check;
using namespace llvm;

std::string check::shortened(StringRef Path) {
  static const std::string Here = project::normalised(".") + "/";
  Path.consume_front(Here);
  return Path.str();
}

Output::Output(size_t Kernels, const CheckOptions &Options, Wording Words,
               Baseline &Known, ReportFiles &Reports)
    : Kernels(Kernels), Options(Options), Words(std::move(Words)),
      IsTerminal(errs().is_displayed()), Rows(this->Words.Headings),
      Known(Known), Reports(Reports) {
  showProgress();
}

/// A log gets a line for each tenth, where a terminal has one that changes.
void Output::showProgress() {
  outs().flush();
  const size_t Done = Rows.size();
  if (IsTerminal || (Kernels >= 10 && Done &&
                     Done * 10 / Kernels != (Done - 1) * 10 / Kernels))
    errs() << '[' << Done << '/' << Kernels << "] kernels " << Words.Done
           << ", " << counted(Errors + Warnings, "finding")
           << (IsTerminal ? "" : "\n");
}

void Output::hideProgress() {
  if (IsTerminal)
    errs() << "\r\033[K";
}

void Output::log(StringRef File, StringRef Text) {
  hideProgress();
  errs() << shortened(File) << ": " << Text << '\n';
}

static void printLine(const sarif::Location &Where, StringRef Level,
                      raw_ostream::Colors Colour, const Twine &Text) {
  outs() << shortened(Where.File);
  if (Where.Begin.Line)
    outs() << ':' << Where.Begin.Line;
  if (Where.Begin.Column)
    outs() << ':' << Where.Begin.Column;
  outs() << (Where.File.empty() ? "" : ": ");
  if (outs().has_colors())
    outs().changeColor(Colour, /*Bold=*/true);
  outs() << Level << ": ";
  if (outs().has_colors())
    outs().resetColor();
  outs() << Text << '\n';
}

static void printSource(const sarif::Location &Where) {
  const std::string Text = project::contentsOf(Where.File);
  StringRef Rest = Text;
  for (int64_t Line = 1; Line < Where.Begin.Line && !Rest.empty(); ++Line)
    Rest = Rest.split('\n').second;
  if (StringRef Line = Rest.split('\n').first.trim(); !Line.empty())
    outs() << formatv("{0,5} | ", Where.Begin.Line)
           << (json::isUTF8(Line) ? Line.str() : json::fixUTF8(Line)) << '\n';
}

static bool isError(const sarif::Result &Finding) {
  return Finding.Level == sarif::ResultLevel::Error;
}

bool Output::print(const sarif::Result &Finding, const std::string &Kernel) {
  // What was a warning in one kernel may be an error in the next.
  if (auto [Old, IsNew] = Printed.try_emplace(keyOf(Finding), Finding.Level);
      !IsNew &&
      std::exchange(Old->second, std::max(Old->second, Finding.Level)) >=
          Finding.Level)
    return false;
  const std::optional<Rule> Broken = Finding.Meaning.Broken;
  // The further lines of a run-time report say on which core it was.
  const auto [Text, Context] = StringRef(Finding.Text).split('\n');
  printLine(Finding.Where, isError(Finding) ? "error" : "warning",
            isError(Finding) ? raw_ostream::RED : raw_ostream::MAGENTA,
            Text + (Broken ? tagOf(*Broken) : ""));
  printSource(Finding.Where);
  for (StringRef Line : split(Context, '\n'))
    if (!Line.empty())
      outs() << "    " << Line << '\n';
  for (const auto &[Where, Text] : Finding.Notes)
    printLine(Where, "note", raw_ostream::CYAN, Text);
  Reports.add(Finding, Kernel);
  return true;
}

/// Keeps a kernel that was not checked from looking clean in SARIF.
static sarif::Result describeUnchecked(const Verdict &V) {
  const Limitation &Why = V.Unchecked;
  const Rule Broken =
      Why.Kind == Status::NotModelled ? Rule::NotModelled : Rule::NotAnalysed;
  std::string Text =
      concat("this kernel was ", nameOf(Why.Kind), ": ", Why.Reason);
  for (const std::string &Problem : V.Unread)
    Text += "; " + Problem;
  return {{.Broken = Broken, .Reason = Why.Reason},
          sarif::ResultLevel::Warning,
          {V.File},
          std::move(Text)};
}

void Output::add(Verdict V) {
  Known.apply(V);
  if (Limitation &Why = V.Unchecked; !Why.MissingHeader.empty())
    if (const std::string Advice =
            Options.Around.repositoryOf(V.File).adviseOn(Why.MissingHeader);
        !Advice.empty())
      Why.Reason += "; " + Advice;

  hideProgress();
  for (const std::string &Problem : V.Unread)
    if (Unread.insert(Problem).second)
      outs() << shortened(Problem) << '\n';
  if (Options.Explains)
    for (const sarif::Result &Remark : V.Remarks)
      printLine(Remark.Where, "remark", raw_ostream::BLUE, Remark.Text);
  for (const sarif::Result &Finding : V.Findings)
    if (print(Finding, V.File))
      ++(isError(Finding) ? Errors : Warnings);
  if (V.Unchecked.Cause)
    print(*V.Unchecked.Cause, V.File);
  if (V.Unchecked.Kind != Status::Clean) {
    Reports.add(describeUnchecked(V), V.File);
    HasUnchecked = true;
  }
  Hidden += V.Known;

  Checked += V.Checked;
  HasSample |= V.Unchecked.Kind == Status::Clean && V.Checked < V.Total;
  Rows.add(shortened(V.File), V);
  showProgress();
}

void Output::finish() {
  hideProgress();
  if (!Printed.empty() || !Unread.empty() || Options.Explains)
    outs() << '\n';
  if (Rows.size())
    Rows.print(outs());
  else
    outs() << "There is no kernel to " << Words.Command << ".\n";
  outs() << counted(Errors, "error") << " and " << counted(Warnings, "warning")
         << " in " << counted(Checked, Words.Unit)
         << (Hidden ? concat("; ", Hidden, " more in the baseline") : "")
         << (HasSample ? "; some are a sample, which --max-variants enlarges"
                       : "")
         << '\n';
}
