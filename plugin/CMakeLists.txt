# What the plugin and the editor's library share.
add_library(asccFrontend OBJECT
  CubeView.cpp
  Frontend.cpp
  Options.cpp)
ascc_use_clang_headers(asccFrontend)

# Exporting nothing else keeps a library's copies of inline functions its own, and makes it load faster.
function(ascc_add_library_in_clang target file exports)
  add_library(${target} MODULE ${ARGN})
  ascc_use_clang_headers(${target})
  target_link_libraries(${target} PRIVATE
    asccFrontend asccAnalysis asccDeviceIR asccInterpreter asccLanguage asccLowering asccReport ${CMAKE_DL_LIBS})
  file(GENERATE OUTPUT ${target}.map CONTENT "{ ${exports} local: *; };\n")
  target_link_options(${target} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/${target}.map)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${file} LINK_DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${target}.map)
endfunction()

ascc_add_library_in_clang(asccPluginProper ascc_plugin "" Plugin.cpp)

add_library(asccPlugin MODULE Loader.cpp)
target_link_libraries(asccPlugin PRIVATE asccCommon ${CMAKE_DL_LIBS})
target_compile_definitions(asccPlugin PRIVATE
  ASCC_CLANG_MAJOR="${ASCC_CLANG_MAJOR}" ASCC_PLUGIN_NAME="$<TARGET_FILE_NAME:asccPluginProper>")
set_target_properties(asccPlugin PROPERTIES OUTPUT_NAME ascc)
add_dependencies(asccPlugin asccPluginProper)

add_library(asccDriver STATIC
  Driver/CommandLine.cpp
  Driver/ResponseFiles.cpp
  Driver/Toolchain.cpp)
target_link_libraries(asccDriver PUBLIC asccCommon asccMachine)
target_compile_definitions(asccDriver PRIVATE ASCC_CLANG="${ASCC_CLANG}" ASCC_CLANG_MAJOR="${ASCC_CLANG_MAJOR}")

add_executable(ascc Driver/Main.cpp)
target_link_libraries(ascc PRIVATE asccDriver)
target_compile_definitions(ascc PRIVATE
  ASCC_VERSION="${PROJECT_VERSION}" ASCC_CLANG_VERSION="${LLVM_PACKAGE_VERSION}")

