# llvm::APFloat gives the expected values.
add_executable(RuntimeTests VectorUnitTest.cpp)
target_link_libraries(RuntimeTests PRIVATE asccRuntime asccInClang GTest::gtest_main LLVM)

foreach(suite RuntimeTests)
  set_target_properties(${suite} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  add_test(NAME ${suite} COMMAND ${suite})
endforeach()
