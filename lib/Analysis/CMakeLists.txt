add_library(asccInterpreter OBJECT
  Accesses.cpp
  Arithmetic.cpp
  ElementCache.cpp
  Findings.cpp
  Forks.cpp
  Handovers.cpp
  HostChoices.cpp
  Interpreter.cpp
  Loops.cpp
  OpenAlignment.cpp
  Operations.cpp
  Path.cpp
  Program.cpp
  RawAccesses.cpp
  SharedUnknowns.cpp
  Stack.cpp
  State.cpp
  StaticCore.cpp
  Tally.cpp
  Term.cpp
  Verdicts.cpp
  Witness.cpp)
ascc_use_llvm_headers(asccInterpreter)

add_library(asccAnalysis OBJECT
  Analysis.cpp
  DeviceCodeGen.cpp
  Reports.cpp
  Truncation.cpp)
ascc_use_clang_headers(asccAnalysis)
