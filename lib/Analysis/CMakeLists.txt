add_library(asccInterpreter OBJECT
  Accesses.cpp
  Arithmetic.cpp
  Findings.cpp
  Forks.cpp
  Interpreter.cpp
  Operations.cpp
  Path.cpp
  Program.cpp
  RawAccesses.cpp
  Stack.cpp
  State.cpp
  StaticCore.cpp
  Term.cpp
  Tiling.cpp
  Witness.cpp)
ascc_use_llvm_headers(asccInterpreter)

add_library(asccAnalysis OBJECT
  Analysis.cpp
  DeviceCodeGen.cpp
  Reports.cpp)
ascc_use_clang_headers(asccAnalysis)
