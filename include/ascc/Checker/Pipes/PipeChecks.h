//===- PipeChecks.h - Making the checks of PipeChecks.def -------*- C++ -*-===//

#ifndef ASCC_CHECKER_PIPES_PIPECHECKS_H
#define ASCC_CHECKER_PIPES_PIPECHECKS_H

#include "ascc/Checker/InstrumentedCore.h"

namespace ascc::checker {

#define PIPE_CHECK(Rule, Make)                                                 \
  std::unique_ptr<Observer> Make(InstrumentedCore &Core);
#include "PipeChecks.def"

} // namespace ascc::checker

#endif // ASCC_CHECKER_PIPES_PIPECHECKS_H
