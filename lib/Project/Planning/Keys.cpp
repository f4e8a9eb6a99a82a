//===- Keys.cpp - Tiling keys that follow from data types -----------------===//

#include "Definitions.h"
#include "ascc/Project/Files.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace ascc::project;
using namespace llvm;

/// What comes before the bracket that is open at the end of Start.
static Words outside(Words Start, StringRef Open, StringRef Close) {
  for (int Depth = 1; Depth && !Start.empty();) {
    const Word &Last = Start.consume_back();
    Depth += (Last == Close) - (Last == Open);
  }
  return Start;
}

/// The condition of the 'if' whose block Start ends in, if there is one.
static Words conditionAround(Words Start) {
  const Words Head = outside(Start, "{", "}");
  if (Head.empty() || Head.back() != ")")
    return {};
  const Words Before = outside(Head.drop_back(), "(", ")");
  return !Before.empty() && Before.back() == "if"
             ? Head.drop_front(Before.size())
             : Words();
}

KeysByType project::readKeysByType(StringRef Folder) {
  KeysByType Found;
  bool IsAllKnown = true;
  for (const std::string &Path : codeBelow(Folder + "/op_host")) {
    const Source File(Path, contentsOf(Path));
    File.forEachCall("SetTilingKey", [&](size_t At, ArrayRef<Words> Arguments) {
      int64_t Key = 0;
      IsAllKnown &=
          Arguments[0].size() == 1 && to_integer(Arguments[0][0].Text, Key);
      bool NamesType = false;
      for (const Word &W : conditionAround(Words(File.All).take_front(At))) {
        IsAllKnown &= !W.Text.starts_with("!");
        if (W.Text.starts_with("DT_")) {
          Found[W.Text.str()].insert(Key);
          NamesType = true;
        }
      }
      IsAllKnown &= NamesType;
    });
  }
  return IsAllKnown ? Found : KeysByType();
}

std::set<int64_t> Plan::keysOfOtherTypes(const Macros &Row) const {
  std::set<int64_t> Own, Others;
  for (const auto &[Type, Set] : Keys) {
    const bool IsOwn = is_contained(make_second_range(Row), Type);
    (IsOwn ? Own : Others).insert(Set.begin(), Set.end());
  }
  // A type that no condition names has some default.
  return Own.empty() ? Own : set_difference(Others, Own);
}
