# llvm::APFloat gives the expected values.
function(ascc_add_unit_tests name runtime)
  add_executable(${name} AccessHistoryTest.cpp ApiTableTest.cpp CastUnitTest.cpp FootprintsTest.cpp
    PipeHazardTest.cpp VectorModelTest.cpp VectorUnitTest.cpp)
  target_link_libraries(${name} PRIVATE ${runtime} asccInClang GTest::gtest_main LLVM)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME ${name} COMMAND ${name})
endfunction()

ascc_add_unit_tests(RuntimeTests asccRuntime)
if(TARGET asccRuntime-address)
  ascc_add_unit_tests(RuntimeTests-address asccRuntime-address)
  target_compile_options(RuntimeTests-address PRIVATE -O1)
  set_target_properties(RuntimeTests-address PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endif()
