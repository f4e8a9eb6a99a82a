//===- LentTensors.h - The host's arrays in a launch ------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_MEMORY_LENTTENSORS_H
#define ASCC_LIB_RUNTIME_MEMORY_LENTTENSORS_H

#include "ascc/ABI/Hosted.h"
#include "ascc/Findings/Finding.h"
#include <memory>
#include <span>

namespace ascc::runtime {

/// Makes arrays of the host allocations while it lives. Arrays that overlap
/// become one. They stay where they are, unless a check needs a copy.
class LentTensors {
public:
  /// Writes the address of each tensor to where it is wanted.
  LentTensors(std::span<const abi::HostedTensor> Tensors, char *Arguments);
  LentTensors(const LentTensors &) = delete;
  LentTensors &operator=(const LentTensors &) = delete;
  ~LentTensors();

  /// False if the host had no room for a copy.
  bool isComplete() const { return IsComplete; }

  /// A finding for each Output that the kernel has not written all of.
  std::vector<Finding> findUnwritten(const Site *Kernel) const;
  /// Brings the arrays up to date with their copies. Returns the index of a
  /// read-only one whose copy has changed, if there is one.
  std::optional<size_t> copyBack() const;

private:
  /// Tensors that overlap.
  struct Group {
    const abi::HostedTensor *First;
    int64_t Begin, End;
    bool IsWritable;
    /// Where the kernel finds Begin; 0 until that is an allocation.
    int64_t Address = 0;
    std::unique_ptr<char[]> Copy = nullptr;
  };

  void formGroups();
  /// Makes a group an allocation. Returns its address, or 0.
  static int64_t place(Group &Own, const Group *Next);
  char *addressOfTensor(size_t Index) const;

  const std::span<const abi::HostedTensor> Tensors;
  /// In the order of their addresses.
  std::vector<Group> Groups;
  std::vector<size_t> GroupOfTensor;
  bool IsComplete = true;
};

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_MEMORY_LENTTENSORS_H
