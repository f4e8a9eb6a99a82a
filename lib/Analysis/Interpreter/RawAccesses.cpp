//===- RawAccesses.cpp - What a kernel's own loads and stores touch -------===//
//
// A load or store through a __ubuf__ pointer is work of the scalar pipe, or of
// the vector pipe if it lies in a vector function.
//
//===----------------------------------------------------------------------===//

#include "Interpreter.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace ascc;
using namespace ascc::analysis;
using llvm::Function;

void Interpreter::checkRawAccess(const Step &S, Term Address, State &Own) {
  const llvm::Instruction &I = *S.From;
  // The API has no line information, and announces its own accesses.
  if (!I.getDebugLoc() || !hasMemory(From.Kind, Memory::UB) ||
      Target.has(abi::PureSimt) || mixesTags(Address) ||
      TensorElements.contains({Address.Unknown, Address.Constant}))
    return;
  bool Writes = llvm::isa<llvm::StoreInst>(I);
  const CallSite *At =
      Places.ofCall(I, Top->Chain, Writes ? "a store" : "a load");
  auto Bytes = int64_t(Code.sizes().getTypeStoreSize(getLoadStoreType(&I)));
  auto Alignment = std::min<int64_t>(int64_t(getLoadStoreAlignment(&I).value()),
                                     Bytes & -Bytes);
  Domain.enter(Own);
  Domain.IsInOpenLoop = OpenLoops || Thread;
  Found.arrive(Own, *At);

  // That is how the scalar unit talks to threads that are still running.
  HasSeenThreads |= Thread.has_value();
  const bool IsMeantToRace = !Thread && HasSeenThreads && I.isVolatile();

  Instruction<Term> Access;
  Access.Does = Opcode::Scalar;
  const Site *VectorCall = Thread ? Thread->Call : Own.VectorCall;
  Access.On = VectorCall ? Pipe::V : Pipe::S;
  // A missing flag belongs in front of the whole function.
  Access.Where = VectorCall ? VectorCall : At;
  // A test against an unknown count is what keeps a thread inside its array.
  llvm::SaveAndRestore Checks(Domain.ChecksOperands,
                              !Thread ||
                                  Assumptions.size() == Thread->Assumptions);
  auto Check = [&](State &On) {
    Instruction<Term> Checked = Access;

    if (On.Machine.checkerAt(At).add(
            Checked, {Place(Memory::UB), ElementType::U8, Address, Term(Bytes)},
            {roleOfAccess(Writes), Shape<Term>::contiguous(Term(Bytes)),
             Alignment}) &&
        !IsMeantToRace)
      On.Machine.pipes().issue(Checked);
    return Term();
  };
  if (Own.VectorDepth)
    runInVectorCode(Own, [&] { runChecked(Own, Check); });
  else
    runChecked(Own, Check);
}

Access<Term> Interpreter::elementAt(const Step &S, Term Address, bool IsInUB,
                                    const State &Own) const {
  const Buffers<StaticCore> &OnChip = Own.Machine.buffers();
  Access<Term> Element;
  Element.Where = IsInUB ? Memory::UB : Memory::GM;
  Element.RegionId = IsInUB ? OnChip.idOf(Address) : 0;
  Element.Address = IsInUB ? OnChip.offsetOf(Address) : Address;
  Element.Bytes = Shape<Term>::contiguous(
      Term(int64_t(Code.sizes().getTypeStoreSize(getLoadStoreType(S.From)))));
  return Element;
}

std::optional<Term> Interpreter::loadThreadVariable(llvm::StringRef Name,
                                                    int64_t Offset) const {
  if (!Thread || Offset % 4 != 0 || Offset > 8)
    return std::nullopt;
  if (Name == "__ascc_threadIdx")
    return Thread->Index[Offset / 4];
  if (Name == "__ascc_blockDim")
    return Thread->Counts[Offset / 4];
  return std::nullopt;
}

/// The first thread is sure to run, and the last reaches furthest. A thread
/// that takes long or goes many ways is left to the run-time checks.
void Interpreter::followThreads(const Function &Callee, const Step &S,
                                const CallSite &At, std::array<Term, 3> Counts,
                                States &All) {
  auto Last = Counts;
  for (Term &Index : Last)
    Index = Index.isConstant() && Index.Constant > 0 ? Index - Term(1) : Term();
  for (const std::array<Term, 3> &Index : {std::array<Term, 3>(), Last}) {
    States Trial;
    for (const std::unique_ptr<State> &Own : All) {
      State &Copy = *Trial.emplace_back(std::make_unique<State>(*Own));
      for (const Source &Argument : S.Operands.take_front(Callee.arg_size()))
        Copy.Registers.push_back(read(Argument, *Own));
    }
    llvm::SaveAndRestore InThread(Thread,
                                  {{&At, Index, Counts, Assumptions.size()}});
    llvm::SaveAndRestore InCall(Top->Chain, &At);
    llvm::SaveAndRestore Steps(Limits.Steps, Budget::ThreadSteps);
    llvm::SaveAndRestore Dropped(HasDroppedPaths, false);
    call(Callee, &S, Trial);
    Exhausted.reset();
    if (!Trial.empty() && !HasDroppedPaths && Trial.size() <= All.size() + 1 &&
        llvm::none_of(Trial, [](auto &Own) { return Own->HasLostOrder; }))
      All = std::move(Trial);
  }
}
