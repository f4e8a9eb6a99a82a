add_library(asccReport OBJECT
  Reporter.cpp
  Sarif.cpp)
ascc_use_clang_headers(asccReport)
