add_library(asccLowering OBJECT
  Avx2Copies.cpp
  BlockLocals.cpp
  DebugNames.cpp
  Entries.cpp
  ExpandHalf.cpp
  LowerDeviceCode.cpp
  OnChip.cpp
  Polling.cpp
  SimtArithmetic.cpp
  Checks/Accesses.cpp
  Checks/CheckedCode.cpp
  Checks/Poison.cpp
  Checks/Sites.cpp
  Checks/ValueFlow.cpp
  Common/Functions.cpp
  Common/RuntimeInterface.cpp
  Simt/Atomics.cpp
  Simt/Coroutines.cpp
  Simt/Divergence.cpp
  Simt/Guards.cpp
  Simt/Interchange.cpp
  Simt/Loops.cpp
  Simt/Points.cpp
  Simt/ThreadEffects.cpp
  Simt/Threads.cpp)
target_include_directories(asccLowering PRIVATE .)
ascc_use_llvm_headers(asccLowering)
