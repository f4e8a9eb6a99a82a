# Exporting nothing else keeps a library's copies of inline functions its own, and makes it load faster.
function(ascc_add_library_in_clang target file exports)
  add_library(${target} MODULE ${ARGN})
  ascc_use_clang_headers(${target})
  target_link_libraries(${target} PRIVATE
    asccFrontend asccAnalysis asccClangInternals asccDeviceIR asccInterpreter asccLanguage asccLowering
    asccProject asccReport asccSupport ${CMAKE_DL_LIBS})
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

# Loading the shared LLVM would slow every compile, so these take what they need from its archives.
function(ascc_add_launcher target main)
  add_executable(${target} ${main})
  # By file, because the targets would bring Z3 and the compression libraries along.
  target_link_libraries(${target} PRIVATE ${ARGN} asccDriver asccOptions
    $<TARGET_FILE:LLVMOption> $<TARGET_FILE:LLVMSupport> $<TARGET_FILE:LLVMDemangle>)
  target_link_options(${target} PRIVATE LINKER:--gc-sections)
endfunction()

ascc_add_launcher(ascc DriverMain.cpp)

ascc_add_library_in_clang(asccEditor ascc_clangd
  [[global: extern "C++" { clang::createInvocation*; clang::CompilerInstance::setCodeCompletionConsumer*;
                           clang::ast_matchers::MatchFinder::matchAST*; clang::index::indexTopLevelDecls*; };]]
  ClangdPlugin.cpp)
target_link_libraries(asccEditor PRIVATE asccEditorSupport asccInterposers)

ascc_add_launcher(ascc-clangd ClangdMain.cpp asccEditorLauncher)
target_compile_definitions(ascc-clangd PRIVATE ASCC_EDITOR_NAME="$<TARGET_FILE_NAME:asccEditor>")
add_dependencies(ascc-clangd asccEditor)

# 'ascc check' is a program of its own, so that the driver need not load Clang's and LLVM's libraries.
find_package(Threads REQUIRED)
add_executable(ascc-check CheckMain.cpp)
target_link_libraries(ascc-check PRIVATE asccCheck asccDriver asccProject ${ASCC_CLANG_LIBRARY} LLVM Threads::Threads)
set_target_properties(ascc-check PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

# It shares both libraries with the code that it loads, so it takes them from the folder beside its own.
add_executable(ascc-run RunMain.cpp)
target_link_libraries(ascc-run PRIVATE asccRun asccCheck asccDriver asccProject asccRuntimeToInstall ascc_ophost
  ${ASCC_CLANG_LIBRARY} LLVM Threads::Threads ${CMAKE_DL_LIBS})
set_target_properties(ascc-run PROPERTIES
  INSTALL_RPATH "$ORIGIN/../lib" INSTALL_RPATH_USE_LINK_PATH ON BUILD_WITH_INSTALL_RPATH ON)
add_dependencies(ascc-run ascc_rt)
add_dependencies(ascc ascc_ophost ascc-check ascc-run)
