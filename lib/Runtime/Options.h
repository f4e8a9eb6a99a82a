//===- Options.h - ASCC_OPTIONS ---------------------------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_OPTIONS_H
#define ASCC_LIB_RUNTIME_OPTIONS_H

#include "ascc/Machine/Target.h"

namespace ascc::runtime {

struct Options {
#define OPTION(Field, Name, Default, ...) int Field = Default;
#include "Options.def"

  int cubeCores(const Product &P) const {
    return CubeCores ? CubeCores : P.CubeCores;
  }
  int vectorCores(const Product &P) const {
    return VectorCores ? VectorCores : P.VectorCores;
  }
};

/// Ends the program with a message if the variable does not parse.
const Options &options();

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_OPTIONS_H
