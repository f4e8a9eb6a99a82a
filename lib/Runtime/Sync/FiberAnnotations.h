//===- FiberAnnotations.h - Stack switches for sanitizers -------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_SYNC_FIBERANNOTATIONS_H
#define ASCC_LIB_RUNTIME_SYNC_FIBERANNOTATIONS_H

#include <cstddef>

// Weak, because a program may have a sanitizer that the runtime was built
// without.
// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
[[gnu::weak]] void __sanitizer_start_switch_fiber(void **FakeStack,
                                                  const void *Bottom,
                                                  size_t Bytes);
[[gnu::weak]] void __sanitizer_finish_switch_fiber(void *FakeStack,
                                                   const void **OldBottom,
                                                   size_t *OldBytes);
[[gnu::weak]] void __asan_unpoison_memory_region(const volatile void *Address,
                                                 size_t Bytes);
[[gnu::weak]] void *__tsan_get_current_fiber();
[[gnu::weak]] void *__tsan_create_fiber(unsigned Flags);
[[gnu::weak]] void __tsan_destroy_fiber(void *Fiber);
[[gnu::weak]] void __tsan_switch_to_fiber(void *Fiber, unsigned Flags);
}
// NOLINTEND(readability-identifier-naming)

namespace ascc::runtime {

/// What AddressSanitizer and ThreadSanitizer know of a fiber and its worker.
class FiberAnnotations {
public:
  FiberAnnotations(const char *Top, size_t Bytes)
      : Own{Top - Bytes, Bytes, nullptr, nullptr} {
    if (!__tsan_create_fiber)
      return;
    Own.Thread = __tsan_create_fiber(0);
    Worker.Thread = __tsan_get_current_fiber();
  }
  FiberAnnotations(const FiberAnnotations &) = delete;
  FiberAnnotations &operator=(const FiberAnnotations &) = delete;
  ~FiberAnnotations() {
    if (__tsan_destroy_fiber)
      __tsan_destroy_fiber(Own.Thread);
    // The frames that were never left have not cleaned up after themselves.
    if (__asan_unpoison_memory_region)
      __asan_unpoison_memory_region(Own.Bottom, Own.Bytes);
  }

  [[gnu::always_inline]] void enter() { start(&Worker.FakeStack, Own); }
  void hasEntered() { finish(Own, Worker); }
  [[gnu::always_inline]] void leave(bool IsForGood) {
    start(IsForGood ? nullptr : &Own.FakeStack, Worker);
  }
  void hasLeft() { finish(Worker, Own); }

private:
  struct Side {
    const void *Bottom;
    size_t Bytes;
    void *FakeStack, *Thread;
  };

  [[gnu::always_inline]] static void start(void **FakeStack, const Side &To) {
    if (__sanitizer_start_switch_fiber)
      __sanitizer_start_switch_fiber(FakeStack, To.Bottom, To.Bytes);
    if (__tsan_switch_to_fiber)
      __tsan_switch_to_fiber(To.Thread, 0);
  }
  static void finish(const Side &Now, Side &Before) {
    if (__sanitizer_finish_switch_fiber)
      __sanitizer_finish_switch_fiber(Now.FakeStack, &Before.Bottom,
                                      &Before.Bytes);
  }

  Side Own, Worker = {};
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_SYNC_FIBERANNOTATIONS_H
