add_library(asccClangInternals OBJECT
  Coverage.cpp
  DiagnosticArguments.cpp
  ForwardingTarget.cpp
  Hosts.cpp
  LineTable.cpp
  Preprocessor.cpp)
ascc_use_clang_headers(asccClangInternals)

# Only for the library that is loaded into clangd.
add_library(asccInterposers OBJECT
  Interposers.cpp)
ascc_use_clang_headers(asccInterposers)
