//===- kernel_tpipe.h - TPipe, its queues and buffers -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_TPIPE_H
#define ASCC_ASCEND_BASIC_API_KERNEL_TPIPE_H

#include "../utils/std/tuple.h"
#include "kernel_event.h"
#include "kernel_operator_data_copy_intf.h"
#include "kernel_tensor.h"

namespace ascc::detail {

/// The ends of the path that TQue<Position> stands for.
constexpr AscendC::TPosition sourceOf(AscendC::TPosition Position) {
  using P = AscendC::TPosition;
  switch (Position) {
  case P::VECIN:
  case P::A1:
  case P::B1:
  case P::C1:
    return P::GM;
  case P::A2:
    return P::A1;
  case P::B2:
    return P::B1;
  case P::C2:
  case P::C2PIPE2GM:
    return P::C1;
  default:
    return Position;
  }
}

constexpr AscendC::TPosition targetOf(AscendC::TPosition Position) {
  using P = AscendC::TPosition;
  if (Position == P::VECOUT || Position == P::CO2)
    return P::GM;
  return Position == P::CO1 ? P::CO2 : Position;
}

ASCC_COMMON_API constexpr Int wholeBlocks(Int Bytes) {
  return (Bytes + 31) & -32;
}

/// A stretch of one memory that a pool hands out from the bottom up.
struct Pool {
  /// Takes Bytes at offset At of a larger stretch, which ends at Limit.
  ASCC_API void open(abi::Place Position, Int At, Int Bytes, Int Limit) {
    __ascc_place_buffer({0, Position, At, Bytes, Limit});
    Begin = Next = At;
    End = At + Bytes;
    Buffers = 0;
  }
  ASCC_API void reset() {
    ascc::detail::drainPipes();
    __ascc_manage_pipe({abi::PipeAction::ResetPool, 0});
    Next = Begin;
    Buffers = 0;
  }

  Int Begin = 0, Next = 0, End = 0, Buffers = 0;
};

} // namespace ascc::detail

namespace AscendC {

class TPipe;
using TBufHandle = uint8_t *;

/// Options of a queue that change no result.
struct TQueConfig {
  bool nd2nz = false;
  bool nz2nd = false;
  bool scmBlockGroup = false;
  uint32_t bufferLen = 0;
  uint32_t bufferNumber = 0;
  uint32_t consumerSize = 0;
  TPosition consumer[8] = {};
  bool enableStaticEvtId = false;
  bool enableLoopQueue = false;
};

#define ASCC_RETURNS_TENSOR                                                    \
  ASCC_REQUIRES(depth != 0, "queue-state",                                     \
                "returns a tensor only if the queue's depth is not 0; pass "   \
                "it the tensor")
#define ASCC_IN_PLACE                                                          \
  ASCC_REQUIRES(                                                               \
      depth == 0, "queue-state",                                               \
      "fills in its argument only if the queue's depth is 0; take its result")

/// Hands buffers from the pipe that fills them to the pipe that reads them.
template <TPosition src, TPosition dst, int32_t depth, auto mask = 0>
class TQueBind {
  using Action = ascc::abi::QueueAction;

public:
  /// Takes a free buffer, once its last reader is done with it.
  template <typename T>
  ASCC_RETURNS_TENSOR ASCC_API LocalTensor<T> AllocTensor() {
    return {Storage, step(Action::Allocate), Bytes};
  }
  /// Takes a free buffer, once its last reader is done with it.
  template <typename T>
  ASCC_IN_PLACE ASCC_API void AllocTensor(LocalTensor<T> &tensor) {
    tensor = AllocTensor<T>();
  }

  /// Passes a filled buffer on. Returns false if the queue is full.
  template <typename T> ASCC_API bool EnQue(const LocalTensor<T> &tensor) {
    return step(Action::Enqueue, tensor.Raw.Address);
  }
  /// Passes a filled buffer on, along one leg of a longer path.
  template <TPosition srcUserPos, TPosition dstUserPos, typename T>
  ASCC_API bool EnQue(const LocalTensor<T> &tensor) {
    // The toolkit's libraries write VECCALC for the vector unit's end of a leg.
    if constexpr (srcUserPos == TPosition::VECIN &&
                  dstUserPos == TPosition::VECCALC)
      return EnQue<TPosition::GM, TPosition::VECIN>(tensor);
    if constexpr (srcUserPos == TPosition::VECCALC &&
                  dstUserPos == TPosition::VECOUT)
      return EnQue<TPosition::VECOUT, TPosition::GM>(tensor);
    return __ascc_use_queue(
        {Action::Enqueue, Handle, ascc::detail::placeOf(srcUserPos),
         ascc::detail::placeOf(dstUserPos), tensor.Raw.Address});
  }

  /// Takes the oldest filled buffer, once its writer is done with it.
  template <typename T> ASCC_RETURNS_TENSOR ASCC_API LocalTensor<T> DeQue() {
    return {Storage, step(Action::Dequeue), Bytes};
  }
  /// Takes the oldest filled buffer, once its writer is done with it.
  template <typename T>
  ASCC_IN_PLACE ASCC_API void DeQue(LocalTensor<T> &tensor) {
    tensor = DeQue<T>();
  }
  /// The same, for a caller that has the tensor already.
  ASCC_API TBufHandle DeQue() {
    return reinterpret_cast<TBufHandle>(step(Action::Dequeue));
  }
  /// Takes the oldest filled buffer, along one leg of a longer path.
  template <TPosition srcUserPos, TPosition dstUserPos, typename T>
  ASCC_RETURNS_TENSOR ASCC_API LocalTensor<T> DeQue() {
    return DeQue<T>();
  }

  /// Gives a buffer back.
  template <typename T> ASCC_API void FreeTensor(const LocalTensor<T> &tensor) {
    step(Action::Free, tensor.Raw.Address);
  }
  /// Gives the queue's event ids back, so that another queue can have them.
  ASCC_API void FreeAllEvent() { step(Action::FreeEvents); }

  /// How many buffers are enqueued.
  ASCC_API int32_t GetTensorCountInQue() {
    return int32_t(step(Action::CountQueued));
  }
  /// Whether DeQue would find a buffer.
  ASCC_API bool HasTensorInQue() { return GetTensorCountInQue() > 0; }
  /// Whether EnQue would find room.
  ASCC_API bool VacantInQue() { return GetTensorCountInQue() < depth; }
  /// Whether AllocTensor would find a buffer.
  ASCC_API bool HasIdleBuffer() { return step(Action::CountIdle) > 0; }

  /// For a pool: starts the queue afresh, for buffers of 'len' bytes.
  ASCC_API void InitStartBufHandle(TBufHandle, uint8_t, uint32_t len) {
    Handle = __ascc_init_queue({From, To, depth, 0, len});
    Bytes = len;
  }
  /// For a pool: adds the buffer at its offset 'curPoolAddr'.
  template <typename T>
  ASCC_API void InitBufHandle(T *bufPool, uint32_t, TBufHandle,
                              uint32_t curPoolAddr, uint32_t len) {
    __ascc_place_buffer({Handle, Storage, curPoolAddr, len, bufPool->Span.End});
  }

private:
  friend class TPipe;
  static constexpr ascc::abi::Place From = ascc::detail::placeOf(src);
  static constexpr ascc::abi::Place To = ascc::detail::placeOf(dst);
  static constexpr ascc::abi::Place Storage =
      dst == TPosition::GM || src == TPosition::CO1 ||
              (src == TPosition::VECIN && dst != TPosition::TSCM)
          ? From
          : To;

  ASCC_API int64_t step(Action What, int64_t Tensor = 0) {
    return __ascc_use_queue({What, Handle, From, To, Tensor});
  }

  int64_t Handle = 0;
  int64_t Bytes = 0;
};

#undef ASCC_IN_PLACE
#undef ASCC_RETURNS_TENSOR

/// The queue that feeds or drains one position.
template <TPosition pos, int32_t depth, auto mask = 0>
class TQue : public TQueBind<ascc::detail::sourceOf(pos),
                             ascc::detail::targetOf(pos), depth, mask> {};

/// A queue into L1, from UB or global memory.
template <TPosition pos, int32_t depth = 1, auto mask = 0>
using TSCM = TQueBind<pos, TPosition::TSCM, depth, mask>;

/// One buffer for intermediate results, with no synchronisation of its own.
template <TPosition pos = TPosition::LCM> class TBuf {
public:
  /// The whole buffer.
  template <typename T> ASCC_API LocalTensor<T> Get() {
    return view<T>(0, Raw.Extent);
  }
  /// The first 'len' elements.
  template <typename T> ASCC_API LocalTensor<T> Get(uint32_t len) {
    return view<T>(0, ascc::detail::bytesOf<T>(len));
  }
  /// The 'size' elements from byte 'bufOffset' on, a multiple of 32.
  template <typename T>
  ASCC_API LocalTensor<T> GetWithOffset(uint32_t size, uint32_t bufOffset) {
    return view<T>(bufOffset, ascc::detail::bytesOf<T>(size));
  }

  /// As Get. The manual has this only for queues, but published kernels use it.
  template <typename T> ASCC_API LocalTensor<T> AllocTensor() {
    return Get<T>();
  }
  /// Orders no pipes, so this only checks that there is a buffer.
  template <typename T> ASCC_API bool EnQue(const LocalTensor<T> &) {
    view<T>(0, 0);
    return true;
  }
  /// As Get; it orders no pipes.
  template <typename T> ASCC_API LocalTensor<T> DeQue() { return Get<T>(); }
  /// The buffer stays the TBuf's, so this only checks that there is one.
  template <typename T> ASCC_API void FreeTensor(const LocalTensor<T> &) {
    view<T>(0, 0);
  }

  /// Where the buffer lies, for a tensor's SetAddr.
  ASCC_API TBuffAddr GetBufferAddr(TBufHandle) {
    return Get<uint8_t>().address_;
  }

  /// For a pool: says that the buffer has 'len' bytes.
  ASCC_API void InitStartBufHandle(TBufHandle, uint8_t num, uint32_t len) {
    ascc::detail::require("'num'", num, 1, 1);
    Raw.Extent = len;
  }
  /// For a pool: puts the buffer at its offset 'curPoolAddr'.
  template <typename T>
  ASCC_API void InitBufHandle(T *bufPool, uint32_t, TBufHandle,
                              uint32_t curPoolAddr, uint32_t len) {
    Raw.Where = ascc::detail::placeOf(pos);
    Raw.Address = __ascc_place_buffer(
        {0, Raw.Where, curPoolAddr, len, bufPool->Span.End});
  }

private:
  friend class TPipe;

  template <typename T>
  ASCC_API LocalTensor<T> view(int64_t Offset, int64_t Bytes) {
    __ascc_view_buffer({Raw, Offset, Bytes});
    return {Raw.Where, Raw.Address + Offset, Bytes};
  }

  ascc::detail::Operand Raw{ascc::abi::Place::None,
                            ascc::abi::ElementType::None, 0, 0, "tensor"};
};

/// Lets a class be a pool of 'BUFID_SIZE' buffers with an InitBuffer of its
/// own.
#define EXTERN_IMPL_BUFPOOL(EXT_BUFPOOL, POSITION, BUFID_SIZE)                 \
public:                                                                        \
  __aicore__ void Init() { Span = {}; }                                        \
  __aicore__ void Reset() { Span.reset(); }                                    \
  __aicore__ ::AscendC::TBufHandle GetBufHandle(uint8_t offset) {              \
    return Handles + offset;                                                   \
  }                                                                            \
  __aicore__ uint32_t GetCurAddr() const { return uint32_t(Span.Next); }       \
  __aicore__ void SetCurAddr(uint32_t curAddr) { Span.Next = curAddr; }        \
  __aicore__ uint8_t GetCurBufSize() const { return uint8_t(Span.Buffers); }   \
  __aicore__ void SetCurBufSize(uint8_t curBufSize) {                          \
    Span.Buffers = curBufSize;                                                 \
  }                                                                            \
  ::ascc::detail::Pool Span;                                                   \
  uint8_t Handles[BUFID_SIZE];                                                 \
  static constexpr ::AscendC::TPosition poolPos = POSITION

/// A part of UB or L1 with buffers of its own. Pools that share memory take
/// turns.
template <TPosition pos, uint32_t bufIDSize = 4> class TBufPool {
  static_assert(bufIDSize <= 16,
                "a pool has at most 16 buffers [ascc-capacity]");

public:
  /// Gives a queue 'num' buffers of 'len' bytes, each rounded up to 32.
  template <class T>
  ASCC_API bool InitBuffer(T &que, uint8_t num, uint32_t len) {
    const auto Bytes = uint32_t(ascc::detail::wholeBlocks(len));
    Span.Buffers += num;
    ascc::detail::require("the pool's number of buffers", Span.Buffers, 0,
                          bufIDSize);
    que.InitStartBufHandle(nullptr, num, Bytes);
    for (uint32_t N = 0; N < num; ++N, Span.Next += Bytes)
      que.InitBufHandle(this, N, nullptr, uint32_t(Span.Next), Bytes);
    __ascc_name_buffers({nullptr});
    return true;
  }
  /// Gives a TBuf its buffer of 'len' bytes, rounded up to 32.
  template <TPosition bufPos>
  ASCC_API bool InitBuffer(TBuf<bufPos> &buf, uint32_t len) {
    return InitBuffer(buf, 1, len);
  }

  /// Gives another pool 'len' bytes of this one, rounded up to 32.
  template <class T> ASCC_API bool InitBufPool(T &bufPool, uint32_t len) {
    bufPool.Span.open(ascc::detail::placeOf(T::poolPos), Span.Next,
                      ascc::detail::wholeBlocks(len), Span.End);
    Span.Next = bufPool.Span.End;
    return true;
  }
  /// Gives another pool the first 'len' bytes of 'shareBuf' as well.
  template <class T, class U>
  ASCC_API static bool InitBufPool(T &bufPool, uint32_t len, U &shareBuf) {
    bufPool.Span.open(ascc::detail::placeOf(T::poolPos), shareBuf.Span.Begin,
                      ascc::detail::wholeBlocks(len), shareBuf.Span.End);
    return true;
  }

  /// Waits for every pipe, so that another pool can use the memory.
  ASCC_API void Reset() { Span.reset(); }

  static constexpr TPosition poolPos = pos;
  /// The pool as the machine sees it; not part of the vendor's API.
  ascc::detail::Pool Span;
};

/// Owns the on-chip buffers and event ids of a kernel. One is alive at a time.
class TPipe {
  using Action = ascc::abi::PipeAction;
  using EventAction = ascc::abi::EventAction;

public:
  ASCC_API TPipe() { Init(); }
  ASCC_API ~TPipe() { Destroy(); }

  /// Starts again after Destroy.
  ASCC_API void Init() { __ascc_manage_pipe({Action::Open, int64_t(this)}); }
  /// Waits for every pipe, then ends this TPipe so that another can be made.
  ASCC_API void Destroy() {
    ascc::detail::drainPipes();
    DestroyWithoutPipeAll();
  }
  /// Ends this TPipe without waiting for the pipes.
  ASCC_API void DestroyWithoutPipeAll() {
    __ascc_manage_pipe({Action::Close, int64_t(this)});
  }
  /// Waits for every pipe, then frees all buffers and event ids.
  ASCC_API void Reset() {
    ascc::detail::drainPipes();
    __ascc_manage_pipe({Action::Reset, int64_t(this)});
  }

  /// Gives a queue 'num' buffers of 'len' bytes, each rounded up to 32.
  template <TPosition src, TPosition dst, int32_t depth, auto mask>
  ASCC_API bool InitBuffer(TQueBind<src, dst, depth, mask> &que, uint8_t num,
                           uint32_t len) {
    que.Handle = __ascc_init_queue({que.From, que.To, depth, num, len});
    que.Bytes = ascc::detail::wholeBlocks(len);
    return true;
  }
  /// Gives a TBuf its buffer of 'len' bytes, rounded up to 32.
  template <TPosition bufPos>
  ASCC_API bool InitBuffer(TBuf<bufPos> &buf, uint32_t len) {
    buf.Raw.Where = ascc::detail::placeOf(bufPos);
    buf.Raw.Address = __ascc_init_buffer({buf.Raw.Where, len});
    buf.Raw.Extent = ascc::detail::wholeBlocks(len);
    return true;
  }

  /// Gives a queue one buffer for each pair of an offset and a length in bytes.
  template <class T, class U, class V, class... Addrs>
  ASCC_API bool InitBuffer(T &que, const Std::tuple<U, V> &addr0,
                           const Addrs &...addrs) {
    que.InitStartBufHandle(nullptr, 1 + sizeof...(addrs), Std::get<1>(addr0));
    addBuffer(que, addr0);
    (addBuffer(que, addrs), ...);
    __ascc_name_buffers({nullptr});
    return true;
  }

  /// Gives a pool 'len' bytes, rounded up to 32.
  template <class T> ASCC_API bool InitBufPool(T &bufPool, uint32_t len) {
    const ascc::abi::Place Where = ascc::detail::placeOf(T::poolPos);
    const int64_t Begin = __ascc_free_space({Where, false});
    const int64_t Bytes = ascc::detail::wholeBlocks(len);
    __ascc_init_buffer({Where, Bytes});
    bufPool.Span = {Begin, Begin, Begin + Bytes};
    return true;
  }
  /// Gives a pool the first 'len' bytes of 'shareBuf' as well.
  template <class T, class U>
  ASCC_API bool InitBufPool(T &bufPool, uint32_t len, U &shareBuf) {
    return TBufPool<T::poolPos>::InitBufPool(bufPool, len, shareBuf);
  }

  /// Sets aside 'bufferSize' bytes of global memory for data that UB cannot
  /// hold.
  template <typename T>
  ASCC_API void InitSpmBuffer(const GlobalTensor<T> &workspace,
                              const int32_t bufferSize) {
    Spill = {workspace.Raw.Where, workspace.Raw.Address, bufferSize};
  }
  ASCC_NOT_MODELLED("in L1") void InitSpmBuffer(int32_t bufferSize);
  /// Copies to byte 'writeOffset' of that memory, as DataCopy does with a count
  /// or a DataCopyParams. It waits for every pipe before and after.
  template <typename T, typename Extent = DataCopyParams>
  ASCC_API void WriteSpmBuffer(const LocalTensor<T> &writeBuffer,
                               const Extent &extent, int32_t writeOffset = 0) {
    ascc::detail::drainPipes();
    ascc::detail::dataCopy<T>(spillAt<T>(writeOffset), ASCC_TENSOR(writeBuffer),
                              extent);
    ascc::detail::drainPipes();
  }
  /// Copies back from byte 'readOffset' of that memory, likewise.
  template <typename T, typename Extent = DataCopyParams>
  ASCC_API void ReadSpmBuffer(const LocalTensor<T> &readBuffer,
                              const Extent &extent, int32_t readOffset = 0) {
    ascc::detail::drainPipes();
    ascc::detail::dataCopy<T>(ASCC_TENSOR(readBuffer), spillAt<T>(readOffset),
                              extent);
    ascc::detail::drainPipes();
  }

  /// What to take from a tensor's address to get its offset. Addresses are
  /// offsets already, as on the device.
  ASCC_API uint8_t *GetBaseAddr(int8_t) { return nullptr; }

  /// An event id that is free now, without taking it.
  ASCC_API TEventID FetchEventID(HardEvent evt) {
    return event(EventAction::Fetch, evt);
  }
  /// An event id that is free now, without taking it.
  template <HardEvent evt> ASCC_API TEventID FetchEventID() {
    return event(EventAction::Fetch, evt);
  }
  /// Takes an event id until ReleaseEventID.
  template <HardEvent evt> ASCC_API TEventID AllocEventID() {
    return event(EventAction::Allocate, evt);
  }
  /// Gives back an id from AllocEventID.
  template <HardEvent evt> ASCC_API void ReleaseEventID(TEventID id) {
    event(EventAction::Release, evt, id);
  }

private:
  template <class Queue, class Place>
  ASCC_API static void addBuffer(Queue &Into, const Place &At) {
    __ascc_place_buffer({Into.Handle, Queue::Storage, int64_t(Std::get<0>(At)),
                         int64_t(Std::get<1>(At)), ascc::abi::Unbounded});
  }
  ASCC_API static TEventID event(EventAction What, HardEvent Event,
                                 TEventID Id = 0) {
    return TEventID(__ascc_manage_event({What, ASCC_PIPES_OF(Event), Id}));
  }

  template <typename T>
  ASCC_API ascc::detail::Operand spillAt(int32_t Offset) const {
    return __ascc_as(Spill[Offset].ReinterpretCast<T>().Raw, "workspace");
  }

  GlobalTensor<uint8_t> Spill;
};

/// Lends all of a memory that InitBuffer has not handed out.
template <typename T, TPosition pos>
ASCC_API bool PopStackBuffer(LocalTensor<T> &popLocal) {
  constexpr ascc::abi::Place Where = ascc::detail::placeOf(pos);
  popLocal = {Where, __ascc_free_space({Where, false}),
              __ascc_free_space({Where, true})};
  return true;
}

} // namespace AscendC

/// The kernel's TPipe, or null if none is alive.
ASCC_API AscendC::TPipe *GetTPipePtr() {
  return reinterpret_cast<AscendC::TPipe *>(
      __ascc_manage_pipe({ascc::abi::PipeAction::Current, 0}));
}

namespace AscendC {
using ::GetTPipePtr;
} // namespace AscendC

#endif // ASCC_ASCEND_BASIC_API_KERNEL_TPIPE_H
