//===- HostNames.cpp - What the host's interface lacks --------------------===//

#include "HostNames.h"
#include "ascc/Api/QualifiedName.h"
#include "ascc/Findings/Messages/Language.h"
#include "clang/AST/DeclLookups.h"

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

/// Whether the scope has a name that differs by a letter or two.
static bool isMisspelt(StringRef Name, const DeclContext &Scope) {
  auto Lacks = [&](const DeclContext *Searched) {
    return llvm::none_of(Searched->getPrimaryContext()->lookups(),
                         [&](DeclContextLookupResult Same) {
                           return !Same.empty() &&
                                  Name.edit_distance(
                                      Same.front()->getNameAsString()) <=
                                      std::min<size_t>(2, Name.size() / 5);
                         });
  };
  const auto *Class = dyn_cast<CXXRecordDecl>(&Scope);
  return !Lacks(&Scope) ||
         (Class && Class->hasDefinition() && !Class->forallBases(Lacks));
}

std::optional<Rewrite>
ascc::findMissingHostName(const BufferedDiagnostic &Error) {
  const auto *Scope =
      dyn_cast_or_null<NamedDecl>(Error.Arguments.searchedScope());
  if (!Scope || !isFromSystem(*Scope->getCanonicalDecl()))
    return std::nullopt;
  const std::string Name = Error.Arguments.subject();
  if (!isa<EnumDecl>(Scope) && isMisspelt(Name, *cast<DeclContext>(Scope)))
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
