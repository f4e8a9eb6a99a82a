# CMake runs this when a build folder first enables ASC.
if(NOT CMAKE_ASC_COMPILER)
  set(CMAKE_ASC_COMPILER "${ASC_PREFIX}/bin/ascc")
endif()
get_filename_component(ASC_found "${CMAKE_ASC_COMPILER}" PROGRAM)
if(NOT EXISTS "${ASC_found}")
  message(FATAL_ERROR "CMAKE_ASC_COMPILER is '${CMAKE_ASC_COMPILER}', which is not a program.")
endif()
set(CMAKE_ASC_COMPILER "${ASC_found}")
set(CMAKE_ASC_COMPILER "${ASC_found}" CACHE FILEPATH "The Ascend C compiler" FORCE)
set(CMAKE_ASC_COMPILER_ENV_VAR "")

# No other language may be enabled to find these.
find_program(CMAKE_AR NAMES ar llvm-ar)
find_program(CMAKE_RANLIB NAMES ranlib llvm-ranlib)
mark_as_advanced(CMAKE_ASC_COMPILER CMAKE_AR CMAKE_RANLIB)

configure_file("${CMAKE_CURRENT_LIST_DIR}/CMakeASCCompiler.cmake.in"
  "${CMAKE_PLATFORM_INFO_DIR}/CMakeASCCompiler.cmake" @ONLY)
