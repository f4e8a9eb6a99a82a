add_library(asccLowering OBJECT
  Entries.cpp
  ExpandHalf.cpp
  Guards.cpp
  LowerDeviceCode.cpp
  OnChip.cpp
  RuntimeInterface.cpp
  Sanitizer.cpp
  SimtArithmetic.cpp
  Sites.cpp
  Threads.cpp)
ascc_use_llvm_headers(asccLowering)
