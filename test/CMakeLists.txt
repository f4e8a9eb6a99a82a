find_package(GTest REQUIRED)
find_program(ASCC_LIT NAMES lit llvm-lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

include(Sanitizers.cmake)
add_subdirectory(Unit)

# The kernels in test/Numbers link this, and so need not parse LLVM's headers.
add_library(Oracle SHARED Inputs/Oracle.cpp)
target_include_directories(Oracle SYSTEM PRIVATE ${LLVM_INCLUDE_DIRS})
target_link_libraries(Oracle PRIVATE LLVM)
set_target_properties(Oracle PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(OwnCodeOnly MODULE tools/OwnCodeOnly.cpp)
ascc_use_clang_headers(OwnCodeOnly)
set_target_properties(OwnCodeOnly PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
foreach(through driver plugin)
  foreach(level O0 O2)
    add_test(NAME lit-${through}-${level}
      COMMAND ${ASCC_LIT} -sv --param through=${through} --param level=${level} ${CMAKE_CURRENT_BINARY_DIR})
  endforeach()
endforeach()
