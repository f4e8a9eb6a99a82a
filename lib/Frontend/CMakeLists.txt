add_library(asccFrontend OBJECT
  Actions.cpp
  HostFile.cpp
  LanguageConsumer.cpp
  MainConsumer.cpp
  OperatorBuild.cpp
  PluginOptions.cpp
  TypeMacros.cpp
  Views.cpp)
ascc_use_clang_headers(asccFrontend)
target_link_libraries(asccFrontend PUBLIC asccOptions)
