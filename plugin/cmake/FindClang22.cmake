# Finds the one Clang that the plugin is built for and later loaded into. Clang_DIR or LLVM_DIR can point to it.
set(ASCC_CLANG_MAJOR 22)

function(ascc_refuse_clang found)
  message(FATAL_ERROR "ascc needs Clang and LLVM ${ASCC_CLANG_MAJOR} with their development files, but found ${found}.")
endfunction()

# Reads the version before loading the package, whose errors would say far more than that.
if(Clang_DIR AND NOT LLVM_DIR)
  get_filename_component(LLVM_DIR ${Clang_DIR}/../llvm ABSOLUTE CACHE)
endif()
find_path(LLVM_DIR LLVMConfigVersion.cmake
  HINTS /usr/lib/llvm-${ASCC_CLANG_MAJOR} /usr/lib64/llvm${ASCC_CLANG_MAJOR} ${CMAKE_PREFIX_PATH}
  PATHS /usr/local /usr
  PATH_SUFFIXES lib/cmake/llvm lib64/cmake/llvm)
if(NOT EXISTS "${LLVM_DIR}/LLVMConfigVersion.cmake")
  ascc_refuse_clang("none")
endif()
file(STRINGS ${LLVM_DIR}/LLVMConfigVersion.cmake version REGEX "set\\(PACKAGE_VERSION \"" LIMIT_COUNT 1)
string(REGEX MATCH "[0-9][0-9.]*" version "${version}")
if(NOT version MATCHES "^${ASCC_CLANG_MAJOR}\\.")
  ascc_refuse_clang("version ${version} in ${LLVM_DIR}")
endif()

find_package(LLVM REQUIRED CONFIG)
find_path(ASCC_CLANG_INCLUDE_DIR clang/Frontend/FrontendPluginRegistry.h HINTS ${LLVM_INCLUDE_DIRS} NO_DEFAULT_PATH)
find_program(ASCC_CLANG clang++ HINTS ${LLVM_TOOLS_BINARY_DIR} NO_DEFAULT_PATH)
if(NOT ASCC_CLANG_INCLUDE_DIR OR NOT ASCC_CLANG)
  ascc_refuse_clang("only LLVM in ${LLVM_INSTALL_PREFIX}")
endif()

find_library(ASCC_CLANG_LIBRARY NAMES clang-cpp libclang-cpp.so.${LLVM_VERSION_MAJOR}.${LLVM_VERSION_MINOR}
  HINTS ${LLVM_LIBRARY_DIRS} NO_DEFAULT_PATH REQUIRED)

# For code that runs inside Clang. It takes Clang's and LLVM's symbols from that process, so it links nothing.
add_library(asccInClang INTERFACE)
target_include_directories(asccInClang SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
separate_arguments(definitions NATIVE_COMMAND "${LLVM_DEFINITIONS}")
target_compile_options(asccInClang INTERFACE ${definitions} -fno-exceptions -fvisibility-inlines-hidden
  $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>)
