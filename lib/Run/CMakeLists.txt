add_library(asccRun OBJECT
  Inputs.cpp
  OperatorRun.cpp
  Outcome.cpp
  Run.cpp
  RunOptions.cpp
  ScratchFolder.cpp
  Trials.cpp
  Cases/AuthorSamples.cpp
  Cases/Chooser.cpp
  Cases/Families.cpp
  Cases/Family.cpp
  Cases/Generalise.cpp
  Cases/GivenCase.cpp
  Cases/Guesses.cpp
  Cases/RangeFile.cpp
  Data/Attributes.cpp
  Data/Case.cpp
  Data/Elements.cpp
  Data/Npy.cpp
  Execution/Arguments.cpp
  Execution/Environment.cpp
  Execution/Framework.cpp
  Execution/HostBuild.cpp
  Execution/HostCalls.cpp
  Execution/HostCrashes.cpp
  Execution/Isolation.cpp
  Execution/KernelCode.cpp
  Execution/Launch.cpp
  Oracles/Golden.cpp
  Oracles/Outputs.cpp
  Queries/Calls.cpp
  Queries/Queries.cpp)
target_include_directories(asccRun PRIVATE .)
target_link_libraries(asccRun PUBLIC asccCheck)
ascc_precompile(asccRun <llvm/ADT/APFloat.h> <llvm/ADT/StringExtras.h> <llvm/Option/OptTable.h>
  <llvm/Support/FormatVariadic.h> <llvm/Support/JSON.h> <deque> <map> <random> <set> <variant>)
