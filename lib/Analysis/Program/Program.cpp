//===- Program.cpp - IR, decoded for the interpreter ----------------------===//

#include "Program.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/StringSaver.h"

using namespace ascc;
using namespace ascc::analysis;
using namespace llvm;

unsigned Program::bitsOf(Type &T) const {
  if (T.isPointerTy())
    return 64;
  uint64_t Bits = T.getPrimitiveSizeInBits().getKnownMinValue();
  return Bits <= 64 ? Bits : 0;
}

const char *Program::nameOf(const Function &F) {
  const char *&Name = Names[&F];
  if (!Name)
    Name = StringSaver(Arena).save(sourceNameOf(F)).data();
  return Name;
}

void Program::layOut(ArrayRef<GlobalVariable *> Variables,
                     ArrayRef<int64_t> Addresses) {
  for (const Function *F : Placed.takeVector())
    Decoded.erase(F);
  OnChip.clear();
  for (auto [G, Address] : zip(Variables, Addresses))
    OnChip[G] = Address;
}

std::pair<const GlobalValue *, int64_t> Program::globalAt(Term Address) const {
  auto Index = uint64_t(Address.Constant - GlobalBase) >> 32;
  if (Index >= Globals.size())
    return {};
  return {Globals[Index], Address.Constant & UINT32_MAX};
}

Term Program::valueOf(const Constant &C) {
  unsigned Bits = bitsOf(*C.getType());
  if (const auto *Integer = dyn_cast<ConstantInt>(&C);
      Integer && Bits && C.getType()->isIntegerTy())
    return Term(canonical(Integer->getSExtValue(), Bits));
  if (const auto *Real = dyn_cast<ConstantFP>(&C);
      Real && Bits && C.getType()->isFloatingPointTy())
    return Term(Real->getValue().bitcastToAPInt().getSExtValue());
  if (Bits && C.isNullValue())
    return {};
  if (const auto *Alias = dyn_cast<GlobalAlias>(&C))
    return valueOf(*Alias->getAliasee());
  if (const auto *G = dyn_cast<GlobalValue>(&C)) {
    if (isOnChip(memoryOf(*G->getType()))) {
      if (Decoding)
        Placed.insert(Decoding);
      return OnChip.contains(G) ? Term(OnChip[G]) : Terms.fresh();
    }
    auto [Entry, IsNew] = GlobalIndex.try_emplace(G, Globals.size());
    if (IsNew)
      Globals.push_back(G);
    return Term(GlobalBase + (Entry->second << 32));
  }

  if (const auto *Element = dyn_cast<GEPOperator>(&C)) {
    APInt Offset(64, 0);
    if (Element->accumulateConstantOffset(sizes(), Offset))
      return valueOf(*cast<Constant>(C.getOperand(0))) +
             Term(Offset.getSExtValue());
  } else if (const auto *Expression = dyn_cast<ConstantExpr>(&C);
             Expression && Bits) {
    Term First = valueOf(*Expression->getOperand(0));
    bool DropsTag = Expression->getOpcode() == Instruction::PtrToInt &&
                    isOnChip(memoryOf(*Expression->getOperand(0)->getType()));
    if (Expression->isCast() && First.isConstant())
      return Term(canonical(
          First.Constant,
          DropsTag ? std::min<unsigned>(Bits, abi::RegionShift) : Bits));
    if (Expression->getOpcode() == Instruction::Add)
      return First + valueOf(*Expression->getOperand(1));
    if (Expression->getOpcode() == Instruction::Sub)
      return First - valueOf(*Expression->getOperand(1));
  } else if (C.getType()->isAggregateType()) {
    SmallVector<Term, 4> Fields;
    for (unsigned I = 0; const Constant *Field = C.getAggregateElement(I); ++I)
      Fields.push_back(valueOf(*Field));
    return Terms.tuple(Fields);
  }
  return Terms.fresh();
}

class Program::Decoder {
public:
  Decoder(Program &P, const Function &F) : P(P), F(F) {}
  FunctionCode run();

private:
  struct Home {
    Source Where;
    /// How many uses are still to be decoded; negative if it outlives its
    /// block.
    int Uses = -1;
  };

  /// A value that is another plus a constant, and so needs no step.
  struct Alias {
    const Value *Of;
    int64_t Offset = 0;
  };

  void findUnchangedParameters();
  void placeValues();
  void findDeadLocals();
  bool foldAddress(const Instruction &I);
  Source sourceOf(const Value &V);
  Source blockOf(const BasicBlock *B) const {
    return {Source::Constant, Term(Indices.lookup(B))};
  }
  void decodeOperands(const Instruction &I, SmallVectorImpl<Source> &Operands);
  Block decode(const BasicBlock &B);

  Program &P;
  const Function &F;
  FunctionCode Result;
  DenseMap<const BasicBlock *, unsigned> Indices;
  DenseMap<const Value *, Home> Homes;
  DenseMap<const Value *, Alias> Aliases;
  SmallVector<unsigned, 8> FreeRegisters;
};

/// CodeGen stores each parameter in a local. Most are only loaded again, and
/// can stay in their registers.
void Program::Decoder::findUnchangedParameters() {
  for (const Argument &A : F.args()) {
    const auto *Store =
        A.hasOneUse() ? dyn_cast<StoreInst>(A.user_back()) : nullptr;
    const Value *Local = Store ? Store->getPointerOperand() : nullptr;
    auto KeepsIt = [&](const User *U) {
      const auto *Load = dyn_cast<LoadInst>(U);
      return U == Store ||
             (Load && Load->isSimple() && Load->getType() == A.getType());
    };
    if (!isa_and_nonnull<AllocaInst>(Local) || !P.bitsOf(*A.getType()) ||
        !Store->getParent()->isEntryBlock() || !all_of(Local->users(), KeepsIt))
      continue;
    for (const User *U : Local->users())
      Aliases[U] = {&A};
    for (Block &B : Result.Blocks)
      B.Live.push_back(A.getArgNo());
  }
}

/// Gives locals their offsets, and registers to the values that cross blocks.
void Program::Decoder::placeValues() {
  uint64_t Bytes = 0;
  for (const Argument &A : F.args())
    Homes[&A].Where = Source::inRegister(Result.NumRegisters++);
  for (const BasicBlock &B : F)
    Indices.try_emplace(&B, Indices.size());
  Result.Blocks.resize(Indices.size());
  findUnchangedParameters();

  for (const BasicBlock &B : F) {
    unsigned Index = Indices[&B];
    for (const Instruction &I : B) {
      if (const auto *Local = dyn_cast<AllocaInst>(&I);
          Local && Local->isStaticAlloca()) {
        Bytes = std::min<uint64_t>(alignTo(Bytes, Local->getAlign()),
                                   MaxStackBytes);
        Result.Locals.push_back(Bytes);
        Homes[&I].Where = {Source::Local, Term(int64_t(Bytes))};
        Bytes += *Local->getAllocationSize(P.sizes());
        continue;
      }
      ++Result.Blocks[Index].NumInstructions;
      if (Aliases.contains(&I) ||
          (!I.isUsedOutsideOfBlock(&B) && !isa<PHINode>(I) &&
           none_of(I.users(), IsaPred<PHINode>)))
        continue;
      Homes[&I].Where = Source::inRegister(Result.NumRegisters);
      unsigned LastUse = Index;
      for (const User *U : I.users())
        LastUse = std::max(LastUse, Indices[cast<Instruction>(U)->getParent()]);
      for (unsigned Later = Index + !isa<PHINode>(I); Later <= LastUse; ++Later)
        Result.Blocks[Later].Live.push_back(Result.NumRegisters);
      ++Result.NumRegisters;
    }
    for (const BasicBlock *Next : successors(&B))
      if (Indices[Next] <= Index)
        Result.Blocks[Indices[Next]].LoopEnd = Index;
  }
  Result.FrameBytes = std::min<uint64_t>(Bytes, MaxStackBytes);
}

/// Paths that differ in these would have to join them at every later merge.
void Program::Decoder::findDeadLocals() {
  std::vector<std::optional<unsigned>> Headers(Result.Blocks.size());
  for (auto [Index, B] : enumerate(Result.Blocks))
    for (size_t Inside = Index; B.LoopEnd && Inside <= *B.LoopEnd; ++Inside)
      Headers[Inside] = Headers[Index].value_or(Index);

  for (const Instruction &I : F.getEntryBlock()) {
    const auto *Local = dyn_cast<AllocaInst>(&I);
    if (!Local || !Local->isStaticAlloca())
      continue;
    unsigned First = UINT_MAX, Last = 0;
    bool Escapes = false;
    for (const User *U : Local->users()) {
      const unsigned Index = Indices[cast<Instruction>(U)->getParent()];
      First = std::min(First, Index);
      Last = std::max(Last, Index);
      Escapes |= getLoadStorePointerOperand(U) != Local;
    }
    const uint64_t Offset = Homes[Local].Where.Value.Constant;
    const uint64_t Bytes = *Local->getAllocationSize(P.sizes());
    if (const std::optional<unsigned> Header = Headers[Last];
        Header && (!Escapes || First >= *Header) &&
        Offset + Bytes <= Result.FrameBytes)
      Result.Blocks[*Header].DeadBehindLoop.push_back(
          {uint32_t(Offset), uint32_t(Bytes)});
  }
}

/// Returns false unless the instruction is an address at a constant offset.
bool Program::Decoder::foldAddress(const Instruction &I) {
  const auto *Element = dyn_cast<GetElementPtrInst>(&I);
  APInt Offset(64, 0);
  if (!Element || !Element->accumulateConstantOffset(P.sizes(), Offset))
    return false;
  Alias Own{Element->getPointerOperand()};
  Own = Aliases.lookup_or(Own.Of, Own);
  Own.Offset = wrappingSum(Own.Offset, Offset.getSExtValue());
  Aliases[&I] = Own;
  // Each use of the address now keeps the register of its base.
  if (auto Base = Homes.find(Own.Of);
      Base != Homes.end() && Base->second.Uses > 0)
    Base->second.Uses += int(I.getNumUses()) - 1;
  return true;
}

Source Program::Decoder::sourceOf(const Value &V) {
  if (auto Known = Aliases.find(&V); Known != Aliases.end()) {
    Source Where = sourceOf(*Known->second.Of);
    Where.Value = Where.Value + Term(Known->second.Offset);
    return Where;
  }
  if (const auto *C = dyn_cast<Constant>(&V))
    return {Source::Constant, P.valueOf(*C)};
  auto Found = Homes.find(&V);
  if (Found == Homes.end())
    return {};
  Source Where = Found->second.Where;
  if (--Found->second.Uses == 0) {
    FreeRegisters.push_back(Where.Number);
    Homes.erase(Found);
  }
  return Where;
}

void Program::Decoder::decodeOperands(const Instruction &I,
                                      SmallVectorImpl<Source> &Operands) {
  auto Literal = [](int64_t Value) {
    return Source{Source::Constant, Term(Value)};
  };
  if (const auto *Element = dyn_cast<GetElementPtrInst>(&I)) {
    Operands.append({sourceOf(*I.getOperand(0)), Literal(0)});
    for (auto Index = gep_type_begin(Element); Index != gep_type_end(Element);
         ++Index) {
      Source Own = sourceOf(*Index.getOperand());
      if (StructType *Fields = Index.getStructTypeOrNull())
        Operands[1].Value.Constant +=
            P.sizes().getStructLayout(Fields)->getElementOffset(
                Own.Value.Constant);
      else
        Operands.append(
            {Own,
             Literal(int64_t(Index.getSequentialElementStride(P.sizes())))});
    }
  } else if (const auto *Branch = dyn_cast<BranchInst>(&I)) {
    Operands.push_back(Branch->isConditional()
                           ? sourceOf(*Branch->getCondition())
                           : Literal(1));
    for (unsigned N = 0; N < Branch->getNumSuccessors(); ++N)
      Operands.push_back(blockOf(Branch->getSuccessor(N)));
  } else if (const auto *Phi = dyn_cast<PHINode>(&I)) {
    for (auto [Incoming, From] : zip(Phi->incoming_values(), Phi->blocks()))
      Operands.append({sourceOf(*Incoming), blockOf(From)});
  } else if (const auto *Switch = dyn_cast<SwitchInst>(&I)) {
    Operands.append(
        {sourceOf(*Switch->getCondition()), blockOf(Switch->getDefaultDest())});
    for (auto Case : Switch->cases())
      Operands.append(
          {sourceOf(*Case.getCaseValue()), blockOf(Case.getCaseSuccessor())});
  } else {
    for (const Value *Operand : I.operand_values())
      if (!isa<BasicBlock>(Operand))
        Operands.push_back(sourceOf(*Operand));
  }
}

Block Program::Decoder::decode(const BasicBlock &B) {
  SmallVector<Step, 32> Steps;
  for (const Instruction &I : B) {
    auto Known = Homes.find(&I);
    if (Known == Homes.end() ? Aliases.contains(&I) || foldAddress(I)
                             : Known->second.Where.Is == Source::Local)
      continue;
    Step S{&I,
           I.getOpcode(),
           Known == Homes.end() ? -1 : int(Known->second.Where.Number),
           0,
           {}};
    SmallVector<Source, 8> Operands;
    decodeOperands(I, Operands);
    if (S.Result < 0 && !I.use_empty()) {
      S.Result = int(FreeRegisters.empty() ? Result.NumRegisters++
                                           : FreeRegisters.pop_back_val());
      Homes[&I] = {Source::inRegister(S.Result), int(I.getNumUses())};
    }
    if (I.getNumOperands())
      S.Bits = P.bitsOf(
          *(isa<LoadInst>(I) ? I.getType() : I.getOperand(0)->getType()));
    S.Operands = ArrayRef(Operands).copy(P.Arena);
    Steps.push_back(S);
    // Nothing throws on the device, so an invoke is a call and a jump.
    if (const auto *Invoke = dyn_cast<InvokeInst>(&I)) {
      Steps.back().Opcode = Instruction::Call;
      Source Jump[] = {{Source::Constant, Term(1)},
                       blockOf(Invoke->getNormalDest())};
      Steps.push_back(
          {&I, Instruction::Br, -1, 1, ArrayRef(Jump).copy(P.Arena)});
    }
  }
  Block Decoded = std::move(Result.Blocks[Indices[&B]]);
  Decoded.Steps = ArrayRef(Steps).copy(P.Arena);
  return Decoded;
}

FunctionCode Program::Decoder::run() {
  Result.IsVectorFunction = isVectorFunction(F);
  placeValues();
  findDeadLocals();
  for (const BasicBlock &B : F)
    Result.Blocks[Indices[&B]] = decode(B);
  return std::move(Result);
}

const FunctionCode &Program::codeOf(const Function &F) {
  std::unique_ptr<FunctionCode> &Known = Decoded[&F];
  if (!Known) {
    Decoding = &F;
    Known = std::make_unique<FunctionCode>(Decoder(*this, F).run());
    Decoding = nullptr;
  }
  return *Known;
}
