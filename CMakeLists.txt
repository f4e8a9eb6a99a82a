cmake_minimum_required(VERSION 3.20)

# The Clang that ascc needs anyway is the compiler that it is tested with.
find_program(ASCC_DEFAULT_COMPILER clang++-22)
if(ASCC_DEFAULT_COMPILER AND NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX})
  set(CMAKE_CXX_COMPILER ${ASCC_DEFAULT_COMPILER})
endif()

project(ascc VERSION 0.1.0 DESCRIPTION "Checks Ascend C kernels and runs them on a CPU" LANGUAGES C CXX)

option(ASCC_WERROR "Treat the compiler's warnings as errors" OFF)
option(ASCC_BUILD_TESTS "Build the tests, which need GoogleTest, lit and FileCheck" OFF)
option(ASCC_TEST_SANITIZED "Also test the runtime under sanitizers, if the compiler is Clang 22" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug, Release or RelWithDebInfo" FORCE)
endif()

include(plugin/cmake/FindClang22.cmake)

# The headers that kernels include stay within C++17.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# The build folder is laid out like an installation: the programs find the rest from where they are.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# What all of ascc's code is compiled with.
add_library(asccCommon INTERFACE)
target_include_directories(asccCommon INTERFACE include)
target_compile_options(asccCommon INTERFACE -Wall -Wextra -Wno-missing-field-initializers
  $<$<BOOL:${ASCC_WERROR}>:-Werror>)

add_subdirectory(lib)
add_subdirectory(plugin)
include(plugin/cmake/Install.cmake)
if(ASCC_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
