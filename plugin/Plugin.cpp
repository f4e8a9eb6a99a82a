//===- Plugin.cpp - What -fplugin registers -------------------------------===//

#include "ascc/Frontend/Actions.h"
#include "clang/Frontend/FrontendPluginRegistry.h"

static clang::FrontendPluginRegistry::Add<ascc::ParseAction>
    Parsing("ascc", "checks and lowers Ascend C");
static clang::FrontendPluginRegistry::Add<ascc::PreprocessAction>
    Preprocessing("ascc-preprocess", "preprocesses Ascend C");
