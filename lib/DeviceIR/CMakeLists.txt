add_library(asccDeviceIR OBJECT
  Conversions.cpp
  CubeView.cpp
  Kernels.cpp
  Normalise.cpp
  Symbols.cpp)
ascc_use_llvm_headers(asccDeviceIR)
