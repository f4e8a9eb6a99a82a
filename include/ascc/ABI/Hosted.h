//===- Hosted.h - Launches on the host's own arrays -------------*- C++ -*-===//
//
// What the Python module asks of the runtime. Its _runtime.py has the same
// records, as lists of eight-byte words.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_ABI_HOSTED_H
#define ASCC_ABI_HOSTED_H

#include "Launch.h"

namespace ascc::abi {

/// An array of the host's, which is an allocation while one launch lasts.
struct HostedTensor {
  enum Kind : Int {
    Writable,
    /// It stays as it is, whatever the kernel does.
    ReadOnly,
    /// It starts as never-written, and the kernel has to write all of it.
    Output,
    /// The same, but the kernel need not.
    PartialOutput,
    /// It has no Data, and starts as never-written behind ZeroedBytes.
    Workspace,
  };

  const char *Name;
  char *Data;
  Int Bytes;
  /// Its address goes to this offset of the arguments, or of the tensor with
  /// the index Holder if that is not negative.
  Int Offset, Holder;
  Kind Is;
  /// As in TensorMemory.
  Int Padding;
  Int ZeroedBytes;
};

struct HostedLaunch {
  /// Unpacks the arguments and calls the kernel's symbol.
  void (*Call)(const char *Arguments);
  const Site *Declared;
  Extent3 Grid, Threads;
  Int DynamicBytes, TilingKey;
  Int ArgumentBytes, NumTensors;
};

struct HostedReport {
  const char *Rule, *File;
  Int Line;
  const char *Message;
  /// All that a program would print.
  const char *Text;
  /// Whether it is an error, or a warning that the options make one.
  Int Fails;
};

struct HostedResult {
  enum Ending : Int { Finished, Interrupted, OutOfMemory, WroteReadOnly } End;
  /// The index of the read-only tensor.
  Int Tensor;
  Int NumReports;
  const HostedReport *Reports;
};

} // namespace ascc::abi

extern "C" {
/// Runs a kernel to its end, or until SIGINT. Its reports are not printed, and
/// do not change the exit status. Returns null if there is nothing to tell, and
/// else what lasts until this thread's next call.
const ascc::abi::HostedResult *
__ascc_launch_hosted(const ascc::abi::HostedLaunch *, const char *Arguments,
                     const ascc::abi::HostedTensor *Tensors) noexcept;
}

#endif // ASCC_ABI_HOSTED_H
