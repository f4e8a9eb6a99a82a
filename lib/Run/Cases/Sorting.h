//===- Sorting.h - Sorting by a key -----------------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUN_CASES_SORTING_H
#define ASCC_LIB_RUN_CASES_SORTING_H

#include <functional>
#include <map>
#include <vector>

namespace ascc::run {

/// Keeps the order of equal elements, so that the cases are the same on every
/// host. With libstdc++ 12, std::stable_sort gives a warning.
template <typename T, typename Function>
void sortBy(std::vector<T> &All, Function KeyOf) {
  std::multimap<std::decay_t<std::invoke_result_t<Function, T &>>, T> Sorted;
  for (T &Element : All) {
    auto Key = std::invoke(KeyOf, Element);
    Sorted.emplace(std::move(Key), std::move(Element));
  }
  All.clear();
  for (auto &[Key, Element] : Sorted)
    All.push_back(std::move(Element));
}

} // namespace ascc::run

#endif // ASCC_LIB_RUN_CASES_SORTING_H
