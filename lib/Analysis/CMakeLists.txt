# Each folder uses only those above it.
#   Symbolic     values with unknowns, and what one path knows of them
#   Program      LLVM's IR, decoded, and what its instructions compute
#   Checks       the model of a core on such values, and which findings are reported
#   Interpreter  going along a kernel's paths
#   Clang        from the AST to IR, and from verdicts to diagnostics

add_library(asccInterpreter OBJECT
  Checks/Findings.cpp
  Checks/Handovers.cpp
  Checks/OpenAlignment.cpp
  Checks/SharedUnknowns.cpp
  Checks/State.cpp
  Checks/StaticCore.cpp
  Checks/Verdicts.cpp
  Interpreter/Accesses.cpp
  Interpreter/Forks.cpp
  Interpreter/HostChoices.cpp
  Interpreter/Interpreter.cpp
  Interpreter/Loops.cpp
  Interpreter/Operations.cpp
  Interpreter/RawAccesses.cpp
  Interpreter/Registers.cpp
  Program/Arithmetic.cpp
  Program/Program.cpp
  Symbolic/ElementCache.cpp
  Symbolic/Path.cpp
  Symbolic/Stack.cpp
  Symbolic/Tally.cpp
  Symbolic/Term.cpp
  Symbolic/Witness.cpp)
ascc_use_llvm_headers(asccInterpreter)
target_include_directories(asccInterpreter PRIVATE .)

add_library(asccAnalysis OBJECT
  Clang/Analysis.cpp
  Clang/DeviceCodeGen.cpp
  Clang/Reports.cpp
  Clang/Truncation.cpp)
ascc_use_clang_headers(asccAnalysis)
target_include_directories(asccAnalysis PRIVATE .)
