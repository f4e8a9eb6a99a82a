add_library(asccReport OBJECT
  Reporter.cpp)
ascc_use_clang_headers(asccReport)
