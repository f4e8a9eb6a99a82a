//===- InternTable.h - Finding the one node with given parts ----*- C++ -*-===//
//
// A real kernel has millions of terms, far more than a cache holds. Unlike
// FoldingSet, this keeps each hash beside its pointer, so that neither a probe
// nor a rehash has to load a node.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_ANALYSIS_SYMBOLIC_INTERNTABLE_H
#define ASCC_LIB_ANALYSIS_SYMBOLIC_INTERNTABLE_H

#include "llvm/ADT/DenseSet.h"

namespace ascc::analysis {

template <typename Node> class InternTable {
public:
  /// Null unless a node with this hash matches.
  template <typename Predicate>
  const Node *find(unsigned Hash, Predicate Matches) const {
    const auto Found = Entries.find_as(Query<Predicate>{Hash, Matches});
    return Found == Entries.end() ? nullptr : Found->Of;
  }
  void insert(unsigned Hash, const Node &New) { Entries.insert({&New, Hash}); }

private:
  struct Entry {
    const Node *Of;
    unsigned Hash;
  };
  template <typename Predicate> struct Query {
    unsigned Hash;
    Predicate Matches;
  };
  struct EntryInfo {
    using PointerInfo = llvm::DenseMapInfo<const Node *>;
    static Entry getEmptyKey() { return {PointerInfo::getEmptyKey(), 0}; }
    static Entry getTombstoneKey() {
      return {PointerInfo::getTombstoneKey(), 0};
    }
    static unsigned getHashValue(const auto &Key) { return Key.Hash; }
    static bool isEqual(const Entry &A, const Entry &B) { return A.Of == B.Of; }
    /// Nothing is ever erased, so there are no tombstones.
    template <typename Predicate>
    static bool isEqual(const Query<Predicate> &Key, const Entry &E) {
      return E.Hash == Key.Hash && E.Of != PointerInfo::getEmptyKey() &&
             Key.Matches(*E.Of);
    }
  };

  llvm::DenseSet<Entry, EntryInfo> Entries;
};

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_SYMBOLIC_INTERNTABLE_H
