//===- Traps.h - Ranges of UB that a kernel guards --------------*- C++ -*-===//

#ifndef ASCC_CHECKER_PIPES_TRAPS_H
#define ASCC_CHECKER_PIPES_TRAPS_H

#include "ascc/Checker/Observer.h"

namespace ascc::checker {

class Traps final : public Observer {
public:
  struct Trap {
    int64_t Begin = 0, End = 0;
    /// As __ascc_set_trap takes them.
    int64_t Accesses = 0;
    const Site *Where = nullptr;
  };

  explicit Traps(ObservedCore &Core) : Core(Core) {}
  void set(size_t Number, const Trap &New) { All[Number] = New; }

  void beginBlock(int64_t) override { All = {}; }
  void before(const Instruction &I) override;

private:
  ObservedCore &Core;
  std::array<Trap, 4> All;
};

} // namespace ascc::checker

#endif // ASCC_CHECKER_PIPES_TRAPS_H
