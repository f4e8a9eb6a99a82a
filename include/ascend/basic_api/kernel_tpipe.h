//===- kernel_tpipe.h - TPipe, its queues and buffers -----------*- C++ -*-===//

#ifndef ASCC_ASCEND_BASIC_API_KERNEL_TPIPE_H
#define ASCC_ASCEND_BASIC_API_KERNEL_TPIPE_H

#include "kernel_event.h"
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

} // namespace ascc::detail

namespace AscendC {

class TPipe;

/// Hands buffers from the pipe that fills them to the pipe that reads them.
template <TPosition src, TPosition dst, int32_t depth, auto mask = 0>
class TQueBind {
  using Action = ascc::abi::QueueAction;

public:
  /// Takes a free buffer, once its last reader is done with it.
  template <typename T> ASCC_API LocalTensor<T> AllocTensor() {
    return {Storage, step(Action::Allocate), Bytes};
  }
  /// Takes a free buffer, once its last reader is done with it.
  template <typename T> ASCC_API void AllocTensor(LocalTensor<T> &tensor) {
    tensor = AllocTensor<T>();
  }

  /// Passes a filled buffer on. Returns false if the queue is full.
  template <typename T> ASCC_API bool EnQue(const LocalTensor<T> &tensor) {
    return step(Action::Enqueue, tensor.Raw.Address);
  }
  /// Passes a filled buffer on, along one leg of a longer path.
  template <TPosition srcUserPos, TPosition dstUserPos, typename T>
  ASCC_API bool EnQue(const LocalTensor<T> &tensor) {
    return __ascc_use_queue(
        {Action::Enqueue, Handle, ascc::detail::placeOf(srcUserPos),
         ascc::detail::placeOf(dstUserPos), tensor.Raw.Address});
  }

  /// Takes the oldest filled buffer, once its writer is done with it.
  template <typename T> ASCC_API LocalTensor<T> DeQue() {
    return {Storage, step(Action::Dequeue), Bytes};
  }
  /// Takes the oldest filled buffer, once its writer is done with it.
  template <typename T> ASCC_API void DeQue(LocalTensor<T> &tensor) {
    tensor = DeQue<T>();
  }
  /// Takes the oldest filled buffer, along one leg of a longer path.
  template <TPosition srcUserPos, TPosition dstUserPos, typename T>
  ASCC_API LocalTensor<T> DeQue() {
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

private:
  friend class TPipe;
  static constexpr ascc::abi::Place From = ascc::detail::placeOf(src);
  static constexpr ascc::abi::Place To = ascc::detail::placeOf(dst);
  static constexpr ascc::abi::Place Storage =
      dst == TPosition::GM || src == TPosition::VECIN || src == TPosition::CO1
          ? From
          : To;

  ASCC_API int64_t step(Action What, int64_t Tensor = 0) {
    return __ascc_use_queue({What, Handle, From, To, Tensor});
  }

  int64_t Handle = 0;
  int64_t Bytes = 0;
};

/// The queue that feeds or drains one position.
template <TPosition pos, int32_t depth, auto mask = 0>
class TQue : public TQueBind<ascc::detail::sourceOf(pos),
                             ascc::detail::targetOf(pos), depth, mask> {};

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

private:
  friend class TPipe;

  template <typename T>
  ASCC_API LocalTensor<T> view(int64_t Offset, int64_t Bytes) {
    __ascc_view_buffer({Raw, Offset, Bytes});
    return {Raw.Where, Raw.Address + Offset, Bytes};
  }

  ascc::detail::Operand Raw{ascc::abi::Place::None,
                            ascc::abi::ElementType::None, 0, 0};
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
    ASCC_DRAIN_PIPES();
    DestroyWithoutPipeAll();
  }
  /// Ends this TPipe without waiting for the pipes.
  ASCC_API void DestroyWithoutPipeAll() {
    __ascc_manage_pipe({Action::Close, int64_t(this)});
  }
  /// Waits for every pipe, then frees all buffers and event ids.
  ASCC_API void Reset() {
    ASCC_DRAIN_PIPES();
    __ascc_manage_pipe({Action::Reset, int64_t(this)});
  }

  /// Gives a queue 'num' buffers of 'len' bytes, each rounded up to 32.
  template <TPosition src, TPosition dst, int32_t depth, auto mask>
  ASCC_API bool InitBuffer(TQueBind<src, dst, depth, mask> &que, uint8_t num,
                           uint32_t len) {
    que.Handle = __ascc_init_queue({que.From, que.To, depth, num, len});
    que.Bytes = wholeBlocks(len);
    return true;
  }
  /// Gives a TBuf its buffer of 'len' bytes, rounded up to 32.
  template <TPosition bufPos>
  ASCC_API bool InitBuffer(TBuf<bufPos> &buf, uint32_t len) {
    buf.Raw.Where = ascc::detail::placeOf(bufPos);
    buf.Raw.Address = __ascc_init_buffer({buf.Raw.Where, len});
    buf.Raw.Extent = wholeBlocks(len);
    return true;
  }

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
  ASCC_API static int64_t wholeBlocks(int64_t Bytes) {
    return (Bytes + 31) & -32;
  }
  ASCC_API static TEventID event(EventAction What, HardEvent Event,
                                 TEventID Id = 0) {
    return TEventID(__ascc_manage_event({What, ASCC_PIPES_OF(Event), Id}));
  }
};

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
