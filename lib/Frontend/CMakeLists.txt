add_library(asccFrontend OBJECT
  Actions.cpp
  Consumers.cpp
  OperatorBuild.cpp
  PluginOptions.cpp
  Views.cpp)
ascc_use_clang_headers(asccFrontend)
target_link_libraries(asccFrontend PUBLIC asccOptions)
