add_library(asccFindings STATIC
  Message.cpp)
target_link_libraries(asccFindings PUBLIC asccTarget)

# Compiling all tables together makes two rows of one name an error.
file(GLOB tables CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/include/ascc/Findings/Messages/*.h)
list(TRANSFORM tables REPLACE ".*/include/(.+)" "#include \"\\1\"\n")
string(JOIN "" includes ${tables})
file(GENERATE OUTPUT AllMessages.cpp CONTENT "${includes}")
add_library(asccAllMessages OBJECT ${CMAKE_CURRENT_BINARY_DIR}/AllMessages.cpp)
target_link_libraries(asccAllMessages PRIVATE asccCommon)
set_target_properties(asccAllMessages PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
