find_package(GTest REQUIRED)
find_program(ASCC_LIT NAMES lit llvm-lit HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)

include(Sanitizers.cmake)
add_subdirectory(Unit)

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
foreach(through driver plugin)
  foreach(level O0 O2)
    add_test(NAME lit-${through}-${level}
      COMMAND ${ASCC_LIT} -sv --param through=${through} --param level=${level} ${CMAKE_CURRENT_BINARY_DIR})
  endforeach()
endforeach()
