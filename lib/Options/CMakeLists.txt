list(TRANSFORM LLVM_INCLUDE_DIRS PREPEND -I OUTPUT_VARIABLE includes)
add_custom_command(OUTPUT Options.inc DEPENDS Options.td
  COMMAND llvm-tblgen -gen-opt-parser-defs ${includes} ${CMAKE_CURRENT_SOURCE_DIR}/Options.td -o Options.inc)

add_library(asccOptions STATIC
  Options.cpp
  Options.inc)
target_include_directories(asccOptions PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(asccOptions PUBLIC asccInClang asccTarget)
