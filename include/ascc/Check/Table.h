//===- Table.h - The closing table ------------------------------*- C++ -*-===//

#ifndef ASCC_CHECK_TABLE_H
#define ASCC_CHECK_TABLE_H

#include "ascc/Check/Verdict.h"
#include "llvm/ADT/ArrayRef.h"

namespace ascc::check {

/// One line for each kernel.
class Table {
public:
  explicit Table(llvm::ArrayRef<std::string> Headings);

  /// Name is how the kernel's file is shown.
  void add(std::string Name, const Verdict &V);
  /// The lines, and how many kernels have each status.
  void print(llvm::raw_ostream &Out) const;

  size_t size() const { return Rows.size(); }

private:
  size_t count(Status Kind) const;

  using Cells = std::vector<std::string>;
  Cells Head = {"Result", "Kernel", "Products"};
  std::vector<std::pair<Status, Cells>> Rows;
};

} // namespace ascc::check

#endif // ASCC_CHECK_TABLE_H
