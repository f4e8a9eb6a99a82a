//===- KernelOutput.h - What the cores of a launch print --------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_OUTPUT_KERNELOUTPUT_H
#define ASCC_LIB_RUNTIME_OUTPUT_KERNELOUTPUT_H

#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace ascc::runtime {

/// Holds the text back, so that it comes in the order of the cores. But it does
/// not wait for a launch that takes long, or that a signal ends.
class KernelOutput {
public:
  KernelOutput() = default;
  KernelOutput(const KernelOutput &) = delete;
  KernelOutput &operator=(const KernelOutput &) = delete;
  ~KernelOutput() { finish(); }

  void append(size_t Core, std::string_view Text);
  /// Prints the rest.
  void finish();

private:
  void print();
  void watch();

  std::mutex Lock;
  std::vector<std::string> ByCore;
  bool IsFinished = false;
  std::thread Watcher;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_OUTPUT_KERNELOUTPUT_H
