//===- cooperative_groups.h - Groups of threads -----------------*- C++ -*-===//

#ifndef ASCC_ASCEND_SIMT_API_COOPERATIVE_GROUPS_H
#define ASCC_ASCEND_SIMT_API_COOPERATIVE_GROUPS_H

#include "../ascc_detail/simt/threads.h"

namespace ascc::detail {

/// Whole warps, or some lanes of one.
struct ThreadGroup {
  /// The number of threads if the group is whole warps; else 0.
  uint32_t Span;
  /// The group's lanes in the calling thread's warp.
  uint32_t Lanes;
  /// Which of its parent's parts the group is.
  uint32_t Part = 0, Parts = 1;
  bool HasTileMemory = false;

  ASCC_API uint32_t size() const {
    return Span ? Span : uint32_t(__builtin_popcount(Lanes));
  }
  ASCC_API uint32_t rank() const {
    return Span ? threadRank() % Span
                : uint32_t(__builtin_popcount(Lanes & lanesBelow()));
  }
  /// The group's lanes without the first Count.
  ASCC_API uint32_t lanesFrom(uint32_t Count) const {
    uint32_t Rest = Lanes;
    for (; Count && Rest; --Count)
      Rest &= Rest - 1;
    return Rest;
  }
};

/// The calling thread's tile, among Threads threads that start a warp or tile.
ASCC_API ThreadGroup tileOf(const ThreadGroup &Parent, uint32_t Threads,
                            uint32_t Size) {
  return {Size > WarpSize ? Size : 0,
          Size >= WarpSize ? ~0U : ((1U << Size) - 1) << lane() / Size * Size,
          threadRank() % Threads / Size, (Threads + Size - 1) / Size,
          Parent.HasTileMemory};
}

/// The calling thread's part of a group, for a size that is not a constant.
ASCC_API ThreadGroup partOf(const ThreadGroup &Parent, uint32_t Size) {
  if (Size - 1 >= WarpSize || Size & (Size - 1)) {
    __ascc_misuse(abi::Misuse::TileSize, Size, WarpSize);
    Size = WarpSize;
  }
  const uint32_t Part = Parent.rank() / Size;
  const uint32_t Before = Part * Size;
  const uint32_t Left = Parent.size() - Before;
  const uint32_t First = Before % WarpSize;
  return {0,
          Parent.lanesFrom(First) &
              ~Parent.lanesFrom(First + (Left < Size ? Left : Size)),
          Part, (Parent.size() + Size - 1) / Size};
}

template <typename T>
using Shuffled = EnableIf<sizeof(NumberOf<T>::Value) != 0, T>;

} // namespace ascc::detail

namespace cooperative_groups {

/// Any of the groups below.
class thread_group {
public:
  ASCC_SIMT_API explicit thread_group(ascc::detail::ThreadGroup Members)
      : Members(Members) {}

  /// Waits until every thread of the group has come to this very call.
  ASCC_SIMT_API void sync() const {
    if (Members.Span)
      __ascc_sync_threads(ascc::abi::SyncKind::Tile, 0, Members.Span);
    else
      __ascc_sync_threads(ascc::abi::SyncKind::Group, 0, Members.Lanes);
  }
  ASCC_SIMT_API unsigned long long num_threads() const {
    return Members.size();
  }
  ASCC_SIMT_API unsigned long long size() const { return Members.size(); }
  /// The index of the calling thread in the group.
  ASCC_SIMT_API unsigned long long thread_rank() const {
    return Members.rank();
  }

  /// Not part of the vendor's API.
  ascc::detail::ThreadGroup Members;
};

/// The threads of a block.
class thread_block : public thread_group {
public:
  using thread_group::thread_group;

  /// The same as asc_syncthreads.
  ASCC_SIMT_API static void sync() {
    __ascc_sync_threads(ascc::abi::SyncKind::Block, 0, 0);
  }
  ASCC_SIMT_API static unsigned num_threads() {
    return ascc::detail::threadCount();
  }
  ASCC_SIMT_API static unsigned size() { return num_threads(); }
  ASCC_SIMT_API static unsigned thread_rank() {
    return ascc::detail::threadRank();
  }
  /// blockIdx.
  ASCC_SIMT_API static dim3 group_index() {
    return ascc::detail::BlockPosition;
  }
  /// threadIdx.
  ASCC_SIMT_API static dim3 thread_index() {
    return ascc::detail::ThreadPosition;
  }
  /// blockDim.
  ASCC_SIMT_API static dim3 dim_threads() { return ascc::detail::BlockExtent; }
  ASCC_SIMT_API static dim3 group_dim() { return dim_threads(); }
};

/// What the device needs, in UB or GM, for tiles of more than one warp.
template <unsigned MaxBlockSize = 1024> struct block_tile_memory {
  static_assert(MaxBlockSize > 0 && MaxBlockSize <= 2048 &&
                    MaxBlockSize % ascc::abi::WarpSize == 0,
                "MaxBlockSize has to be a multiple of 32, from 32 to 2048");
  uint64_t Scratch[MaxBlockSize / ascc::abi::WarpSize];
};

ASCC_SIMT_API thread_block this_thread_block() {
  return thread_block({ascc::detail::threadCount(), ~0U});
}

/// The block, ready to be cut into tiles of more than one warp.
template <unsigned MaxBlockSize>
ASCC_SIMT_API thread_block
this_thread_block([[maybe_unused]] block_tile_memory<MaxBlockSize> &scratch) {
  const uint32_t Threads = ascc::detail::threadCount();
  if (Threads > MaxBlockSize)
    __ascc_misuse(ascc::abi::Misuse::TileMemory, Threads, MaxBlockSize);
  return thread_block({Threads, ~0U, 0, 1, /*HasTileMemory=*/true});
}

/// Some lanes of a warp, ranked in the order of the lanes.
class coalesced_group : public thread_group {
public:
  using thread_group::thread_group;

  /// Which of its parent's parts this group is, and how many there are.
  ASCC_SIMT_API unsigned long long meta_group_rank() const {
    return Members.Part;
  }
  ASCC_SIMT_API unsigned long long meta_group_size() const {
    return Members.Parts;
  }

  template <typename T>
  ASCC_SIMT_API ascc::detail::Shuffled<T> shfl(T var, int src_rank) const {
    const uint32_t From =
        Members.lanesFrom(uint32_t(src_rank) % Members.size());
    return ascc::detail::shuffle(var, uint32_t(__builtin_ctz(From)));
  }
  template <typename T>
  ASCC_SIMT_API ascc::detail::Shuffled<T> shfl_up(T var, unsigned delta) const {
    const uint32_t Rank = Members.rank();
    return shfl(var, int(delta <= Rank ? Rank - delta : Rank));
  }
  template <typename T>
  ASCC_SIMT_API ascc::detail::Shuffled<T> shfl_down(T var,
                                                    unsigned delta) const {
    const uint32_t Rank = Members.rank();
    return shfl(var, int(delta < Members.size() - Rank ? Rank + delta : Rank));
  }

  ASCC_SIMT_API int any(int predicate) const {
    return (ascc::detail::ballot(predicate != 0) & Members.Lanes) != 0;
  }
  ASCC_SIMT_API int all(int predicate) const { return !any(!predicate); }
  /// One bit for each rank.
  ASCC_SIMT_API unsigned ballot(int predicate) const {
    const uint32_t ByLane = ascc::detail::ballot(predicate != 0);
    uint32_t ByRank = 0;
    for (uint32_t Rest = Members.Lanes, Bit = 1; Rest;
         Rest &= Rest - 1, Bit <<= 1)
      ByRank |= ByLane & Rest & -Rest ? Bit : 0;
    return ByRank;
  }
};

/// The active lanes of the warp.
ASCC_SIMT_API coalesced_group coalesced_threads() {
  return coalesced_group({0, ascc::detail::ballot(true)});
}

/// Size consecutive threads.
template <unsigned Size, typename ParentT = void>
class thread_block_tile : public thread_group {
  static_assert(Size > 0 && Size <= 2048 && (Size & (Size - 1)) == 0,
                "the size of a tile has to be a power of two, up to 2048");
  static constexpr bool IsInWarp = Size <= ascc::abi::WarpSize;

public:
  using thread_group::thread_group;
  /// Forgets the type of the parent.
  template <typename Other, typename Own = ParentT,
            ascc::detail::EnableIf<__is_same(Own, void)> = 0>
  ASCC_SIMT_API thread_block_tile(const thread_block_tile<Size, Other> &tile)
      : thread_group(tile) {}

  ASCC_SIMT_API void sync() const {
    if constexpr (IsInWarp)
      __ascc_sync_threads(ascc::abi::SyncKind::Group, 0, Members.Lanes);
    else
      gather(0);
  }
  ASCC_SIMT_API unsigned long long num_threads() const { return Size; }
  ASCC_SIMT_API unsigned long long size() const { return Size; }
  ASCC_SIMT_API unsigned long long thread_rank() const { return rank(); }
  /// Which of its parent's tiles this one is, and how many there are.
  ASCC_SIMT_API unsigned long long meta_group_rank() const {
    return Members.Part;
  }
  ASCC_SIMT_API unsigned long long meta_group_size() const {
    return Members.Parts;
  }

  template <typename T>
  ASCC_SIMT_API ascc::detail::Shuffled<T> shfl(T var, int src_rank) const {
    const uint32_t From = uint32_t(src_rank) % Size;
    if constexpr (IsInWarp)
      return ascc::detail::shuffle(var, firstLane() + From);
    else
      return ascc::detail::fromWord<T>(
          gather(rank() == From ? ascc::detail::bitsOf(var) : 0));
  }
  template <typename T>
  ASCC_SIMT_API ascc::detail::Shuffled<T> shfl_up(T var, unsigned delta) const {
    return shuffleInWarp(var, delta <= rank() ? rank() - delta : rank());
  }
  template <typename T>
  ASCC_SIMT_API ascc::detail::Shuffled<T> shfl_down(T var,
                                                    unsigned delta) const {
    return shuffleInWarp(var, delta < Size - rank() ? rank() + delta : rank());
  }
  template <typename T>
  ASCC_SIMT_API ascc::detail::Shuffled<T> shfl_xor(T var,
                                                   unsigned lane_mask) const {
    return shuffleInWarp(var, lane_mask < Size ? rank() ^ lane_mask : rank());
  }

  ASCC_SIMT_API int any(int predicate) const {
    if constexpr (IsInWarp)
      return ballot(predicate) != 0;
    else
      return gather(predicate != 0) != 0;
  }
  ASCC_SIMT_API int all(int predicate) const { return !any(!predicate); }
  /// One bit for each rank.
  ASCC_SIMT_API unsigned ballot(int predicate) const {
    static_assert(IsInWarp, "a tile of more than 32 threads has no ballot");
    return (ascc::detail::ballot(predicate != 0) & Members.Lanes) >>
           firstLane();
  }

private:
  ASCC_API static uint32_t rank() { return ascc::detail::threadRank() % Size; }
  ASCC_API static uint32_t firstLane() { return ascc::detail::lane() - rank(); }
  ASCC_API static int64_t gather(int64_t Bits) {
    return __ascc_sync_threads(ascc::abi::SyncKind::Tile, Bits, Size);
  }
  template <typename T> ASCC_API T shuffleInWarp(T Value, uint32_t From) const {
    static_assert(IsInWarp, "a tile of more than 32 threads has only shfl");
    return shfl(Value, int(From));
  }
};

/// The calling thread's tile of a block, whose size Size has to divide.
template <unsigned Size, typename ParentT,
          ascc::detail::EnableIf<__is_same(ParentT, thread_block)> = 0>
ASCC_SIMT_API thread_block_tile<Size, ParentT>
tiled_partition(const ParentT &g) {
  if (g.size() % Size != 0)
    __ascc_misuse(ascc::abi::Misuse::TileRemainder, Size, g.size());
  if (Size > ascc::abi::WarpSize && !g.Members.HasTileMemory)
    __ascc_misuse(ascc::abi::Misuse::NoTileMemory, Size, ascc::abi::WarpSize);
  return thread_block_tile<Size, ParentT>(
      ascc::detail::tileOf(g.Members, g.size(), Size));
}

/// The calling thread's tile of a larger tile.
template <unsigned Size, unsigned ParentSize, typename Ancestor>
ASCC_SIMT_API thread_block_tile<Size, thread_block_tile<ParentSize, Ancestor>>
tiled_partition(const thread_block_tile<ParentSize, Ancestor> &g) {
  static_assert(Size < ParentSize, "a tile has to be smaller than its parent");
  return thread_block_tile<Size, thread_block_tile<ParentSize, Ancestor>>(
      ascc::detail::tileOf(g.Members, ParentSize, Size));
}

/// The calling thread's part of a group; 'tilesz' is a power of two up to 32.
ASCC_SIMT_API thread_group tiled_partition(const thread_group &parent,
                                           unsigned tilesz) {
  return thread_group(ascc::detail::partOf(parent.Members, tilesz));
}
ASCC_SIMT_API coalesced_group tiled_partition(const coalesced_group &parent,
                                              unsigned tilesz) {
  return coalesced_group(ascc::detail::partOf(parent.Members, tilesz));
}

/// The threads of a group whose 'pred' is the calling thread's.
ASCC_SIMT_API coalesced_group binary_partition(const coalesced_group &g,
                                               bool pred) {
  const uint32_t Active = ascc::detail::ballot(true) & g.Members.Lanes;
  const uint32_t Chosen = ascc::detail::ballot(pred);
  return coalesced_group({0, Active & (pred ? Chosen : ~Chosen), pred, 2});
}
template <unsigned Size, typename ParentT>
ASCC_SIMT_API coalesced_group
binary_partition(const thread_block_tile<Size, ParentT> &g, bool pred) {
  static_assert(Size <= ascc::abi::WarpSize,
                "a tile of more than 32 threads has no binary partition");
  return binary_partition(coalesced_group(g.Members), pred);
}

} // namespace cooperative_groups

#endif // ASCC_ASCEND_SIMT_API_COOPERATIVE_GROUPS_H
