//===- ClangdPlugin.cpp - What ascc-clangd loads into clangd --------------===//

#include "ascc/Editor/Extension.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

static clang::FrontendPluginRegistry::Add<ascc::editor::EditorAction>
    Registration("ascc", "checks Ascend C as it is typed");

[[gnu::constructor]] static void start() { ascc::editor::enterClangd(); }
