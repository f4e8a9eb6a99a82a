// What the host side of most tests needs.

#ifndef ASCC_TEST_INPUTS_HARNESS_H
#define ASCC_TEST_INPUTS_HARNESS_H

#include "acl/acl.h"
#include "ascc/ABI/Launch.h"
#include <cstdio>
#include <cstdlib>
#include <initializer_list>

#define REQUIRE(condition)                                                     \
  ((condition)                                                                 \
       ? void()                                                                \
       : (std::printf("%s:%d: false: %s\n", __FILE__, __LINE__, #condition),   \
          std::exit(99)))

/// Launches and allocations need a device.
inline const aclError DeviceIsSet = aclrtSetDevice(0);

/// Global memory that the host can index, as that of GmAlloc.
template <typename T> class Global {
public:
  explicit Global(size_t Count, const T &Value = T())
      : Data(static_cast<T *>(
            __ascc_allocate_shared(int64_t(Count * sizeof(T))))),
        Count(Count) {
    REQUIRE(Data != nullptr);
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
  T *Data;
  size_t Count;
};

/// A value that the compile-time rules cannot know.
template <typename T> T hidden(T Value) {
  volatile T Stored = Value;
  return Stored;
}

#endif // ASCC_TEST_INPUTS_HARNESS_H
