add_library(asccPlugin MODULE
  CubeView.cpp
  Frontend.cpp
  Options.cpp
  Plugin.cpp)
ascc_use_clang_headers(asccPlugin)
target_link_libraries(asccPlugin PRIVATE
  asccAnalysis asccDeviceIR asccInterpreter asccLanguage asccLowering asccReport ${CMAKE_DL_LIBS})
# Exporting nothing keeps the plugin's copies of inline functions its own, and makes it load faster.
file(GENERATE OUTPUT Hide.map CONTENT "{ local: *; };\n")
target_link_options(asccPlugin PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/Hide.map)
set_target_properties(asccPlugin PROPERTIES OUTPUT_NAME ascc)

add_executable(ascc
  Driver/CommandLine.cpp
  Driver/Main.cpp
  Driver/ResponseFiles.cpp)
target_link_libraries(ascc PRIVATE asccCommon asccMachine)
target_compile_definitions(ascc PRIVATE
  ASCC_VERSION="${PROJECT_VERSION}" ASCC_CLANG="${ASCC_CLANG}" ASCC_CLANG_VERSION="${LLVM_PACKAGE_VERSION}")
