add_library(asccEditorSupport OBJECT
  Commands.cpp
  Consumer.cpp
  Descriptions.cpp
  Diagnostics.cpp
  Documents.cpp
  Fields.cpp
  LaunchHelp.cpp
  Mender.cpp
  Operators.cpp
  Overloads.cpp
  Placement.cpp
  Preload.cpp
  Relay.cpp)
ascc_use_clang_headers(asccEditorSupport)
# It catches the driver's errors.
set_source_files_properties(Commands.cpp PROPERTIES COMPILE_OPTIONS -fexceptions SKIP_PRECOMPILE_HEADERS ON)
