//===- ToolkitNames.cpp - Names that may be the toolkit's -----------------===//

#include "ToolkitNames.h"
#include "ascc/Api/ApiTable.h"
#include "ascc/Api/QualifiedName.h"
#include "ascc/Findings/Messages/Language.h"
#include "ascc/Findings/Messages/NotModelled.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclLookups.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/Regex.h"

using namespace ascc;
using namespace clang;

bool ascc::isAboutUnknownName(const BufferedDiagnostic &Error) {
  switch (Error.Id) {
  case diag::err_undeclared_var_use:
  case diag::err_undeclared_var_use_suggest:
  case diag::err_undeclared_use:
  case diag::err_undeclared_use_suggest:
  case diag::err_unknown_typename:
  case diag::err_unknown_typename_suggest:
  case diag::err_unknown_type_or_class_name_suggest:
  case diag::err_unknown_nested_typename_suggest:
  case diag::err_typename_nested_not_found:
  case diag::err_no_member:
  case diag::err_no_member_suggest:
  case diag::err_no_member_template:
  case diag::err_no_member_template_suggest:
  case diag::err_no_template:
  case diag::err_no_template_suggest:
  case diag::err_non_template_in_template_id_suggest:
    return true;
  default:
    return false;
  }
}

static bool fitsNoOverload(const BufferedDiagnostic &Error) {
  return Error.Id == diag::err_ovl_no_viable_function_in_call ||
         Error.Id == diag::err_ovl_no_viable_member_function_in_call;
}

static bool isSimilar(StringRef Name, const NamedDecl &D) {
  if (!D.getIdentifier() || D.isInvalidDecl())
    return false;
  const StringRef Other = D.getName();
  const unsigned Distance = Name.edit_distance_insensitive(
      Other, /*AllowReplacements=*/true, /*MaxEditDistance=*/2);
  // Two letters that have changed places are one slip.
  return Distance <= (Name.size() < 10 ? 1 : 2) ||
         (Distance == 2 && std::ranges::is_permutation(Name, Other));
}

bool ascc::hasSimilarName(const DeclContext &Scope, StringRef Name) {
  auto Lacks = [&](const DeclContext *Searched) {
    return llvm::none_of(Searched->getPrimaryContext()->lookups(),
                         [&](DeclContextLookupResult Same) {
                           return !Same.empty() &&
                                  isSimilar(Name, *Same.front());
                         });
  };
  const auto *Class = dyn_cast<CXXRecordDecl>(&Scope);
  return !Lacks(&Scope) ||
         (Class && Class->hasDefinition() && !Class->forallBases(Lacks));
}

/// Whether a name without a qualifier is like one that the function can see.
static bool isMisspelt(StringRef Name, const FunctionDecl &Within) {
  for (const DeclContext *Scope = &Within; Scope; Scope = Scope->getParent()) {
    if (Scope->isFunctionOrMethod()) {
      for (const Decl *D : Scope->decls())
        if (const auto *Named = dyn_cast<NamedDecl>(D);
            Named && isSimilar(Name, *Named))
          return true;
    } else if (Scope->isLookupContext() && hasSimilarName(*Scope, Name)) {
      return true;
    }
    for (const UsingDirectiveDecl *Using : Scope->using_directives())
      if (hasSimilarName(*Using->getNominatedNamespace(), Name))
        return true;
  }
  return false;
}

static bool isCalled(const BufferedDiagnostic &Error,
                     const ASTContext &Context) {
  const SourceManager &Sources = Context.getSourceManager();
  const std::optional<Token> Next = Lexer::findNextToken(
      Sources.getSpellingLoc(Error.Where), Sources, Context.getLangOpts());
  return Next && Next->isOneOf(tok::l_paren, tok::less);
}

/// The families of the compiler's intrinsics.
static constexpr char IntrinsicFamilies[] =
    "^((copy|load|img2col|img2colv2|mov|broadcast)_([a-z0-9]+_)*"
    "(gm|ub|ubuf|cbuf|cc|out)_to_(gm|ub|cbuf|c[abc]|bt|fb|pt|smask)|"
    "v?conv_[a-z]+[0-9]+2|vconv_|scatter_v|__builtin_cce_|__cce_)";
/// Names that are the toolkit's only if they are called, and are no slip.
static constexpr char InnerFunctions[] =
    "^(v[a-z][a-z0-9]{1,10}(_[a-z0-9]+)?|(mad|[gs]et|[ls][dt])_[a-z0-9_]+|"
    "p[a-z]{2,6}_b(8|16|32)|h(set|wait)_flag|[A-Z][A-Za-z0-9]+Impl)$";

static std::optional<Rewrite> findMember(StringRef Name,
                                         const NamedDecl &Scope) {
  const std::string Whole = qualifiedNameOf(Scope) + "::" + Name.str();
  StringRef Shown = Whole;
  // The manual lists every enumerator.
  if (isa<EnumDecl>(Scope) || !isFromSystem(*Scope.getCanonicalDecl()) ||
      !(Shown.consume_front("AscendC::") || Shown.starts_with("matmul::")) ||
      hasSimilarName(cast<DeclContext>(Scope), Name))
    return std::nullopt;
  return Rewrite{msg::UnknownToolkitName(), Shown.str()};
}

std::optional<Rewrite> ascc::findToolkitName(const BufferedDiagnostic &Error,
                                             const FunctionDecl *Within) {
  const std::string Name = Error.Arguments.subject();
  if (fitsNoOverload(Error)) {
    const Api *Called = findApi(Name);
    if (!Called || !Called->IsOptional)
      return std::nullopt;
    return Rewrite{msg::OverloadNotModelled("with these arguments"), Name};
  }
  // One that ascc has lacks only its header.
  if (!isAboutUnknownName(Error) || findApi(Name) ||
      findApi("AscendC::" + Name))
    return std::nullopt;
  if (const auto *Scope =
          dyn_cast_or_null<NamedDecl>(Error.Arguments.searchedScope()))
    return findMember(Name, *Scope);
  if (Within && isDeviceOnly(*Within) &&
      (llvm::Regex(IntrinsicFamilies).match(Name) ||
       (llvm::Regex(InnerFunctions).match(Name) &&
        isCalled(Error, Within->getASTContext()) &&
        !isMisspelt(Name, *Within))))
    return Rewrite{msg::UnknownToolkitName(), Name};
  return std::nullopt;
}

std::string ascc::guessToolkitName(const BufferedDiagnostic &Error,
                                   ArrayRef<BufferedDiagnostic> Notes,
                                   const FunctionDecl *Within) {
  std::string Name = Error.Arguments.subject();
  if (!Within || !isDeviceOnly(*Within) || Name.empty())
    return "";
  if (fitsNoOverload(Error)) {
    const SourceManager &Sources = Within->getASTContext().getSourceManager();
    const bool IsOfApi = !Notes.empty() && !apisNamed(Name).empty() &&
                         Sources.isInSystemHeader(Notes.front().Where);
    return IsOfApi ? Name + " with these arguments" : "";
  }
  // The toolkit's names start with a capital. A tiling struct is the build's.
  if (!isAboutUnknownName(Error) || Error.Arguments.searchedScope() ||
      !llvm::isUpper(Name.front()) || StringRef(Name).contains("Tiling") ||
      !Error.Meaning.Reason.empty() || isMisspelt(Name, *Within))
    return "";
  return Name;
}
