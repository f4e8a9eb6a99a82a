//===- Verdict.cpp - The outcome for one kernel file ----------------------===//

#include "ascc/Check/Verdict.h"

using namespace ascc;
using namespace ascc::check;

std::string_view check::nameOf(Status Kind) {
  static constexpr std::string_view Names[] = {
      "clean", "not analysed", "not configured", "not modelled", "findings"};
  return Names[size_t(Kind)];
}

void Verdict::limit(Limitation New) {
  if (New.Kind > Unchecked.Kind)
    Unchecked = std::move(New);
}

void Verdict::limitByUnread() {
  if (!Unread.empty())
    limit({Status::NotConfigured,
           "a file of its project could not be read or understood"});
}
