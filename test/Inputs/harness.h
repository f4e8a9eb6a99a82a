// What the host side of most tests needs.

#ifndef ASCC_TEST_INPUTS_HARNESS_H
#define ASCC_TEST_INPUTS_HARNESS_H

#include "acl/acl.h"
#include <cstdio>
#include <cstdlib>
#include <vector>

#define REQUIRE(condition)                                                     \
  ((condition)                                                                 \
       ? void()                                                                \
       : (std::printf("%s:%d: false: %s\n", __FILE__, __LINE__, #condition),   \
          std::exit(99)))

/// Global memory, which the host can index because it is on the same CPU.
template <typename T> class Global {
public:
  explicit Global(size_t Count, const T &Value = T()) : Count(Count) {
    void *Memory = nullptr;
    REQUIRE(aclrtMalloc(&Memory, Count * sizeof(T),
                        ACL_MEM_MALLOC_HUGE_FIRST) == ACL_SUCCESS);
    Data = static_cast<T *>(Memory);
    for (T &Element : *this)
      Element = Value;
  }
  Global(const Global &) = delete;
  Global &operator=(const Global &) = delete;
  ~Global() { aclrtFree(Data); }

  T *begin() const { return Data; }
  T *end() const { return Data + Count; }
  T &operator[](size_t Index) const { return Data[Index]; }
  size_t size() const { return Count; }

private:
  T *Data = nullptr;
  size_t Count;
};

/// A value that the compile-time rules cannot know.
template <typename T> T hidden(T Value) {
  volatile T Stored = Value;
  return Stored;
}

#endif // ASCC_TEST_INPUTS_HARNESS_H
