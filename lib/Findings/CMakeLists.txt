add_library(asccFindings STATIC
  Message.cpp)
target_link_libraries(asccFindings PUBLIC asccTarget)
