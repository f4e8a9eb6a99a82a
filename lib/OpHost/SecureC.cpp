//===- SecureC.cpp - The bounds-checked functions of C11 ------------------===//

#include "securec.h"
#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstdio>
#include <cstring>

/// A greater size is most likely a negative number.
static constexpr size_t MaxBytes = INT32_MAX;

static errno_t checkDestination(const void *To, size_t Capacity) {
  return !To ? EINVAL : Capacity == 0 || Capacity > MaxBytes ? ERANGE : EOK;
}

errno_t memset_s(void *To, size_t Capacity, int Byte, size_t Count) {
  if (errno_t Fault = checkDestination(To, Capacity))
    return Fault;
  std::memset(To, Byte, std::min(Count, Capacity));
  return Count > Capacity ? ERANGE : EOK;
}

errno_t memmove_s(void *To, size_t Capacity, const void *From, size_t Count) {
  if (errno_t Fault = checkDestination(To, Capacity))
    return Fault;
  if (!From || Count > Capacity) {
    std::memset(To, 0, Capacity);
    return From ? ERANGE : EINVAL;
  }
  std::memmove(To, From, Count);
  return EOK;
}

errno_t memcpy_s(void *To, size_t Capacity, const void *From, size_t Count) {
  const auto [Low, High] = std::minmax({uintptr_t(To), uintptr_t(From)});
  const bool Overlaps = Low != High && High - Low < Count && Count <= Capacity;
  return memmove_s(To, Capacity, Overlaps ? nullptr : From, Count);
}

errno_t strncpy_s(char *To, size_t Capacity, const char *From, size_t Count) {
  if (errno_t Fault = checkDestination(To, Capacity))
    return Fault;
  const size_t Length = From ? strnlen(From, std::min(Count, Capacity)) : 0;
  if (!From || Length == Capacity) {
    *To = '\0';
    return From ? ERANGE : EINVAL;
  }
  std::memmove(To, From, Length);
  To[Length] = '\0';
  return EOK;
}

errno_t strcpy_s(char *To, size_t Capacity, const char *From) {
  return strncpy_s(To, Capacity, From, SIZE_MAX);
}

errno_t strcat_s(char *To, size_t Capacity, const char *From) {
  if (errno_t Fault = checkDestination(To, Capacity))
    return Fault;
  const size_t Used = strnlen(To, Capacity);
  const errno_t Fault = strcpy_s(To + Used, Capacity - Used, From);
  if (Fault)
    *To = '\0';
  return Fault;
}

int vsnprintf_s(char *To, size_t Capacity, size_t Count, const char *Format,
                va_list Arguments) {
  if (checkDestination(To, Capacity) || !Format)
    return -1;
  const size_t Room = std::min(Count, Capacity - 1);
  const int Length = std::vsnprintf(To, Room + 1, Format, Arguments);
  return size_t(Length) > Room ? -1 : Length;
}

int snprintf_s(char *To, size_t Capacity, size_t Count, const char *Format,
               ...) {
  va_list Arguments;
  va_start(Arguments, Format);
  const int Length = vsnprintf_s(To, Capacity, Count, Format, Arguments);
  va_end(Arguments);
  return Length;
}

int sprintf_s(char *To, size_t Capacity, const char *Format, ...) {
  va_list Arguments;
  va_start(Arguments, Format);
  const int Length = vsnprintf_s(To, Capacity, SIZE_MAX, Format, Arguments);
  va_end(Arguments);
  if (Length < 0 && !checkDestination(To, Capacity))
    *To = '\0';
  return Length;
}
