//===- CallSpace.cpp - Who may call whom ----------------------------------===//

#include "ascc/Language/Rules/Rules.h"
#include "ascc/Machine/ApiTable.h"
#include "clang/AST/DeclTemplate.h"

using namespace ascc;
using namespace clang;

/// The spaces that code in one space may call directly.
static unsigned calleesOf(const Body &In) {
  constexpr unsigned Common = bitOf(Space::Callee);
  constexpr unsigned Simt = Common | bitOf(Space::SimtCallee);
  constexpr unsigned Simd = Common | bitOf(Space::SimdCallee);
  constexpr unsigned Scalar = Common | bitOf(Space::AiCore);
  constexpr std::pair<Space, unsigned> Matrix[] = {
      {Space::Host, bitOf(Space::Host)}, {Space::Kernel, Scalar},
      {Space::AiCore, Scalar},           {Space::SimtVf, Simt},
      {Space::SimtCallee, Simt},         {Space::SimdVf, Simd},
      {Space::SimdCallee, Simd},         {Space::Callee, Common}};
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
    return In.report(
        {Rule::CallSpace, Use.Where, "asc_vf_call has to be given a function"});
  const auto &Function = *cast<FunctionDecl>(Argument.getAsDecl());
  Space Has = spaceOf(Function);
  Space Wanted =
      textArgument(Starts) == "simt_vf" ? Space::SimtVf : Space::SimdVf;
  if (Has == Wanted)
    return;
  std::string Why = Has == Space::SimtVf
                        ? " needs its number of threads as the first argument"
                    : Has == Space::SimdVf
                        ? " takes no number of threads"
                        : " is neither __simt_vf__ nor __simd_vf__";
  In.report(SourceFinding{Rule::CallSpace, Use.Where,
                          concat("asc_vf_call starts ", describe(Has), " ",
                                 quoted(Function), ", which", Why)}
                .note(Function.getLocation(),
                      concat(quoted(Function), " is declared here")));
}

void ascc::checkCallSpace(const FunctionUse &Use, const Body &In) {
  const FunctionDecl &Callee = Use.Callee;
  Space Runs = spaceOf(Callee);
  if (Runs == Space::Shared || isAvailableEverywhere(Callee))
    return;
  if ((bitOf(Runs) | declaredSpaces(Callee)) & calleesOf(In) &&
      Runs != Space::Kernel && Runs != Space::SimtVf && Runs != Space::SimdVf) {
    if (const AnnotateAttr *Starts = findKeyword(Callee, "starts"))
      checkStart(Use, *Starts, In);
    return;
  }

  // The vendor's own vector functions call such helpers.
  if (Runs == Space::AiCore && In.isDevice() && Callee.isConstexpr())
    return;
  // The device has functions of its own that are named as the C library's.
  bool IsOfLibrary = Runs == Space::Host && isFromSystem(Callee) &&
                     Callee.isExternC() && In.isDevice();
  bool HasSimtTwin = IsOfLibrary && calleesOf(In) & bitOf(Space::SimtCallee) &&
                     findApi(ApiScope::Simt, Callee.getName());
  // In a function for both sides, Sema always picks the host's overload.
  if (HasSimtTwin && spaceOf(*In.Function) == Space::Shared)
    return;

  // The scalar unit has atomics that are named as those of threads.
  if (Runs == Space::SimtCallee && isApi(Callee) && Callee.getIdentifier() &&
      calleesOf(In) & bitOf(Space::AiCore))
    if (std::optional<ApiInfo> Own =
            findApi(ApiScope::Library, Callee.getName());
        Own && !Own->IsModelled)
      return In.report({Rule::NotModelled, Use.Where,
                        concat(quoted(Callee), " outside SIMT code is not "
                                               "modelled by ascc yet")});

  std::string Message = concat(In.name(), Use.Call ? " calls " : " uses ",
                               describe(Runs), " ", quoted(Callee));
  if (Runs == Space::SimtVf || Runs == Space::SimdVf)
    Message += ", which only asc_vf_call can start";
  else if (Runs == Space::Kernel)
    Message += ", which only host code can launch";
  else if (Runs == Space::SimtCallee)
    Message += ", which only SIMT threads can call: those of a __simt_vf__ "
               "function, or with --enable-simt those of a kernel";
  else if (HasSimtTwin)
    Message += "; include \"simt_api/math_functions.h\" for the device's";
  else if (IsOfLibrary && Callee.getName() == "clock")
    Message += "; include \"utils/debug/asc_time.h\" for the device's";
  else if (Runs == Space::Host)
    Message += ", which does not exist on the device";
  else if (In.isDevice())
    Message += ", which its kind of function cannot call";
  SourceFinding F{Rule::CallSpace, Use.Where, Message};
  // The manual forbids this call, but the vendor's own programs make it.
  if (Runs == Space::SimdVf && Use.Call && calleesOf(In) & bitOf(Space::AiCore))
    F.Level = Severity::Warning;
  if (!isFromSystem(Callee))
    F.Notes.push_back(
        {Callee.getLocation(), concat(quoted(Callee), " is declared here")});
  In.report(std::move(F));
}

void ascc::checkBuiltinVariable(const DeclRefExpr &Use, const Body &In) {
  const ValueDecl &Variable = *Use.getDecl();
  unsigned Spaces = Variable.hasAttrs() ? declaredSpaces(Variable) : 0;
  if (!Spaces || (Spaces & calleesOf(In)) || !isFromSystem(Variable))
    return;
  In.report(
      {Rule::CallSpace, Use.getLocation(),
       concat(In.name(), " uses ", quoted(Variable), ", which exists only in ",
              Spaces == bitOf(Space::Callee)
                  ? "device code"
                  : "__simt_vf__ and __simt_callee__ functions, or with "
                    "--enable-simt in all device code"),
       Use.getSourceRange()});
}
