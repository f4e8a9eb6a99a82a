add_library(asccReport OBJECT
  BufferedDiagnostic.cpp
  Reporter.cpp
  SarifConsumer.cpp)
ascc_use_clang_headers(asccReport)
target_link_libraries(asccReport PUBLIC asccSarif)
