# A wrong or missing Clang, or a mistyped product, is best reported before the build.
set(ASC_probe "${CMAKE_PLATFORM_INFO_DIR}/probe.asc")
file(WRITE "${ASC_probe}" "__global__ __aicore__ void probe() {}\n")
execute_process(COMMAND "${CMAKE_ASC_COMPILER}" ${ASC_TARGET_FLAGS} -fsyntax-only "${ASC_probe}"
  RESULT_VARIABLE ASC_status OUTPUT_VARIABLE ASC_output ERROR_VARIABLE ASC_output)
if(NOT ASC_status EQUAL 0)
  file(REMOVE "${CMAKE_PLATFORM_INFO_DIR}/CMakeASCCompiler.cmake")
  # The space keeps CMake from breaking the line.
  message(FATAL_ERROR " ${ASC_output}")
endif()
message(STATUS "The ASC compiler is ascc ${CMAKE_ASC_COMPILER_VERSION}: ${CMAKE_ASC_COMPILER}")
set(CMAKE_ASC_COMPILER_WORKS 1)
