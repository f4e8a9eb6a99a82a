//===- CallSpace.cpp - Who may call whom ----------------------------------===//

#include "Rules.h"
#include "ascc/Api/ApiTable.h"
#include "clang/AST/DeclTemplate.h"

using namespace ascc;
using namespace clang;

/// The spaces that code in one space may call directly.
static unsigned calleesOf(const Body &In) {
  constexpr unsigned Common = bitOf(ExecutionSpace::Callee);
  constexpr unsigned Simt = Common | bitOf(ExecutionSpace::SimtCallee);
  constexpr unsigned Simd = Common | bitOf(ExecutionSpace::SimdCallee);
  constexpr unsigned Scalar = Common | bitOf(ExecutionSpace::AiCore);
  constexpr std::pair<ExecutionSpace, unsigned> Matrix[] = {
      {ExecutionSpace::Host, bitOf(ExecutionSpace::Host)},
      {ExecutionSpace::Kernel, Scalar},
      {ExecutionSpace::AiCore, Scalar},
      {ExecutionSpace::SimtVf, Simt},
      {ExecutionSpace::SimtCallee, Simt},
      {ExecutionSpace::SimdVf, Simd},
      {ExecutionSpace::SimdCallee, Simd},
      {ExecutionSpace::Callee, Common}};
  if (In.isDevice() && In.isPureSimt())
    return Scalar | Simt;
  for (auto [Caller, Callees] : Matrix)
    if (Caller == In.Runs)
      return Callees;
  return 0;
}

bool ascc::isAvailableEverywhere(const FunctionDecl &F) {
  // Clang declares a built-in anew for pointers in an address space.
  if (F.getIdentifier() && F.getName().starts_with("__builtin_"))
    return true;
  if (!F.getIdentifier() || (!isFromSystem(F) && !F.isImplicit()))
    return F.getOverloadedOperator() == OO_New &&
           F.isReservedGlobalPlacementOperator();
  StringRef Name = F.getName();
  if (llvm::is_contained({"abs", "labs", "llabs"}, Name) && !isApi(F))
    return F.getReturnType()->isIntegerType();
  return Name.starts_with("__ascc_") || Name.starts_with("__atomic_") ||
         Name == "printf" || Name == "__assert_fail";
}

/// asc_vf_call has to be given the kind of function that its arguments are for.
static void checkStart(const FunctionUse &Use, const AnnotateAttr &Starts,
                       const Body &In) {
  const TemplateArgument &Argument =
      Use.Callee.getTemplateSpecializationArgs()->get(0);
  if (Argument.getKind() != TemplateArgument::Declaration)
    return In.report({Use.Where, msg::VfCallWithoutFunction()});
  const auto &Function = *cast<FunctionDecl>(Argument.getAsDecl());
  ExecutionSpace Has = spaceOf(Function);
  ExecutionSpace Wanted = textArgument(Starts) == "simt_vf"
                              ? ExecutionSpace::SimtVf
                              : ExecutionSpace::SimdVf;
  if (Has == Wanted)
    return;
  const auto &Row = Has == ExecutionSpace::SimtVf ? msg::VfCallWithoutThreads
                    : Has == ExecutionSpace::SimdVf
                        ? msg::VfCallWithThreads
                        : msg::VfCallOfOtherFunction;
  In.report(
      Use.finding(Row(msg::FunctionInSpace(describe(Has), quoted(Function))))
          .note(Function.getLocation(),
                msg::DeclarationOfName(quoted(Function))));
}

/// Whether device code calls the C library, for some of whose functions the
/// device has its own of the same name.
static bool callsCLibrary(const FunctionDecl &Callee, const Body &In) {
  return In.isDevice() && spaceOf(Callee) == ExecutionSpace::Host &&
         isFromSystem(Callee) && Callee.isExternC();
}

static bool hasSimtVersion(const FunctionDecl &Callee, const Body &In) {
  if (!callsCLibrary(Callee, In) ||
      !(calleesOf(In) & bitOf(ExecutionSpace::SimtCallee)))
    return false;
  const Api *Namesake = findApi(Callee.getName(), ApiUnit::Simt);
  return Namesake && Namesake->Unit == ApiUnit::Simt;
}

static Message hintFor(const FunctionDecl &Callee, const Body &In) {
  if (hasSimtVersion(Callee, In))
    return msg::IncludeDeviceVersion("simt_api/math_functions.h");
  if (callsCLibrary(Callee, In) && Callee.getName() == "clock")
    return msg::IncludeDeviceVersion("utils/debug/asc_time.h");
  switch (spaceOf(Callee)) {
  case ExecutionSpace::SimtVf:
  case ExecutionSpace::SimdVf:
    return msg::OnlyVfCallStarts();
  case ExecutionSpace::Kernel:
    return msg::OnlyHostLaunches();
  case ExecutionSpace::SimtCallee:
    return msg::OnlyThreadsCall();
  case ExecutionSpace::Host:
    return msg::NotOnDevice();
  default:
    return In.isDevice() ? msg::NotForThisCaller() : Message();
  }
}

void ascc::checkCallSpace(const FunctionUse &Use, const Body &In) {
  const FunctionDecl &Callee = Use.Callee;
  ExecutionSpace Runs = spaceOf(Callee);
  if (Runs == ExecutionSpace::Shared || isAvailableEverywhere(Callee))
    return;
  if ((bitOf(Runs) | declaredSpaces(Callee)) & calleesOf(In) &&
      Runs != ExecutionSpace::Kernel && Runs != ExecutionSpace::SimtVf &&
      Runs != ExecutionSpace::SimdVf) {
    if (const AnnotateAttr *Starts = findKeyword(Callee, "starts"))
      checkStart(Use, *Starts, In);
    return;
  }

  // The vendor's examples start these without asc_vf_call.
  if (Runs == ExecutionSpace::SimdVf && Use.Call &&
      calleesOf(In) & bitOf(ExecutionSpace::AiCore))
    return;
  // The vendor's own vector functions call such helpers.
  if (Runs == ExecutionSpace::AiCore && In.isDevice() && Callee.isConstexpr())
    return;
  // In a function for both sides, Sema always picks the host's overload.
  if (hasSimtVersion(Callee, In) &&
      spaceOf(*In.Function) == ExecutionSpace::Shared)
    return;

  // The scalar unit has atomics that are named as those of threads.
  if (Runs == ExecutionSpace::SimtCallee && isApi(Callee) &&
      Callee.getIdentifier() && calleesOf(In) & bitOf(ExecutionSpace::AiCore))
    if (const Api *Own = findApi(Callee.getName()); Own && !Own->IsModelled)
      return In.report(Use.finding(msg::ScalarAtomicNotModelled()));

  SourceFinding F(Use.Where,
                  msg::CalleeOnWrongSide(
                      In.name(), Use.Call != nullptr,
                      msg::FunctionInSpace(describe(Runs), quoted(Callee)),
                      hintFor(Callee, In)));

  if (!isFromSystem(Callee))
    F.Notes.push_back(
        {Callee.getLocation(), msg::DeclarationOfName(quoted(Callee))});
  In.report(std::move(F));
}

void ascc::checkBuiltinVariable(const DeclRefExpr &Use, const Body &In) {
  const ValueDecl &Variable = *Use.getDecl();
  unsigned Spaces = Variable.hasAttrs() ? declaredSpaces(Variable) : 0;
  if (!Spaces || (Spaces & calleesOf(In)) || !isFromSystem(Variable))
    return;
  const auto &Row = Spaces == bitOf(ExecutionSpace::Callee)
                        ? msg::DeviceVariableOnHost
                        : msg::ThreadVariableOutsideSimt;
  In.report({Use.getLocation(), Row(In.name(), quoted(Variable)),
             Use.getSourceRange()});
}
