add_library(asccDriver STATIC
  CommandLine.cpp
  ResponseFiles.cpp
  Toolchain.cpp)
target_link_libraries(asccDriver PUBLIC asccCommon asccMachine asccSupport)
target_compile_definitions(asccDriver PRIVATE ASCC_CLANG="${ASCC_CLANG}" ASCC_CLANG_MAJOR="${ASCC_CLANG_MAJOR}")
