//===- Sample.h - A few of many combinations --------------------*- C++ -*-===//

#ifndef ASCC_SUPPORT_SAMPLE_H
#define ASCC_SUPPORT_SAMPLE_H

#include <algorithm>
#include <set>
#include <vector>

namespace ascc {

/// The positions of at most Limit rows, in order. Each value of each column is
/// among them if there is room, and the rest are evenly spaced.
template <typename Row>
std::vector<size_t> sample(const std::vector<Row> &Rows, size_t Limit) {
  std::set<size_t> Chosen;
  std::set<std::pair<size_t, typename Row::value_type>> Seen;
  auto CountNew = [&](const Row &R, bool Takes) {
    size_t Column = 0, New = 0;
    for (const auto &Value : R) {
      New += Takes ? Seen.emplace(Column, Value).second
                   : !Seen.count({Column, Value});
      ++Column;
    }
    return New;
  };
  while (Rows.size() > Limit && Chosen.size() < Limit) {
    size_t Best = 0, Most = 0;
    for (size_t At = 0; At < Rows.size(); ++At)
      if (size_t New = CountNew(Rows[At], false); New > Most) {
        Best = At;
        Most = New;
      }
    if (!Most)
      break;
    CountNew(Rows[Best], true);
    Chosen.insert(Best);
  }
  Limit = std::min(Limit, Rows.size());
  for (size_t Step = 0, Left = Limit - Chosen.size(); Step < Left; ++Step)
    for (size_t At = Step * Rows.size() / Left;
         !Chosen.insert(At % Rows.size()).second;)
      ++At;
  return {Chosen.begin(), Chosen.end()};
}

} // namespace ascc

#endif // ASCC_SUPPORT_SAMPLE_H
