add_library(asccTarget STATIC
  Chips.cpp
  Target.cpp)
target_link_libraries(asccTarget PUBLIC asccCommon)
