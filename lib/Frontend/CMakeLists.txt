add_library(asccFrontend OBJECT
  Actions.cpp
  Exports.cpp
  HostFile.cpp
  KernelInterface.cpp
  LanguageConsumer.cpp
  LauncherHeader.cpp
  MainConsumer.cpp
  OperatorBuild.cpp
  PluginOptions.cpp
  TypeMacros.cpp
  Views.cpp)
ascc_use_clang_headers(asccFrontend)
target_link_libraries(asccFrontend PUBLIC asccOptions)
