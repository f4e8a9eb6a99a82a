find_package(Boost REQUIRED CONFIG COMPONENTS context)
find_package(hwy REQUIRED CONFIG)
find_package(Threads REQUIRED)

# The tests that exercise the runtime's own code. Two are left out because they are slow under a sanitizer, for millions
# of SIMT accesses that all take the same path through the runtime.
set(ASCC_TESTS_UNDER_address
  "API/(?!pair-lanes)|Checker/|HighLevel/|Runtime/|Rules/(.*-run|assert|core-race|deadlock(?!-polling)|host-api|uninit)")

# The tests of what the runtime's host threads share: the scheduler, allocations, messages between cores, atomics,
# output and reports. A launch on one core uses only one thread.
string(JOIN "|" ASCC_TESTS_UNDER_thread
  "API/(cube-routes|cube-stores|printf|scalars|synchronisation)"
  "Checker/plain-accesses"
  "Rules/(assert|controls-run|cube-run|deadlock|uninit)"
  "Runtime/(host-api\\.|launch-faults|operand-faults|reports)")

# Builds the runtime again under a sanitizer, and runs the tests that are listed for it against that.
function(ascc_test_under name flags)
  set(objects asccRuntime-${name})
  add_library(${objects} OBJECT)
  foreach(library asccRuntime asccChecker asccMachine asccApi asccFindings asccTarget)
    get_target_property(sources ${library} SOURCES)
    get_target_property(folder ${library} SOURCE_DIR)
    list(TRANSFORM sources PREPEND ${folder}/)
    target_sources(${objects} PRIVATE ${sources})
    target_compile_definitions(${objects} PRIVATE $<TARGET_PROPERTY:${library},COMPILE_DEFINITIONS>)
    target_include_directories(${objects} PUBLIC $<TARGET_PROPERTY:${library},INCLUDE_DIRECTORIES>)
  endforeach()
  get_target_property(libraries asccRuntime LINK_LIBRARIES)
  list(REMOVE_ITEM libraries asccChecker)
  target_link_libraries(${objects} PUBLIC asccCommon asccSarif ${libraries})
  # One instruction set shows the same faults as all, and compiles in a fraction of the time.
  target_compile_definitions(${objects} PUBLIC HWY_COMPILE_ONLY_STATIC)
  target_compile_options(${objects} PUBLIC ${flags} -fno-sanitize-recover=all -ffp-contract=off PRIVATE -O0)
  ascc_use_standard_headers(${objects})
  target_link_options(${objects} PUBLIC ${flags})
  set_target_properties(${objects} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

  add_library(ascc_rt-${name} SHARED)
  target_link_libraries(ascc_rt-${name} PRIVATE ${objects})
  set_target_properties(ascc_rt-${name} PROPERTIES
    OUTPUT_NAME ascc_rt LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
  add_test(NAME lit-${name}
    COMMAND ${ASCC_LIT} -sv --param through=plugin --param level=O0 --param sanitizer=${name}
            --filter ${ASCC_TESTS_UNDER_${name}} ${CMAKE_CURRENT_BINARY_DIR})
endfunction()

# The tests' programs are linked by Clang 22, with its sanitizers.
if(ASCC_TEST_SANITIZED AND CMAKE_CXX_COMPILER_ID STREQUAL Clang AND CMAKE_CXX_COMPILER_VERSION MATCHES "^22\\.")
  # The rest is unoptimised, to build fast; these would then take minutes to run.
  set(hot Units/Elementwise/CastUnit.cpp Units/Cube/FloatProduct.cpp Units/Cube/MmadUnit.cpp)
  list(TRANSFORM hot PREPEND ${PROJECT_SOURCE_DIR}/lib/Runtime/)
  set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS -O1 SKIP_PRECOMPILE_HEADERS ON)
  ascc_test_under(address "-fsanitize=address,undefined;-fno-sanitize=vptr")
  ascc_test_under(thread -fsanitize=thread)
endif()
