add_library(asccClangInternals OBJECT
  DiagnosticArguments.cpp)
ascc_use_clang_headers(asccClangInternals)
