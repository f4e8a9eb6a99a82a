//===- Table.cpp - The closing table --------------------------------------===//

#include "ascc/Check/Table.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Locale.h"
#include "llvm/Support/raw_ostream.h"

using namespace ascc;
using namespace ascc::check;
using namespace llvm;

/// The last column.
static std::string commentOn(const Verdict &V) {
  const Limitation &Why = V.Unchecked;
  std::vector<std::string> Parts;
  if (!V.Findings.empty()) {
    std::set<StringRef> Rules;
    for (const sarif::Result &Finding : V.Findings)
      Rules.insert(infoOf(*Finding.Meaning.Broken).Name);
    Parts.push_back(concat(V.Findings.size(), " (", join(Rules, ", "), ")"));
    if (Why.Kind != Status::Clean)
      Parts.push_back(concat("also ", nameOf(Why.Kind), ": ", Why.Reason));
  } else if (Why.Kind != Status::Clean) {
    Parts.push_back(Why.Reason);
  }
  if (V.Known)
    Parts.push_back(concat(V.Known, " in the baseline"));
  append_range(Parts, V.Comments);
  return join(Parts, "; ");
}

Table::Table(ArrayRef<std::string> Headings) {
  append_range(Head, Headings);
  Head.emplace_back();
}

void Table::add(std::string Name, const Verdict &V) {
  Cells Line = {concat(nameOf(V.status())), std::move(Name), V.Products};
  append_range(Line, V.Figures);
  Line.resize(Head.size());
  Line.back() = commentOn(V);
  Rows.emplace_back(V.status(), std::move(Line));
}

size_t Table::count(Status Kind) const {
  return llvm::count(make_first_range(Rows), Kind);
}

static size_t widthOf(StringRef Text) {
  const int Width = sys::locale::columnWidth(Text);
  return Width < 0 ? Text.size() : size_t(Width);
}

void Table::print(raw_ostream &Out) const {
  std::vector<size_t> Widths(Head.size());
  for (const Cells &Line : make_second_range(Rows))
    for (auto [Width, Cell, Title] : zip(Widths, Line, Head))
      Width = std::max({Width, widthOf(Cell), Title.size()});
  auto Print = [&](const Cells &Line) {
    std::string Text;
    for (auto [Width, Cell] : zip(Widths, Line))
      Text += Cell + std::string(Width - widthOf(Cell) + 2, ' ');
    Out << StringRef(Text).rtrim() << '\n';
  };

  Print(Head);
  std::vector<std::string> Counts;
  for (Status Kind :
       {Status::Clean, Status::Known, Status::Findings, Status::NotModelled,
        Status::NotConfigured, Status::NotAnalysed}) {
    for (const auto &[OfRow, Line] : Rows)
      if (OfRow == Kind)
        Print(Line);
    if (Kind != Status::Known || count(Kind))
      Counts.push_back(concat(count(Kind),
                              Kind == Status::Findings ? " with " : " ",
                              nameOf(Kind)));
  }
  Out << '\n'
      << counted(int64_t(size()), "kernel") << ": " << join(Counts, ", ")
      << '\n';
}
