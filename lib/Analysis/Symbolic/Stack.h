//===- Stack.h - The private memory of one path -----------------*- C++ -*-===//
//
// Paths share the pages that neither has written since they parted.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_ANALYSIS_SYMBOLIC_STACK_H
#define ASCC_LIB_ANALYSIS_SYMBOLIC_STACK_H

#include "Term.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallVector.h"
#include <vector>

namespace ascc::analysis {

/// Some bytes that were stored at once.
struct Cell {
  uint32_t Offset;
  uint16_t Bytes;
  /// If set, Value is the address outside the stack that they were copied from.
  bool IsCopy;
  Term Value;

  uint32_t end() const { return Offset + Bytes; }
  bool operator==(const Cell &C) const {
    return Offset == C.Offset && Bytes == C.Bytes && IsCopy == C.IsCopy &&
           Value == C.Value;
  }
};

class Stack {
public:
  /// The cell with just these bytes, if there is one.
  const Cell *find(uint32_t Offset, unsigned Bytes) const;
  /// The cells that lie in a range, cut to fit it.
  void read(uint32_t Offset, uint32_t Bytes,
            llvm::SmallVectorImpl<Cell> &Found) const;

  /// What this stack has in the place of another's cell, if the two can be
  /// joined.
  std::optional<Term> counterpartOf(const Cell &C) const;

  void store(const Cell &C);
  void storeCopy(uint32_t Offset, uint32_t Bytes, Term Source);
  void fill(uint32_t Offset, uint32_t Bytes, uint8_t Byte);
  void copy(uint32_t To, uint32_t From, uint32_t Bytes);
  void forget(uint32_t Offset, uint32_t Bytes);
  /// Forgets everything from Offset up.
  void truncate(uint32_t Offset);

  /// Keeps what both have, with Join(own, other's) where the values differ.
  void merge(const Stack &Other, llvm::function_ref<Term(Term, Term)> Join);
  /// Gives each cell the value that Change returns, or forgets it.
  void update(llvm::function_ref<std::optional<Term>(const Cell &)> Change);

  /// A frame starts on a multiple of this.
  static constexpr uint32_t PageBytes = 128;

private:
  struct Page : llvm::RefCountedBase<Page> {
    /// In order, and apart. None crosses into another page.
    llvm::SmallVector<Cell, 16> Cells;
  };

  const Page *pageAt(uint32_t Offset) const {
    return Offset / PageBytes < Pages.size() ? Pages[Offset / PageBytes].get()
                                             : nullptr;
  }
  Page &ownPageAt(uint32_t Offset);
  static Cell *clear(Page &P, uint32_t Begin, uint32_t End);

  std::vector<llvm::IntrusiveRefCntPtr<Page>> Pages;
};

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_SYMBOLIC_STACK_H
