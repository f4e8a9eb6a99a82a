//===- PlainErrors.cpp - What Clang's other errors mean -------------------===//

#include "PlainErrors.h"
#include "ascc/Findings/Messages/Language.h"
#include "ascc/Language/Keywords.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace ascc;
using namespace clang;

bool ascc::isFailedAssertion(const BufferedDiagnostic &D) {
  return D.Id == diag::err_static_assert_failed ||
         D.Id == diag::err_static_assert_requirement_failed;
}

/// A header of the API can name a rule only in the text that it gives to
/// static_assert or to an attribute.
static void takeTag(BufferedDiagnostic &D) {
  for (const RuleInfo &Info : AllRules) {
    if (const std::string Tag = tagOf(Info.Id); D.Text.ends_with(Tag)) {
      D.Text.resize(D.Text.size() - Tag.size());
      D.Meaning.Broken = Info.Id;
      return;
    }
  }
}

/// What GET_TILING_DATA names if the kernel registers no struct.
static bool isUnregisteredTiling(const DeclContext *Scope) {
  const auto *Class = dyn_cast_or_null<RecordDecl>(Scope);
  return Class && isFromSystem(*Class) && Class->getName() == "Unregistered";
}

void ascc::classify(BufferedDiagnostic &D, const DeclContext *Scope) {
  if (!D.isBuiltin() || D.Level == DiagnosticsEngine::Note)
    return;
  takeTag(D);
  const std::string Name = D.Arguments.subject();
  Classification &Meaning = D.Meaning;
  if (D.Id == diag::err_unavailable_message && Meaning.Broken) {
    Meaning.Api = Name;
  } else if (D.Id == diag::err_pp_file_not_found ||
             D.Id == diag::err_pp_file_not_found_angled_include_not_fatal ||
             D.Id == diag::err_pp_file_not_found_typo_not_fatal) {
    Meaning.LacksHeader = true;
    Meaning.Api = Name;
    Meaning.Reason = word(msg::HeaderOutsideProject(Name));
  } else if (Name.starts_with("DTYPE_") || Name.starts_with("ORIG_DTYPE_")) {
    Meaning.Reason = word(msg::TypeMacroUndefined(Name));
  } else if (isFailedAssertion(D) && isUnregisteredTiling(Scope)) {
    Meaning.Reason = word(msg::TilingStructUnregistered());
  }
}
