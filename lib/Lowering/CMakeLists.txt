add_library(asccLowering OBJECT
  Entries.cpp
  Guards.cpp
  LowerDeviceCode.cpp
  OnChip.cpp
  RuntimeInterface.cpp
  Sanitizer.cpp
  Sites.cpp
  Threads.cpp)
ascc_use_llvm_headers(asccLowering)
