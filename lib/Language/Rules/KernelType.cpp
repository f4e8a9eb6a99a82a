//===- KernelType.cpp - Synchronisation that a kernel's type lacks --------===//

#include "LiveCode.h"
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
  FunctionUse Use;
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

static std::optional<Synchronisation>
asSynchronisation(const Stmt &S, const ASTContext &Context) {
  const auto Mark = markOf(S, "between_cores", Context);
  if (!Mark)
    return std::nullopt;
  const auto [Mode, IsBarrier] = *Mark;
  const auto &Call = cast<CallExpr>(S);
  return Synchronisation{{*Call.getDirectCallee(), Call.getExprLoc(), &Call},
                         Mode,
                         IsBarrier != 0};
}

/// What the kernel would have to be, if it is not.
static Message neededFor(const Synchronisation &Sync, const KernelType &Type) {
  const bool IsMixed = Type.CubeCores && Type.VectorCores;
  if (Sync.Mode == 4 && Type.VectorCores != 2)
    return msg::TypeWithTwoVectorCores();
  if ((Sync.Mode == 1 || Sync.Mode == 2) && !IsMixed &&
      (!Sync.IsBarrier || Type.VectorCores))
    return msg::TypeWithBothCores();
  return Type.HasScheduler ? Message()
                           : msg::TypeWithScheduler(Type.VectorCores != 0);
}

static void checkType(const Synchronisation &Sync, const KernelType &Type,
                      const Body &In) {
  const Message Needed = neededFor(Sync, Type);
  if (Needed.empty())
    return;
  Message Form;
  if (Sync.Mode != 0)
    Form =
        Sync.IsBarrier ? msg::BarrierOfAllCores() : msg::FlagInMode(Sync.Mode);
  In.report(Sync.Use.finding(msg::SyncNeedsKernelType(Form, Type.Name, Needed))
                .note(Type.Where, msg::DeclarationOfKernelType()));
}

static void checkFlagId(const Synchronisation &Sync, SourceLocation Barrier,
                        const Body &In) {
  constexpr int64_t FirstOfSyncAll = 11, LastOfSyncAll = 14;
  if (Sync.IsBarrier || Sync.Mode == 4)
    return;
  const Expr &Id = *Sync.Use.Call->getArg(Sync.Use.Call->getNumArgs() - 1);
  Expr::EvalResult Known;
  if (Id.isValueDependent() || !Id.EvaluateAsInt(Known, In.Context))
    return;
  if (int64_t Number = Known.Val.getInt().getExtValue();
      Number >= FirstOfSyncAll && Number <= LastOfSyncAll)
    In.report(Sync.Use
                  .finding(msg::FlagTakenBySyncAll(Number, FirstOfSyncAll,
                                                   LastOfSyncAll))
                  .note(Barrier, msg::CallOfSyncAll()));
}

static void checkVariant(const Body &Kernel, std::optional<int64_t> Key,
                         const std::optional<KernelType> &Type) {
  SourceLocation Barrier;
  forEachLiveStatement(Kernel, Key, [&](const Stmt &S, const Body &In) {
    const std::optional<Synchronisation> Sync =
        asSynchronisation(S, In.Context);
    if (Sync && Sync->IsBarrier)
      Barrier = Sync->Use.Where;
    if (Sync && Type)
      checkType(*Sync, *Type, In);
  });
  if (Barrier.isInvalid())
    return;
  forEachLiveStatement(Kernel, Key, [&](const Stmt &S, const Body &In) {
    if (const auto Sync = asSynchronisation(S, In.Context))
      checkFlagId(*Sync, Barrier, In);
  });
}

void ascc::checkKernelType(const Body &Kernel, std::optional<uint64_t> Selected,
                           std::optional<CoreKind> Only) {
  const FunctionDecl &F = *Kernel.Function;
  std::map<int64_t, std::optional<KernelType>> Declared;
  bool Synchronises = false;
  forEachLiveStatement(Kernel, std::nullopt, [&](const Stmt &S, const Body &) {
    Synchronises |= asSynchronisation(S, Kernel.Context).has_value();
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
