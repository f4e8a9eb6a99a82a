//===- Interpreter.cpp - Calls and branches -------------------------------===//

#include "Interpreter.h"
#include "Program/Arithmetic.h"
#include "ascc/DeviceIR/DeviceModule.h"
#include "llvm/IR/Instructions.h"

using namespace ascc;
using namespace ascc::analysis;
using llvm::ArrayRef;
using llvm::Function;
using IR = llvm::Instruction;

Interpreter::Interpreter(const NpuTarget &Target, Program &Code, Algebra &Terms,
                         Sites &Places, const Layout &Variables,
                         const Start &From, Budget Limits, bool IsSurvey)
    : Waits(Terms), Domain(Target, Terms, Found), Target(Target), Code(Code),
      Terms(Terms), Places(Places), Variables(Variables), From(From),
      Limits(Limits) {
  Domain.IsSurvey = IsSurvey;
}

std::optional<int64_t> Start::constantIn(size_t Argument, size_t Offset,
                                         unsigned Bytes) const {
  if (Argument >= Arguments.size() || Bytes > 8 ||
      Offset + Bytes > Arguments[Argument].size())
    return std::nullopt;
  uint64_t Value = 0;
  for (size_t At = Offset + Bytes; At-- > Offset;) {
    if (!Arguments[Argument][At])
      return std::nullopt;
    Value = Value << 8 | *Arguments[Argument][At];
  }
  return canonical(int64_t(Value), 8 * Bytes);
}

std::optional<std::string> Interpreter::run() {
  States All;
  State &First = *All.emplace_back(std::make_unique<State>(
      Core<StaticCore>(Domain, Target, From.Kind, Variables)));
  Domain.ReadsTiling |= From.TakesTiling;
  // A helper starts in the middle of whatever its caller is doing.
  First.HasLostOrder = !From.IsKernel;
  if (!From.IsKernel)
    First.Machine.forgetMask();
  for (const llvm::Argument &A : From.Entry->args()) {
    Term Home = addressOfArgument(A.getArgNo());
    if (bytesPassedAt(A))
      First.Registers.push_back(Home);
    else if (A.getType()->isIntegerTy(1) &&
             From.Arguments[A.getArgNo()].empty())
      First.Registers.push_back(Terms.input(Home, 1, false, Range{0, 1}));
    else
      First.Registers.push_back(isOnChip(memoryOf(*A.getType()))
                                    ? Terms.fresh()
                                    : load(Home, *A.getType(), First));
  }

  First.Assumed.takeForGranted(
      Assumptions,
      Terms.isNonNegative(query(abi::Query::BlockCount) -
                          query(abi::Query::BlockIndex) - Term(1)));
  AsksForBlockIndex = false;

  call(*From.Entry, nullptr, All);
  for (std::unique_ptr<State> &Own : All) {
    Domain.enter(*Own);
    Found.arrive(*Own, *From.Declared);
    Waits.noteEnd(*Own, isSurvey());
    Own->Machine.finish();
    Found.finish(*Own);
  }
  Found.IsComplete = !Exhausted;
  Found.ReadsTiling = Domain.ReadsTiling;
  Found.HasKeyedTiling =
      Domain.ReadsTiling && (From.TilingKey || From.IsKeyBuiltIn);
  return Exhausted;
}

/// The arguments are the last registers of each path, and go with the call.
void Interpreter::call(const Function &Callee, const Step *At, States &All) {
  const FunctionCode &Runs = Code.codeOf(Callee);
  Frame Own{&Runs,
            Top,
            unsigned(All.front()->Registers.size() - Callee.arg_size()),
            Top ? Top->EndByte : 0,
            0,
            Top ? Top->Depth + 1 : 0,
            Top ? Top->Chain : nullptr,
            Top ? Top->ApiCall : nullptr,
            Top ? Top->Serial : 0};
  if (At && At->From->getDebugLoc()) {
    const CallSite *Here =
        Places.ofCall(*At->From, Own.Chain, Code.nameOf(Callee));
    Own.Serial = ++ApiCalls;
    Own.ApiCall = Callee.getSubprogram() ? nullptr : Here;
    Own.Chain = Callee.getSubprogram() ? Here : Own.Chain;
  }

  uint64_t End = Own.FirstByte + Runs.FrameBytes;
  for (const llvm::Argument &A : Callee.args()) {
    if (!A.hasByValAttr())
      continue;
    End = llvm::alignTo(End, 8);
    auto Bytes = int64_t(Code.sizes().getTypeAllocSize(A.getParamByValType()));
    for (std::unique_ptr<State> &S : All) {
      Term &Pointer = S->Registers[Own.FirstRegister + A.getArgNo()];
      copyMemory(Term(StackBase + int64_t(End)), Pointer, Term(Bytes), *S);
      Pointer = Term(StackBase + int64_t(End));
    }
    End += Bytes;
  }
  if (Own.Depth > Budget::CallDepth)
    Exhausted = concat("its calls nest more than ", Budget::CallDepth, " deep");
  else if (End >= uint64_t(MaxStackBytes))
    Exhausted = "its local variables are too large";
  Own.EndByte = llvm::alignTo(End, Stack::PageBytes);
  for (std::unique_ptr<State> &S : All)
    S->Registers.resize(Own.FirstRegister + Runs.NumRegisters);

  Top = &Own;
  States Returned;
  if (!Exhausted)
    runBlock(Runs.Blocks.front(), All, Returned);
  while (!Own.Waiting.empty() && !Exhausted) {
    auto Next = Own.Waiting.extract(Own.Waiting.begin());
    enterBlock(Next.key().second, Next.mapped());
    if (!Next.mapped().empty())
      runBlock(Runs.Blocks[Own.Current], Next.mapped(), Returned);
  }
  while (!Own.Loops.empty())
    leaveLoop();
  Top = Own.Caller;

  All = Exhausted ? States() : std::move(Returned);
  for (std::unique_ptr<State> &S : All) {
    Term Result = S->Registers.back();
    S->Registers.resize(Own.FirstRegister);
    S->Private.truncate(Own.FirstByte);
    if (At)
      write(*At, *S, Result);
  }
}

void Interpreter::jump(unsigned To, std::unique_ptr<State> Own) {
  const Block &Next = Top->Runs->Blocks[To];
  // No flag that was set earlier can order the accesses that are still to come.
  if (!std::exchange(Next.IsVisited, true) && isSurvey() && From.IsKernel &&
      !Top->ApiCall && std::exchange(Own->HasLostOrder, false))
    Own->Machine.pipes().forgetFlags();
  llvm::SmallVector<Term, 2> Incoming;
  ArrayRef<Step> Phis =
      Next.Steps.take_while([](const Step &S) { return S.Opcode == IR::PHI; });
  for (const Step &Phi : Phis) {
    size_t Pair = 0;
    while (Phi.Operands[Pair + 1].Value.Constant != Top->Current)
      Pair += 2;
    Incoming.push_back(read(Phi.Operands[Pair], *Own));
  }
  for (auto [Phi, Value] : llvm::zip(Phis, Incoming))
    write(Phi, *Own, Value);

  for (Loop &L : Top->Loops) {
    L.WasLeft |= To > L.End;
    L.LastLeft = To > L.End ? L.Iterations : L.LastLeft;
    if (To > L.End)
      for (auto [Offset, Bytes] : Top->Runs->Blocks[L.Header].DeadBehindLoop)
        Own->Private.forget(Top->FirstByte + Offset, Bytes);
  }
  // The next iteration starts when the last path has finished this one.
  unsigned When = To <= Top->Current ? 2 * *Next.LoopEnd + 1 : 2 * To;
  Top->Waiting[{When, To}].push_back(std::move(Own));
}

void Interpreter::branch(const Step &S, std::unique_ptr<State> Own) {
  auto BlockAt = [&](size_t Index) {
    return unsigned(S.Operands[Index].Value.Constant);
  };
  auto IsNew = [&](unsigned To) { return !Top->Runs->Blocks[To].IsVisited; };
  Term Value = read(S.Operands[0], *Own);

  if (S.Opcode == IR::Switch) {
    Value = asUnsigned(Value, S.Bits, Terms);
    for (size_t Case = 2; Own && Case < S.Operands.size(); Case += 2) {
      Term Matches = Terms.isZero(
          Value - asUnsigned(S.Operands[Case].Value, S.Bits, Terms));
      std::unique_ptr<State> Rest =
          fork(Own, Matches, S.From,
               {{IsNew(BlockAt(Case + 1)), IsNew(BlockAt(1))}});
      if (Own)
        jump(BlockAt(Case + 1), std::move(Own));
      Own = std::move(Rest);
    }
    if (Own)
      jump(BlockAt(1), std::move(Own));
    return;
  }
  if (Value.isConstant())
    return jump(BlockAt(Value.Constant ? 1 : 2), std::move(Own));

  unsigned Targets[] = {BlockAt(1), BlockAt(2)};
  Loop *L = Top->Loops.empty() ? nullptr : &Top->Loops.back();
  auto Leaves = [&](unsigned Side) { return L && Targets[Side] > L->End; };
  if (L && L->IsInVectorCode && Leaves(0) != Leaves(1) &&
      !Own->Assumed.boundsOf(Value).isSingle()) {
    const unsigned Side = staysInVectorLoop(*L, *Own) ? Leaves(0) : Leaves(1);
    return jump(Targets[Side], std::move(Own));
  }
  std::unique_ptr<State> Sides[2] = {std::move(Own)};
  Sides[1] =
      fork(Sides[0], Value, S.From,
           {{IsNew(Targets[0]), IsNew(Targets[1])}, Leaves(0) != Leaves(1)});
  ++Forks;
  LastFork = Value;
  if (unsigned Exit = Leaves(1); Leaves(0) != Leaves(1) && Sides[0] &&
                                 Sides[1] && skipsLoop(*L, Value, *Sides[Exit]))
    Sides[Exit].reset();
  // The side that leaves goes first, so that the other can tell that one has.
  for (unsigned Side : {unsigned(Leaves(1)), unsigned(!Leaves(1))})
    if (Sides[Side] &&
        (Leaves(Side) || !Leaves(!Side) || mayStay(*L, Value, *Sides[Side])))
      jump(Targets[Side], std::move(Sides[Side]));
}

void Interpreter::runCall(const Step &S, States &All) {
  const auto &Call = *llvm::cast<llvm::CallBase>(S.From);
  const Function *Callee = Call.getCalledFunction();
  if (Callee && Callee->isIntrinsic())
    return runIntrinsic(S, All);
  // It leaves its work to the runtime, where the analysis has any.
  if (Callee && Callee->isDeclaration() && hasKeyword(*Callee, "lanes")) {
    for (std::unique_ptr<State> &Own : All)
      write(S, *Own, Term());
    return;
  }
  if (!Callee) {
    Term Pointer = read(S.Operands.back(), *All.front());
    if (Pointer.isConstant() && llvm::all_of(All, [&](auto &Own) {
          return read(S.Operands.back(), *Own) == Pointer;
        }))
      Callee = llvm::dyn_cast_or_null<Function>(Code.globalAt(Pointer).first);
  }

  if (!Callee || Callee->isDeclaration() ||
      Callee->getFunctionType() != Call.getFunctionType() ||
      Code.codeOf(*Callee).IsVectorFunction) {
    const CallSite *At =
        Call.getDebugLoc()
            ? Places.ofCall(Call, Top->Chain,
                            Callee ? Code.nameOf(*Callee) : nullptr)
            : Top->ApiCall;
    At = At ? At : From.Declared;
    if (Callee && isVectorFunction(*Callee))
      return runVectorFunction(*Callee, S, *At, All);
    if (Callee && runRuntimeCall(*Callee, S, *At, All))
      return;
    for (std::unique_ptr<State> &Own : All)
      runUnknownCall(S, At, !Callee || isDeviceFunction(*Callee), *Own);
    return;
  }

  for (std::unique_ptr<State> &Own : All)
    for (const Source &Argument : S.Operands.take_front(Callee->arg_size()))
      Own->Registers.push_back(read(Argument, *Own));
  size_t Before = All.size();
  call(*Callee, &S, All);
  if (All.size() > Before)
    reduce(All, llvm::to_vector(llvm::seq(Top->Runs->NumRegisters)));
}

void Interpreter::runBlock(const Block &B, States &All, States &Returned) {
  uint64_t Cost = uint64_t{B.NumInstructions} * All.size();
  Steps += Cost;
  // A thread has a budget of its own, and the kernel pays for it afterwards.
  if (Thread)
    Terms.Effort += Cost * Budget::EffortPerStep;
  else
    Cost += std::exchange(Terms.Effort, 0) / Budget::EffortPerStep;
  if (Cost > Limits.Steps) {
    Exhausted = concat("it takes more than ", Budget().Steps, " steps");
    return;
  }
  Limits.Steps -= Cost;

  for (const Step &S : B.Steps.drop_back()) {
    switch (S.Opcode) {
    case IR::Load:
    case IR::Store:
      if (!runLocalAccess(S, All))
        runLoadOrStore(S, All);
      break;
    case IR::GetElementPtr:
      runAddressArithmetic(S, All);
      break;
    case IR::Call:
      runCall(S, All);
      break;
    case IR::PHI:
      break;
    default:
      runArithmetic(S, All);
    }
    if (All.empty())
      return;
  }

  const Step &Last = B.Steps.back();
  for (std::unique_ptr<State> &Own : All) {
    if (Last.Opcode == IR::Br || Last.Opcode == IR::Switch) {
      branch(Last, std::move(Own));
    } else if (Last.Opcode == IR::Ret) {
      Own->Registers.push_back(
          Last.Operands.empty() ? Term() : read(Last.Operands[0], *Own));
      Returned.push_back(std::move(Own));
    }
    // Any other ends in a failed assertion, which the kernel does not expect.
  }
  All.clear();
}
