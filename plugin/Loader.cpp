//===- Loader.cpp - Loading the plugin into the right Clang only ----------===//
//
// This is the library that -fplugin names. The plugin proper cannot check the
// version itself: in another Clang it fails to load, over some mangled name.
//
//===----------------------------------------------------------------------===//

#include <cstdio>
#include <cstdlib>
#include <dlfcn.h>
#include <filesystem>
#include <string>

namespace clang {
/// Every version has this.
[[gnu::weak]] std::string getClangFullVersion();
} // namespace clang

[[noreturn]] static void refuse(const std::string &Why) {
  std::fprintf(stderr, "ascc: error: %s\n", Why.c_str());
  std::_Exit(1);
}

[[gnu::constructor]] static void loadPlugin() {
  std::string Host = clang::getClangFullVersion
                         ? clang::getClangFullVersion()
                         : "a program that takes no Clang plugins";
  if (Host.find("clang version " ASCC_CLANG_MAJOR ".") == std::string::npos)
    refuse("ascc needs Clang " ASCC_CLANG_MAJOR ", but this is " + Host);

  Dl_info Self = {};
  dladdr(reinterpret_cast<void *>(&loadPlugin), &Self);
  std::error_code Ignored;
  std::filesystem::path Plugin =
      std::filesystem::canonical(Self.dli_fname, Ignored)
          .replace_filename(ASCC_PLUGIN_NAME);
  if (!dlopen(Plugin.c_str(), RTLD_LAZY))
    refuse(std::string("cannot load the plugin: ") + dlerror());
}
