//===- Options.h - ASCC_OPTIONS ---------------------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_PROCESS_OPTIONS_H
#define ASCC_LIB_RUNTIME_PROCESS_OPTIONS_H

#include "ascc/Findings/Finding.h"
#include "ascc/Target/Target.h"
#include <bitset>

namespace ascc::runtime {

using RuleSet = std::bitset<NumRules>;

struct Options {
#define OPTION(Type, Field, Name, Default, Help) Type Field = Default;
#include "Options.def"
  /// Whether the program asks for the reports, and so has to outlive them.
  bool IsEmbedded = false;
  /// Whether an interpreter owns the signals, and lends them for each launch.
  bool IsHosted = false;

  bool waives(Rule R) const { return Disabled[size_t(R)]; }
  bool fails(const Finding &F) const {
    return F.Level == Severity::Error || WarningsFail;
  }

  int cubeCores(const Product &P) const {
    return CubeCores ? CubeCores : P.CubeCores;
  }
  int vectorCores(const Product &P) const {
    return VectorCores ? VectorCores : P.VectorCores;
  }
};

/// Ends the program with a message if the variable does not parse.
const Options &options();
/// The same, for a change before the first launch.
Options &changeOptions();

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_PROCESS_OPTIONS_H
