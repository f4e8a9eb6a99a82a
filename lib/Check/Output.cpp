//===- Output.cpp - Findings, progress and the table ----------------------===//

#include "ascc/Check/Output.h"
#include "ascc/Project/Files.h"
#include "ascc/Report/SarifParts.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Locale.h"
#include "llvm/Support/xxhash.h"

using namespace ascc;
using namespace ascc::check;
using namespace llvm;

static StringRef wordFor(Status Kind) {
  static constexpr StringRef Names[] = {
      "clean", "not analysed", "not configured", "not modelled", "findings"};
  return Names[size_t(Kind)];
}

/// Relative, if it lies below the working folder.
static std::string shortened(StringRef Path) {
  static const std::string Here = project::normalised(".") + "/";
  Path.consume_front(Here);
  return Path.str();
}

Output::Output(size_t Kernels, json::OStream *Sarif, bool Explains)
    : Kernels(Kernels), Sarif(Sarif), Explains(Explains),
      IsTerminal(errs().is_displayed()) {
  showProgress();
}

/// A log gets a line for each tenth, where a terminal has one that changes.
void Output::showProgress() {
  outs().flush();
  const size_t Done = Rows.size();
  if (IsTerminal || (Kernels >= 10 && Done &&
                     Done * 10 / Kernels != (Done - 1) * 10 / Kernels))
    errs() << '[' << Done << '/' << Kernels << "] kernels checked, "
           << counted(Errors + Warnings, "finding") << (IsTerminal ? "" : "\n");
}

void Output::hideProgress() {
  if (IsTerminal)
    errs() << "\r\033[K";
}

void Output::log(StringRef File, StringRef Text) {
  hideProgress();
  errs() << shortened(File) << ": " << Text << '\n';
}

static void printLine(const Position &Where, StringRef Level,
                      raw_ostream::Colors Colour, const Twine &Text) {
  outs() << shortened(Where.File);
  if (Where.Line)
    outs() << ':' << Where.Line << ':' << Where.Column;
  outs() << (Where.File.empty() ? "" : ": ");
  if (outs().has_colors())
    outs().changeColor(Colour, /*Bold=*/true);
  outs() << Level << ": ";
  if (outs().has_colors())
    outs().resetColor();
  outs() << Text << '\n';
}

void Output::print(const Diagnostic &D) {
  printLine(D.Where, D.IsError ? "error" : "warning",
            D.IsError ? raw_ostream::RED : raw_ostream::MAGENTA,
            D.Message + (D.RuleId == "clang" ? "" : " [" + D.RuleId + "]"));
  const std::string Text = project::contentsOf(D.Where.File);
  StringRef Rest = Text;
  for (int64_t Line = 1; Line < D.Where.Line && !Rest.empty(); ++Line)
    Rest = Rest.split('\n').second;
  if (StringRef Line = Rest.split('\n').first.trim(); !Line.empty())
    outs() << formatv("{0,5} | ", D.Where.Line)
           << (json::isUTF8(Line) ? Line.str() : json::fixUTF8(Line)) << '\n';
  for (const auto &[Where, Note] : D.Notes)
    printLine(Where, "note", raw_ostream::CYAN, Note);
  if (Sarif)
    Sarif->value(json::Object(D.Whole));
}

void Output::add(Verdict V) {
  hideProgress();
  auto IsNew = [&](const Diagnostic &D) {
    return Printed.insert(xxh3_64bits(D.identity()) >> 1).second;
  };
  for (const std::string &Problem : V.Unread)
    if (Unread.insert(Problem).second)
      outs() << shortened(Problem) << '\n';
  if (Explains)
    for (const Diagnostic &D : V.Remarks)
      printLine(D.Where, "remark", raw_ostream::BLUE, D.Message);
  std::set<std::string> Rules;
  for (const Diagnostic &D : V.Findings) {
    Rules.insert(StringRef(D.RuleId).split('-').second.str());
    if (!IsNew(D))
      continue;
    print(D);
    ++(D.IsError ? Errors : Warnings);
  }

  std::string Detail = V.Reason;
  if (V.Gap != Status::Clean) {
    // A line of the table is too little to mend a C++ error by.
    if (V.Cause && V.Cause->RuleId == "clang" && !lacksHeader(*V.Cause) &&
        IsNew(*V.Cause))
      print(*V.Cause);
    const std::string Whole = concat(wordFor(V.Gap), ": ", V.Reason);
    if (Sarif)
      Sarif->value(json::Object{
          {"ruleId", V.Gap == Status::NotModelled ? "ascc-not-modelled"
                                                  : "ascc-not-analysed"},
          {"level", "warning"},
          {"message", sarif::textOf(concat("this kernel was ", Whole,
                                           V.Unread.empty() ? "" : "; ",
                                           join(V.Unread, "; ")))},
          {"locations", json::Array{sarif::lineOf(V.File)}}});
    if (!V.Findings.empty())
      Detail = "; also " + Whole;
  }
  if (!V.Findings.empty())
    Detail = concat(V.Findings.size(), " (", join(Rules, ", "), ")", Detail);
  if (V.status() == Status::Clean && !V.Proved && !V.LeftToRun)
    Detail = "it has no operation to check";
  if (!V.UnknownProducts.empty())
    Detail += concat(Detail.empty() ? "" : "; ", "not checked for ",
                     join(V.UnknownProducts, ", "));

  Checked += V.Checked;
  HasSample |= V.Gap == Status::Clean && V.Checked < V.Total;
  Rows.push_back({V.status(), shortened(V.File), V.Products,
                  V.Checked && V.Checked < V.Total
                      ? concat(V.Checked, " of ", V.Total)
                      : concat(V.Checked),
                  concat(V.Proved), concat(V.LeftToRun), std::move(Detail)});
  showProgress();
}

size_t Output::count(Status Kind) const {
  return count_if(Rows, [&](const Row &R) { return R.Kind == Kind; });
}

void Output::printTable() {
  constexpr size_t Columns = 7;
  hideProgress();
  auto Cells = [](const Row &R) {
    return std::array<StringRef, Columns>{wordFor(R.Kind), R.File,   R.Products,
                                          R.Variants,      R.Proved, R.Left,
                                          R.Detail};
  };
  auto WidthOf = [](StringRef Text) {
    int Width = sys::locale::columnWidth(Text);
    return Width < 0 ? Text.size() : size_t(Width);
  };
  const std::array<StringRef, Columns> Head = {
      "Result", "Kernel",        "Products", "Variants",
      "Proved", "Left to a run", ""};
  std::array<size_t, Columns> Widths = {};
  for (const Row &R : Rows)
    for (auto [Width, Cell, Title] : zip(Widths, Cells(R), Head))
      Width = std::max({Width, WidthOf(Cell), Title.size()});
  auto Print = [&](const std::array<StringRef, Columns> &Line) {
    std::string Text;
    for (auto [Width, Cell] : zip(Widths, Line))
      Text += Cell.str() + std::string(Width - WidthOf(Cell) + 2, ' ');
    outs() << StringRef(Text).rtrim() << '\n';
  };

  outs() << (Printed.empty() && Unread.empty() && !Explains ? "" : "\n");
  Print(Head);
  std::vector<std::string> Counts;
  for (Status Kind : {Status::Clean, Status::Findings, Status::NotModelled,
                      Status::NotConfigured, Status::NotAnalysed}) {
    for (const Row &R : Rows)
      if (R.Kind == Kind)
        Print(Cells(R));
    Counts.push_back(concat(
        count(Kind), Kind == Status::Findings ? " with " : " ", wordFor(Kind)));
  }
  outs() << '\n'
         << counted(int64_t(Rows.size()), "kernel") << ": "
         << join(Counts, ", ") << '\n'
         << counted(Errors, "error") << " and " << counted(Warnings, "warning")
         << " in " << counted(Checked, "variant")
         << (HasSample ? "; some are a sample, which --max-variants enlarges"
                       : "")
         << '\n';
}
