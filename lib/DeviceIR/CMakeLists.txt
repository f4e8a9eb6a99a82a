add_library(asccDeviceIR OBJECT
  Conversions.cpp
  Coverage.cpp
  CubeView.cpp
  HostView.cpp
  Kernels.cpp
  Linking.cpp
  LoopCounters.cpp
  Normalise.cpp
  Symbols.cpp)
ascc_use_llvm_headers(asccDeviceIR)
