add_library(asccDriver STATIC
  CommandLine.cpp
  Driver.cpp
  Process.cpp
  ResponseFiles.cpp
  Toolchain.cpp)
target_link_libraries(asccDriver PUBLIC asccFindings asccOptions asccSupport)
target_compile_definitions(asccDriver PRIVATE ASCC_VERSION="${PROJECT_VERSION}"
  ASCC_CLANG="${ASCC_CLANG}" ASCC_CLANG_MAJOR="${ASCC_CLANG_MAJOR}" ASCC_CLANG_VERSION="${LLVM_PACKAGE_VERSION}")
