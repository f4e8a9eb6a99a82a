//===- KernelType.cpp - Synchronisation that a kernel's type lacks --------===//

#include "LiveCode.h"
#include "ascc/Findings/Finding.h"
#include "ascc/Language/Variants.h"
#include <map>

using namespace ascc;
using namespace clang;

namespace {

struct KernelType {
  std::string Name;
  int64_t CubeCores, VectorCores;
  /// Whether the hardware that passes flags between cores is started.
  bool HasScheduler;
  SourceLocation Where;
};

/// A call of a function that is marked ASCC_BETWEEN_CORES.
struct Synchronisation {
  const CallExpr &Call;
  int64_t Mode;
  bool IsBarrier;
};

} // namespace

/// Kind is a KernelMetaType.
static std::optional<KernelType> typeOf(uint64_t Kind, SourceLocation Where) {
  static constexpr StringRef Names[] = {"AIV_ONLY",    "AIC_ONLY",
                                        "MIX_AIV_1_0", "MIX_AIC_1_0",
                                        "MIX_AIC_1_1", "MIX_AIC_1_2"};
  if (Kind >= std::size(Names))
    return std::nullopt;
  const abi::KeyedCores &Cores = abi::CoresOfKind[Kind];
  return KernelType{concat("KERNEL_TYPE_", Names[Kind]), Cores.CubeCores,
                    Cores.VectorCores, Names[Kind].starts_with("MIX"), Where};
}

static std::optional<KernelType> typeByKeyword(const FunctionDecl &Kernel) {
  // The manual gives these two no scheduler, but the vendor's examples use it.
  if (findKeyword(Kernel, "vector"))
    return KernelType{"__vector__", 0, 1, true, Kernel.getLocation()};
  if (findKeyword(Kernel, "cube"))
    return KernelType{"__cube__", 1, 0, true, Kernel.getLocation()};
  const AnnotateAttr *Mix = findKeyword(Kernel, "mix");
  if (!Mix)
    return std::nullopt;
  auto Count = [&](unsigned Index) {
    return integerArgument(*Mix, Index, Kernel.getASTContext()).value_or(0);
  };
  return KernelType{concat("__mix__(", Count(0), ", ", Count(1), ")"), Count(0),
                    Count(1), true, Kernel.getLocation()};
}

/// The two numbers of a keyword on the function that S calls.
static std::optional<std::pair<int64_t, int64_t>>
markOf(const Stmt &S, StringRef Keyword, const ASTContext &Context) {
  const auto *Call = dyn_cast<CallExpr>(&S);
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  const AnnotateAttr *Mark = Callee ? findKeyword(*Callee, Keyword) : nullptr;
  if (!Mark)
    return std::nullopt;
  return std::pair(integerArgument(*Mark, 0, Context).value_or(0),
                   integerArgument(*Mark, 1, Context).value_or(0));
}

/// What the kernel would have to be, if it is not.
static StringRef neededFor(const Synchronisation &Use, const KernelType &Type) {
  const bool IsMixed = Type.CubeCores && Type.VectorCores;
  if (Use.Mode == 4 && Type.VectorCores != 2)
    return "KERNEL_TYPE_MIX_AIC_1_2 or __mix__(1, 2)";
  if ((Use.Mode == 1 || Use.Mode == 2) && !IsMixed &&
      (!Use.IsBarrier || Type.VectorCores))
    return "cores of both kinds, as in __mix__(1, 2)";
  if (Type.HasScheduler)
    return "";
  return Type.VectorCores ? "KERNEL_TYPE_MIX_AIV_1_0"
                          : "KERNEL_TYPE_MIX_AIC_1_0";
}

static void checkType(const Synchronisation &Use, const KernelType &Type,
                      const Body &In) {
  StringRef Needed = neededFor(Use, Type);
  if (Needed.empty())
    return;
  std::string What = quoted(*Use.Call.getDirectCallee());
  if (Use.Mode != 0)
    What += Use.IsBarrier ? " with <false>" : concat(" in mode ", Use.Mode);
  In.report(SourceFinding{Rule::KernelType, Use.Call.getExprLoc(),
                          concat(What, " does not work in a kernel of type ",
                                 Type.Name, "; it needs ", Needed)}
                .asWarning()
                .note(Type.Where, "the kernel's type is declared here"));
}

static void checkFlagId(const Synchronisation &Use, SourceLocation Barrier,
                        const Body &In) {
  if (Use.IsBarrier || Use.Mode == 4 || Barrier.isInvalid())
    return;
  const Expr &Id = *Use.Call.getArg(Use.Call.getNumArgs() - 1);
  Expr::EvalResult Known;
  if (Id.isValueDependent() || !Id.EvaluateAsInt(Known, In.Context))
    return;
  if (int64_t Number = Known.Val.getInt().getExtValue();
      Number >= 11 && Number <= 14)
    In.report(SourceFinding{Rule::FlagPairing, Use.Call.getExprLoc(),
                            concat("flag ", Number,
                                   " between cores is among 11 to 14, which "
                                   "SyncAll uses")}
                  .asWarning()
                  .note(Barrier, "SyncAll is called here"));
}

static void checkVariant(const Body &Kernel, std::optional<int64_t> Key,
                         const std::optional<KernelType> &Type) {
  auto ForEachUse = [&](auto Visit) {
    forEachLiveStatement(Kernel, Key, [&](const Stmt &S, const Body &In) {
      if (auto Mark = markOf(S, "between_cores", In.Context))
        Visit({cast<CallExpr>(S), Mark->first, Mark->second != 0}, In);
    });
  };
  SourceLocation Barrier;
  ForEachUse([&](const Synchronisation &Use, const Body &In) {
    if (Use.IsBarrier)
      Barrier = Use.Call.getExprLoc();
    if (Type)
      checkType(Use, *Type, In);
  });
  ForEachUse([&](const Synchronisation &Use, const Body &In) {
    checkFlagId(Use, Barrier, In);
  });
}

void ascc::checkKernelType(const Body &Kernel, std::optional<uint64_t> Selected,
                           std::optional<CoreKind> Only) {
  const FunctionDecl &F = *Kernel.Function;
  std::map<int64_t, std::optional<KernelType>> Declared;
  bool Synchronises = false;
  forEachLiveStatement(Kernel, std::nullopt, [&](const Stmt &S, const Body &) {
    Synchronises |= markOf(S, "between_cores", Kernel.Context).has_value();
    if (auto Mark = markOf(S, "task_type", Kernel.Context))
      Declared.emplace(Mark->first, typeOf(Mark->second, S.getBeginLoc()));
  });
  if (Selected)
    Declared[abi::AnyKey] = typeOf(*Selected, F.getLocation());
  if (std::optional<KernelType> Own = typeByKeyword(F))
    Declared = {{abi::AnyKey, Own}};
  if (!Synchronises)
    return;

  auto Check = [&](std::optional<int64_t> Key) {
    const std::optional<KernelType> &Type =
        Declared[Key && Declared.count(*Key) ? *Key : abi::AnyKey];
    if (!Type || !Only ||
        (Only == CoreKind::Cube ? Type->CubeCores : Type->VectorCores))
      checkVariant(Kernel, Key, Type);
  };
  const std::vector<int64_t> Keys = tilingKeysOf(F);
  llvm::for_each(Keys, Check);
  // A file that tests TILING_KEY_VAR does not say which key this parse is for.
  if (Keys.empty() && Declared.size() == Declared.count(abi::AnyKey))
    Check(std::nullopt);
}
