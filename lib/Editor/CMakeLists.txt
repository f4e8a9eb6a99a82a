add_library(asccEditorSupport OBJECT
  Commands.cpp
  Consumer.cpp
  Descriptions.cpp
  DiagnosticRelocator.cpp
  Diagnostics.cpp
  Documents.cpp
  Extension.cpp
  JsonFields.cpp
  LaunchHelp.cpp
  LspProxy.cpp
  LspRewriter.cpp
  OperatorFlags.cpp
  Overloads.cpp)
ascc_use_clang_headers(asccEditorSupport)
target_link_libraries(asccEditorSupport PUBLIC asccDriver)

add_library(asccEditorLauncher STATIC
  Launcher.cpp)
target_link_libraries(asccEditorLauncher PUBLIC asccDriver)
