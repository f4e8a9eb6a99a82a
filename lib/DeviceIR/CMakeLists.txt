add_library(asccDeviceIR OBJECT
  CubeView.cpp
  Kernels.cpp
  Normalise.cpp
  Symbols.cpp)
ascc_use_llvm_headers(asccDeviceIR)
