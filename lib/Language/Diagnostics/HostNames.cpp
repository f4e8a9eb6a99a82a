//===- HostNames.cpp - What the host's interface lacks --------------------===//

#include "HostNames.h"
#include "ToolkitNames.h"
#include "ascc/Api/QualifiedName.h"
#include "ascc/Findings/Messages/Language.h"

using namespace ascc;
using namespace clang;

static bool startsWithAny(StringRef Text, ArrayRef<StringRef> Starts) {
  return llvm::any_of(Starts, [&](StringRef S) { return Text.starts_with(S); });
}

std::optional<Rewrite> ascc::findMissingHostHeader(const std::string &Path) {
  if (startsWithAny(Path, {"atvoss/", "log/", "op_common/", "op_host/util/",
                           "opdev/", "util/"}))
    return Rewrite{msg::LibraryHeaderNotModelled(), Path};
  if (startsWithAny(Path, {"aclnn/", "base/", "exe_graph/", "external/", "ge/",
                           "graph/", "platform/", "register/", "runtime/",
                           "tiling/"}))
    return Rewrite{msg::HeaderNotModelled(), Path};
  return std::nullopt;
}

std::optional<Rewrite>
ascc::findMissingHostName(const BufferedDiagnostic &Error) {
  const auto *Scope =
      dyn_cast_or_null<NamedDecl>(Error.Arguments.searchedScope());
  if (!Scope || !isFromSystem(*Scope->getCanonicalDecl()))
    return std::nullopt;
  const std::string Name = Error.Arguments.subject();
  if (!isa<EnumDecl>(Scope) && hasSimilarName(*cast<DeclContext>(Scope), Name))
    return std::nullopt;

  const std::string Whole = concat(qualifiedNameOf(*Scope), "::", Name);
  if (StringRef(Whole).starts_with("Ops::Base::"))
    return Rewrite{msg::LibraryApiNotModelled(), Whole};
  // Operators put their own names into 'ops', beside the vendor's classes.
  if (startsWithAny(Whole, {"context_ascendc::", "fe::", "ge::", "gert::",
                            "NpuArch::", "platform_ascendc::"}) ||
      (isa<TagDecl>(Scope) && StringRef(Whole).starts_with("ops::")))
    return Rewrite{msg::ApiNotModelled(), Whole};
  return std::nullopt;
}
