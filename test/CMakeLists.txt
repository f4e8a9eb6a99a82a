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

add_executable(print-host-plan tools/PrintHostPlan.cpp)
target_link_libraries(print-host-plan PRIVATE asccProject ${ASCC_CLANG_LIBRARY} LLVM)
set_target_properties(print-host-plan PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_test(NAME lit-driver-O2 COMMAND ${ASCC_LIT} -sv ${CMAKE_CURRENT_BINARY_DIR})
# It takes longest, so ctest should start it first.
set_tests_properties(lit-driver-O2 PROPERTIES COST 1000)

# lit-address uses the plugin at -O0 too, so its tests need not be repeated without the sanitizer.
if(TEST lit-address)
  set(not_again --filter-out ${ASCC_TESTS_UNDER_address})
endif()
add_test(NAME lit-plugin-O0
  COMMAND ${ASCC_LIT} -sv --param through=plugin --param level=O0 ${not_again} ${CMAKE_CURRENT_BINARY_DIR})
