//===- Conversions.cpp - From Clang's checks of conversions to marks ------===//

#include "ascc/DeviceIR/DeviceModule.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace ascc;
using namespace llvm;

namespace {
/// What Clang hands the handler about a type.
struct TypeDescriptor {
  bool IsSigned;
  unsigned Bits;
};
enum HandlerData : unsigned { Location, FromType, ToType, Kind, FieldBits };
} // namespace

static TypeDescriptor readType(const Constant &Data, HandlerData Which) {
  const auto *Type = cast<GlobalVariable>(Data.getAggregateElement(Which));
  const uint64_t Info =
      cast<ConstantInt>(Type->getInitializer()->getAggregateElement(1))
          ->getZExtValue();
  return {(Info & 1) != 0, 1U << (Info >> 1)};
}

/// '~' sets the bits that the promotion of its operand has added.
static bool isComplement(Value *V) {
  using namespace PatternMatch;
  return match(V, m_Not(m_Value())) ||
         match(V, m_c_BitwiseLogic(m_Not(m_Value()), m_Value()));
}

static void mark(CallInst &Handler, Instruction &Before) {
  const Constant &Data =
      *cast<GlobalVariable>(Handler.getArgOperand(0))->getInitializer();
  const TypeDescriptor From = readType(Data, FromType),
                       To = readType(Data, ToType);
  Value *Source = Handler.getArgOperand(1);
  if (auto *Widened = dyn_cast<Instruction>(Source);
      Widened && Widened->getParent() == Handler.getParent())
    Source = Widened->getOperand(0);
  const uint64_t OfField =
      cast<ConstantInt>(Data.getAggregateElement(FieldBits))->getZExtValue();
  const uint64_t Bits = OfField ? OfField : To.Bits;
  if (!Source->getType()->isIntegerTy(From.Bits) || Bits >= From.Bits ||
      isa<Constant>(Source) || isComplement(Source))
    return;
  IRBuilder<> B(&Before);
  B.SetCurrentDebugLocation(Handler.getDebugLoc());
  const FunctionCallee Mark = Handler.getModule()->getOrInsertFunction(
      ConversionMark, B.getVoidTy(), B.getInt64Ty(), B.getInt64Ty(),
      B.getInt1Ty());
  B.CreateCall(Mark, {B.CreateIntCast(Source, B.getInt64Ty(), From.IsSigned),
                      B.getInt64(Bits), B.getInt1(To.IsSigned)});
}

static void removeCheck(CallInst &Handler) {
  BasicBlock *Fails = Handler.getParent(), *Next = Fails->getSingleSuccessor();
  BasicBlock *Tests = Fails->getSinglePredecessor();
  Instruction *Branch = Tests->getTerminator();
  if (Handler.getDebugLoc())
    mark(Handler, *Branch);
  Value *Condition = Branch->getOperand(0);
  ReplaceInstWithInst(Branch, BranchInst::Create(Next));
  DeleteDeadBlock(Fails);
  RecursivelyDeleteTriviallyDeadInstructions(Condition);
  MergeBlockIntoPredecessor(Next);
}

void ascc::markConversions(Module &M) {
  constexpr StringRef Attribute = "ascc.conversions";
  bool AreOurs = false;
  for (Function &F : M) {
    AreOurs |= F.hasFnAttribute(Attribute);
    F.removeFnAttr(Attribute);
  }
  Function *Handler = M.getFunction("__ubsan_handle_implicit_conversion");
  if (!Handler || !AreOurs)
    return;
  // Each check has a record, which names its file and its types.
  SmallSetVector<GlobalVariable *, 16> Named;
  for (User *U : make_early_inc_range(Handler->users())) {
    auto *Call = cast<CallInst>(U);
    auto *Record = cast<GlobalVariable>(Call->getArgOperand(0));
    const Constant &Data = *Record->getInitializer();
    for (Constant *Part :
         {Data.getAggregateElement(Location)->getAggregateElement(0U),
          Data.getAggregateElement(FromType), Data.getAggregateElement(ToType)})
      if (auto *G = dyn_cast<GlobalVariable>(Part))
        Named.insert(G);
    removeCheck(*Call);
    Record->eraseFromParent();
  }
  Handler->eraseFromParent();
  for (GlobalVariable *G : Named) {
    G->removeDeadConstantUsers();
    if (G->use_empty())
      G->eraseFromParent();
  }
}
