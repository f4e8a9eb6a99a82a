add_library(asccTarget STATIC
  Chips.cpp
  Products.cpp
  Target.cpp)
target_link_libraries(asccTarget PUBLIC asccCommon)
