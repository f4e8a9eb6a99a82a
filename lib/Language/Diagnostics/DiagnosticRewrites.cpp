//===- DiagnosticRewrites.cpp - Which rule an error means -----------------===//

#include "DiagnosticRewrites.h"
#include "HostNames.h"
#include "ToolkitNames.h"
#include "ascc/Api/ApiTable.h"
#include "ascc/Api/QualifiedName.h"
#include "ascc/Findings/Messages/Language.h"
#include "ascc/Support/Installation.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/DiagnosticParse.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/SetVector.h"

using namespace ascc;
using namespace clang;

namespace {

struct Mismatch {
  Memory From, To;
};

class RewriteFinder {
public:
  using Result = std::optional<Rewrite>;

  RewriteFinder(const BufferedDiagnostic &Error,
                ArrayRef<BufferedDiagnostic> Notes, const FunctionDecl *Within,
                const NpuTarget &Target, const ASTContext &Context)
      : Error(Error), Notes(Notes), Within(Within), Target(Target),
        Context(Context) {}

  Result fixedWording() const;
  Result missingName() const;
  Result launchOfThreads() const;
  Result wrongSide() const;
  Result wrongMemoryInCall() const;
  Result wrongMemory() const;
  Result missingOperator() const;

private:
  bool isInDeviceCode() const { return Within && isDeviceOnly(*Within); }
  Message callee() const;

  const BufferedDiagnostic &Error;
  ArrayRef<BufferedDiagnostic> Notes;
  const FunctionDecl *Within;
  const NpuTarget &Target;
  const ASTContext &Context;
};

} // namespace

RewriteFinder::Result RewriteFinder::fixedWording() const {
  auto InClangsWords = [&](Rule Broken) {
    return Rewrite{{Broken, Severity::Error, msg::WordedByClang(Error.Text)}};
  };
  switch (Error.Id) {
  case diag::err_global_call_not_config:
    // An operator's build takes __global__ from all but its entry.
    if (isInDeviceCode() && Context.getSourceManager()
                                .getFilename(Within->getLocation())
                                .contains("op_kernel/"))
      return Rewrite{msg::OverloadNotModelled("called from another kernel"),
                     Error.Arguments.subject()};
    return Rewrite{msg::KernelCalledWithoutLaunch(Error.Arguments.subject())};
  case diag::err_kern_call_not_global_function:
    return Rewrite{msg::LaunchOfOtherFunction(Error.Arguments.subject())};
  case diag::err_cuda_device_kernel_launch_not_supported:
  case diag::err_cuda_device_kernel_launch_require_rdc:
    return Rewrite{msg::LaunchOnDevice()};
  case diag::err_kern_type_not_void_return:
    return Rewrite{msg::KernelResultNotModelled(), "__aicpu__"};
  case diag::err_attribute_address_multiple_qualifiers:
    return Rewrite{msg::SeveralAddressSpaces()};
  case diag::err_arg_with_address_space:
    return Rewrite{msg::ParameterInAddressSpace()};
  case diag::err_as_qualified_auto_decl:
    return Rewrite{msg::LocalInAddressSpace()};
  case diag::err_attribute_address_function_type:
  case diag::err_field_with_address_space:
  case diag::err_compound_literal_with_address_space:
    return InClangsWords(Rule::AddressSpace);
  case diag::err_cuda_ovl_target:
    return InClangsWords(Rule::Signature);
  case diag::err_cuda_device_exceptions:
    return InClangsWords(Rule::DeviceCode);
  default:
    return std::nullopt;
  }
}

/// The API that a name stands for, which Sema did not find.
static const Api *findUndeclared(StringRef Name, const DeclContext *Searched,
                                 bool IsInDeviceCode) {
  if (const auto *Scope = dyn_cast_or_null<NamedDecl>(Searched);
      Scope && Scope->getDeclName().getAsString() != "AscendC")
    return isFromSystem(*Scope)
               ? findApi(concat(qualifiedNameOf(*Scope), "::", Name))
               : nullptr;
  for (const Api &Namesake : apisNamed(Name)) {
    // The scope of what is not modelled may not exist, so any name may be
    // meant.
    const bool IsInReach = !Namesake.IsModelled || Namesake.scope().empty() ||
                           Namesake.scope() == "AscendC";
    // On the host, 'sqrtf' lacks only its #include.
    if (IsInReach && (IsInDeviceCode || Namesake.Unit == ApiUnit::AiCore))
      return &Namesake;
  }
  return nullptr;
}

RewriteFinder::Result RewriteFinder::missingName() const {
  std::string Name = Error.Arguments.subject();
  if (Error.Id == diag::err_pp_file_not_found) {
    if (isMissingHeader(Name))
      return Rewrite{msg::HeaderNotModelled(), Name};
    return Context.getLangOpts().CUDA ? std::nullopt
                                      : findMissingHostHeader(Name);
  }
  if (!isAboutUnknownName(Error))
    return std::nullopt;

  const Product &Chip = *Target.Chip;
  Rewrite LacksSimt{
      msg::ProductLacksSimtApi(Chip, firstProductWith(Feature::Simt)), Name};
  if (isInDeviceCode() && !Chip.has(Feature::Simt) &&
      llvm::is_contained(
          {"threadIdx", "blockIdx", "blockDim", "gridDim", "warpSize"}, Name))
    return LacksSimt;
  const Api *Meant =
      findUndeclared(Name, Error.Arguments.searchedScope(), isInDeviceCode());
  if (!Meant)
    return findMissingHostName(Error);
  // Other products do not declare the register API.
  if (Meant->IsModelled &&
      (Meant->Unit != ApiUnit::Register || Meant->Products & setOf(Chip)))
    return std::nullopt;
  if (Meant->Unit == ApiUnit::Simt && !Chip.has(Feature::Simt))
    return LacksSimt;
  if (!(Meant->Products & setOf(Chip)))
    return Rewrite{msg::ProductLacksApi(Chip, listProducts(Meant->Products)),
                   Name};
  return Rewrite{msg::ApiNotModelled(), Name};
}

RewriteFinder::Result RewriteFinder::launchOfThreads() const {
  auto IsOfLaunch = [](const BufferedDiagnostic &D) {
    return StringRef(D.Text).contains("'__ascc_configure'");
  };
  auto IsExtent = [](QualType T) {
    return T->getAsRecordDecl() && T->getAsRecordDecl()->getName() == "dim3";
  };
  // Clang words too many arguments in a launch in a way of its own.
  const bool HasFourValues =
      Error.Id == diag::err_typecheck_call_too_many_args_at_most &&
      StringRef(Error.Text).contains("execution configuration");
  const bool HasExtent =
      Error.Id == diag::err_typecheck_nonviable_condition &&
      !Error.Arguments.types().empty() &&
      IsExtent(Error.Arguments.types().front()) &&
      llvm::any_of(Notes, [&](const BufferedDiagnostic &Note) {
        const SourceManager &Sources = Context.getSourceManager();
        return Note.Id == diag::note_parameter_named_here &&
               Sources.getFilename(Note.Where).ends_with(PreludeHeader);
      });
  if (Target.has(abi::PureSimt) ||
      !(HasFourValues || HasExtent || IsOfLaunch(Error)))
    return std::nullopt;
  return Rewrite{msg::GridOutsideSimt(firstProductWith(Feature::Simt))};
}

Message RewriteFinder::callee() const {
  if (!Error.Arguments.subject().empty())
    return msg::NamedCallee(Error.Arguments.subject());
  if (!Error.Arguments.types().empty())
    return msg::ConstructorCallee(
        quoted(Error.Arguments.types().front(), Context));
  return msg::UnnamedCallee();
}

RewriteFinder::Result RewriteFinder::wrongSide() const {
  auto Refuse = [&](const BufferedDiagnostic &About) {
    return (About.Arguments.isAboutKernel()
                ? msg::KernelUsedOnDevice
                : msg::DeviceFunctionOnHost)(callee());
  };
  if (Error.Id == diag::err_ref_bad_target ||
      Error.Id == diag::err_ref_bad_target_global_initializer)
    return Rewrite{Refuse(Error)};
  for (const BufferedDiagnostic &Note : Notes)
    if (Note.Id == diag::note_ovl_candidate_bad_target)
      return Rewrite{.Found = Refuse(Note), .Declaration = &Note};
  return std::nullopt;
}

/// The memory that a value of this type refers to, or else lies in.
static Memory referredMemory(QualType Type) {
  return pointeeMemory(Type).value_or(memoryOf(Type));
}

static std::optional<Mismatch> compare(QualType From, QualType To) {
  bool AreComparable = To->isReferenceType()
                           ? !From->isPointerType()
                           : To->isPointerType() &&
                                 (From->isPointerType() || From->isArrayType());
  if (!AreComparable || referredMemory(From) == referredMemory(To))
    return std::nullopt;
  return Mismatch{referredMemory(From), referredMemory(To)};
}

static std::optional<Mismatch>
mismatchOfCandidate(const BufferedDiagnostic &Note) {
  if (Note.Id == diag::note_ovl_candidate_bad_addrspace) {
    const auto [From, To] = Note.Arguments.addressSpaces();
    return Mismatch{memoryOf(From), memoryOf(To)};
  }
  const SmallVector<QualType, 2> Types = Note.Arguments.types();
  if (Types.size() != 2)
    return std::nullopt;
  switch (Note.Id) {
  case diag::note_ovl_candidate_bad_conv:
    return compare(Types[0], Types[1]);
  case diag::note_ovl_candidate_deduced_mismatch:
    return compare(Types[1], Types[0]);
  case diag::note_ovl_candidate_underqualified:
    if (memoryOf(Types[0]) != memoryOf(Types[1]))
      return Mismatch{memoryOf(Types[0]), memoryOf(Types[1])};
    return std::nullopt;
  default:
    return std::nullopt;
  }
}

RewriteFinder::Result RewriteFinder::wrongMemoryInCall() const {
  std::optional<Mismatch> Last;
  uint64_t Furthest = 0;
  llvm::SmallSetVector<Memory, 4> Wanted;
  const BufferedDiagnostic *Candidate = nullptr;
  for (const BufferedDiagnostic &Note : Notes) {
    std::optional<Mismatch> Found = mismatchOfCandidate(Note);
    // A candidate that gets further than another is the one that was meant.
    const uint64_t Failed = Note.Arguments.failedArgument();
    if (!Found || Failed < Furthest)
      continue;
    if (std::exchange(Furthest, Failed) < Failed)
      Wanted.clear();
    Last = Found;
    Candidate = &Note;
    Wanted.insert(Found->To);
  }
  auto GetsFurther = [&](const BufferedDiagnostic &Note) {
    return Note.Id == diag::note_ovl_candidate_bad_conv &&
           !mismatchOfCandidate(Note) &&
           Note.Arguments.failedArgument() >= Furthest;
  };
  if (!Last || llvm::any_of(Notes, GetsFurther))
    return std::nullopt;

  FieldValue List = Wanted.front();
  for (Memory M : llvm::drop_begin(Wanted))
    List = msg::MemoryAlternatives(List, M == Wanted.back(), M);
  const Message Which =
      Furthest ? msg::NumberedArgument(Furthest) : msg::SomeArgument();
  return Rewrite{
      .Found = msg::ArgumentInWrongMemory(Which, callee(), Last->From, List),
      .Declaration = Wanted.size() == 1 ? Candidate : nullptr};
}

RewriteFinder::Result RewriteFinder::wrongMemory() const {
  SmallVector<QualType, 2> Types = Error.Arguments.types();
  if (Types.size() < 2)
    return std::nullopt;
  switch (Error.Id) {
  case diag::err_init_conversion_failed:
  case diag::err_typecheck_convert_incompatible:
  case diag::err_reference_bind_drops_quals:
  case diag::err_reference_bind_failed:
  case diag::err_lvalue_reference_bind_to_unrelated:
  case diag::err_reference_bind_temporary_addrspace:
    // These name the destination first.
    if (Error.Id == diag::err_init_conversion_failed ||
        Error.Id == diag::err_typecheck_convert_incompatible)
      std::swap(Types[0], Types[1]);
    else
      Types = {Types[1],
               Context.getLValueReferenceType(Types[0].getNonReferenceType())};
    break;
  case diag::err_typecheck_incompatible_address_space:
  case diag::err_bad_cxx_cast_addr_space_mismatch:
  case diag::err_bad_cxx_cast_generic:
  case diag::err_bad_cxx_cast_qualifiers_away:
  case diag::err_bad_static_cast_pointer_nonpointer:
    break;
  case diag::err_typecheck_op_on_nonoverlapping_address_space_pointers:
  case diag::err_typecheck_comparison_of_distinct_pointers:
  case diag::err_typecheck_cond_incompatible_operands:
  case diag::err_typecheck_sub_ptr_compatible:
    if (std::optional<Mismatch> Found = compare(Types[0], Types[1]))
      return Rewrite{msg::OperandsInTwoMemories(Found->From, Found->To)};
    return std::nullopt;
  default:
    return std::nullopt;
  }
  if (std::optional<Mismatch> Found = compare(Types[0], Types[1]))
    return Rewrite{msg::PointerConversion(Found->From, Found->To)};
  return std::nullopt;
}

RewriteFinder::Result RewriteFinder::missingOperator() const {
  bool IsAboutOperands = Error.Id == diag::err_typecheck_invalid_operands ||
                         Error.Id == diag::err_typecheck_unary_expr;
  auto IsFloating = [](QualType T) {
    return T->isRealFloatingType() || isBuiltinClass(T);
  };
  auto IsNumber = [&](QualType T) {
    return T->isArithmeticType() || IsFloating(T);
  };
  if (!IsAboutOperands || !isInDeviceCode() ||
      !llvm::any_of(Error.Arguments.types(), IsFloating) ||
      !llvm::all_of(Error.Arguments.types(), IsNumber))
    return std::nullopt;
  SmallVector<QualType, 2> Types = Error.Arguments.types();
  QualType Type = *llvm::find_if(Types, IsFloating);
  return Rewrite{
      msg::TypeLacksOperator(quoted(Type.getUnqualifiedType(), Context))};
}

std::optional<Rewrite> ascc::findRewrite(const BufferedDiagnostic &Error,
                                         ArrayRef<BufferedDiagnostic> Notes,
                                         const FunctionDecl *Within,
                                         const NpuTarget &Target,
                                         const ASTContext &Context) {
  RewriteFinder Reader(Error, Notes, Within, Target, Context);
  for (auto Attempt :
       {&RewriteFinder::fixedWording, &RewriteFinder::missingName,
        &RewriteFinder::launchOfThreads, &RewriteFinder::wrongSide,
        &RewriteFinder::wrongMemoryInCall, &RewriteFinder::wrongMemory,
        &RewriteFinder::missingOperator})
    if (std::optional<Rewrite> Meaning = (Reader.*Attempt)())
      return Meaning;
  return findToolkitName(Error, Within);
}
