// Launches a kernel of any signature, with arguments from a fixed seed.

#ifndef ASCC_TEST_INPUTS_ANY_ARGUMENTS_H
#define ASCC_TEST_INPUTS_ANY_ARGUMENTS_H

#include "acl/acl.h"
#include "ascc/ABI/Launch.h"
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <iterator>
#include <sys/time.h>
#include <sys/wait.h>
#include <type_traits>
#include <unistd.h>

namespace any_arguments {

/// Counts for no, one and several iterations, with and without a tail.
inline constexpr uint32_t Counts[] = {0, 1, 2, 3, 8, 13, 64, 130};
inline constexpr size_t CountsSize = std::size(Counts);
inline constexpr size_t MixedRounds = 9, GlobalWords = 1 << 16;
/// Some arguments make some kernels loop for ever.
inline constexpr itimerval TimeForALaunch = {{}, {0, 200000}};

/// In the first rounds all arguments have one value, and then they differ.
inline uint32_t nextCount(size_t Round) {
  static uint32_t State = 1;
  State = (State * 1103515245) + 12345;
  return Counts[Round < CountsSize ? Round : (State >> 16) % CountsSize];
}

template <typename T> T make(size_t Round) {
  const uint32_t Count = nextCount(Round);
  if constexpr (std::is_pointer_v<T>) {
    auto *Words = static_cast<uint32_t *>(
        __ascc_allocate_shared(GlobalWords * sizeof(uint32_t)));
    std::fill_n(Words, GlobalWords, Count);
    return (T)uintptr_t(Words); // only such a cast adds an address space
  } else if constexpr (std::is_class_v<T>) {
    uint32_t Words[(sizeof(T) + 3) / 4];
    std::fill(std::begin(Words), std::end(Words), Count);
    T Value;
    std::memcpy(static_cast<void *>(&Value), Words, sizeof(T));
    return Value;
  } else {
    return T(Count);
  }
}

/// Each kernel has a process of its own, and so its own reports.
template <typename Launch, typename... Parameters>
void launch(const char *Name, void (*)(Parameters...), Launch Start) {
  std::fprintf(stderr, "kernel %s\n", Name);
  if (const pid_t Child = fork()) {
    int Status = 0;
    waitpid(Child, &Status, 0);
    if (WIFSIGNALED(Status) && WTERMSIG(Status) != SIGPROF)
      std::fprintf(stderr, "ended by signal %d\n", WTERMSIG(Status));
    return;
  }
  const size_t Rounds = sizeof...(Parameters) ? CountsSize + MixedRounds : 1;
  for (size_t Round = 0; Round < Rounds; ++Round) {
    setitimer(ITIMER_PROF, &TimeForALaunch, nullptr);
    aclrtSetDevice(0);
    Start(make<Parameters>(Round)...);
    aclrtSynchronizeDevice();
    aclrtResetDevice(0);
  }
  std::exit(0);
}

} // namespace any_arguments

#define LAUNCH_WITH_ANY_ARGUMENTS(...)                                         \
  any_arguments::launch(#__VA_ARGS__, __VA_ARGS__,                             \
                        [](auto... Values) { __VA_ARGS__<<<1>>>(Values...); })

#endif // ASCC_TEST_INPUTS_ANY_ARGUMENTS_H
