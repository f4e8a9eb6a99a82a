add_library(asccEditorProtocol STATIC
  JsonFields.cpp
  Transport.cpp)
target_link_libraries(asccEditorProtocol PUBLIC asccInClang)

add_library(asccEditorSupport OBJECT
  Commands.cpp
  Consumer.cpp
  Descriptions.cpp
  DiagnosticRelocator.cpp
  Diagnostics.cpp
  Documents.cpp
  Extension.cpp
  LaunchHelp.cpp
  LspProxy.cpp
  LspRewriter.cpp
  OperatorFlags.cpp
  Overloads.cpp)
ascc_use_clang_headers(asccEditorSupport)
target_link_libraries(asccEditorSupport PUBLIC asccDriver asccEditorProtocol)

add_library(asccEditorLauncher STATIC
  Launcher.cpp
  MergedDiagnostics.cpp
  Multiplexer.cpp)
target_link_libraries(asccEditorLauncher PUBLIC asccDriver asccEditorProtocol)
