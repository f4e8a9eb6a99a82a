//===- Operations.cpp - Reading machine operations from a path ------------===//

#include "Interpreter.h"
#include "Program/Arithmetic.h"
#include "ascc/ABI/Communication.h"
#include "ascc/Findings/Messages/Places.h"
#include "ascc/Machine/LaunchLimits.h"
#include "ascc/Machine/OperationClass.h"
#include "ascc/Machine/Ops/All.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace ascc;
using namespace ascc::analysis;
using llvm::ArrayRef;
using llvm::Function;

namespace {

/// Initialises the fields of an operation in order, each from the next word,
/// and notes which of them have to be exact.
struct FieldReader {
  struct Field {
    FieldReader &Owner;
    size_t Index;

    operator Term() const { return Owner.Words[Index]; }
    operator const char *() const {
      llvm::StringRef Text;
      if (const llvm::GlobalValue *Global =
              Owner.Code.globalAt(Owner.Words[Index]).first)
        llvm::getConstantStringInfo(Global, Text);
      return Text.data();
    }
    template <typename T,
              std::enable_if_t<std::is_enum_v<T> || std::is_same_v<T, int64_t>,
                               int> = 0>
    operator T() const {
      Owner.Exact |= uint64_t{1} << Index;
      Owner.Places |= uint64_t{std::is_same_v<T, Place>} << Index;
      const int64_t Value = Owner.Words[Index].Constant;
      if constexpr (std::is_same_v<T, ElementType>)
        Owner.IsGarbled |= uint64_t(Value) >= std::size(AllElementTypes);
      else if constexpr (std::is_same_v<T, Place>)
        Owner.IsGarbled |= uint64_t(Value) > uint64_t(Place::None);
      return T(Value);
    }
  };

  template <typename Operation, size_t... Index>
  Operation read(std::index_sequence<Index...>) {
    IsGarbled = false;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-braces"
    return Operation{Field{*this, Index}...};
#pragma GCC diagnostic pop
  }

  Program &Code;
  ArrayRef<Term> Words;
  uint64_t Exact = 0, Places = 0;
  /// Whether an operand is no tensor, as one from past the end of an array.
  bool IsGarbled = false;
};

template <typename T, typename... Others>
constexpr bool IsOneOf = (std::is_same_v<T, Others> || ...);

} // namespace

void Interpreter::noteUsage(Memory M, Term End, const State &Own) {
  Range Bounds = Own.Assumed.boundsOf(End);
  Usage[size_t(M)] = std::max(Usage[size_t(M)], Bounds.Min);
  IsUsageOpen[size_t(M)] |= !Bounds.isSingle();
}

template <template <typename> class Operation>
void Interpreter::runOperation(const Step &S, const CallSite &At, States &All) {
  using Symbolic = Operation<Term>;
  using Concrete = Operation<int64_t>;
  constexpr size_t NumWords = sizeof(Concrete) / sizeof(int64_t);
  static_assert(NumWords <= 64, "FieldReader has a bit for each word");
  using enum OperationClass;
  constexpr OperationClass Class = ClassOf<Operation>;
  constexpr bool IsWait = Class == Wait || Class == WaitForCores;
  constexpr bool HearsOtherCores =
      Class == WorkWithCores || Class == WaitForCores;

  std::array<Term, NumWords> Words;
  FieldReader Reader{Code, Words};
  // Reading an operation once shows which of its words have to be exact.
  Reader.read<Symbolic>(std::make_index_sequence<NumWords>());
  auto Decode = [&](State &Own) {
    Term Address = read(S.Operands[0], Own);
    for (auto [Index, Word] : llvm::enumerate(Words)) {
      Word = loadWord(Address + Term(8 * int64_t(Index)), 8, nullptr, Own);
      // The API branches on the position of a tensor. If that is unknown, such
      // a branch is no sign that the tensor is there.
      Word = (Reader.Exact & ~Reader.Places) >> Index & 1
                 ? Own.Assumed.resolve(Word)
                 : Own.Assumed.choose(Word);
    }
    return Reader.read<Symbolic>(std::make_index_sequence<NumWords>());
  };
  auto FindSplit = [&](State &Own) {
    std::optional<Term> Condition;
    for (size_t Index = 0; Index < NumWords && !Condition; ++Index)
      Condition = findSplit(Words[Index], Reader.Exact >> Index & 1, Own);
    return Condition;
  };
  // Decoding is most of the work, and few operations need a fork.
  bool IsSplit = false;
  for (size_t Next = 0; Next < All.size(); ++Next) {
    Symbolic Op = Decode(*All[Next]);
    if (!IsSplit && FindSplit(*All[Next])) {
      States Rest(std::make_move_iterator(All.begin() + Next),
                  std::make_move_iterator(All.end()));
      splitOn(Rest, [&](State &Own) { return Decode(Own), FindSplit(Own); });
      if constexpr (IsOneOf<Concrete, abi::InitBuffer<int64_t>,
                            abi::InitQueue<int64_t>>)
        dropNegativeSizes(Rest, [&](State &Own) { return Decode(Own).Bytes; });
      All.truncate(Next);
      std::move(Rest.begin(), Rest.end(), std::back_inserter(All));
      IsSplit = true;
      Op = Decode(*All[Next]);
    }

    State &Own = *All[Next];
    if constexpr (std::is_same_v<Concrete, abi::InitQueue<int64_t>>)
      if (Term &Count = Words[offsetof(Concrete, Buffers) / sizeof(int64_t)];
          !Count.isConstant())
        Count = Term(Op.Buffers = standInForBuffers(Count, At, Own));
    Domain.enter(Own);
    Domain.IsInOpenLoop = OpenLoops != 0;

    const bool IsExact = llvm::all_of(llvm::enumerate(Words), [&](auto Word) {
      return !(Reader.Exact >> Word.index() & 1) || Word.value().isConstant();
    });
    const bool IsReadable =
        IsExact && !Reader.IsGarbled && llvm::none_of(Words, mixesTags);
    Term Result;
    if (!IsReadable) {
      if (!Own.HasLostOrder)
        LostAt.insert(&At);
      Domain.loseTrack("an operand");
    } else {
      // One call of the API may issue several operations, and counts once.
      if (std::exchange(Own.LastCall, Top->Serial) != Top->Serial ||
          !Top->ApiCall)
        Found.arrive(Own, At);
      else
        Found.stayAt(At);
      Result =
          runChecked(Own, [&](State &On) { return On.Machine.run(Op, &At); });
    }
    // A flag that the product lacks has a report of its own.
    if constexpr (std::is_same_v<Concrete, abi::WaitFlag<int64_t>>)
      Waits.observe(Op, IsExact && Target.hasFlag(Op.From, Op.To), At, Own);
    else
      Waits.observe(Op, IsExact, At, Own);
    if constexpr (std::is_same_v<Concrete, abi::Narrow<int64_t>>)
      Result = Op.Value;
    else if (Domain.IsResultUnknown ||
             std::is_same_v<Concrete, abi::ReadSpr<int64_t>>)
      Result = Terms.fresh();
    // Whichever buffer a queue hands out, it starts on a block.
    if constexpr (std::is_same_v<Concrete, abi::UseQueue<int64_t>>)
      if (Domain.IsResultUnknown && (Op.Action == abi::QueueAction::Allocate ||
                                     Op.Action == abi::QueueAction::Dequeue))
        Result = Result * Term(BlockBytes);
    write(S, Own, Result);

    // In a survey, the set that a wait lacks may be that of an iteration that
    // was left out.
    if (Own.Machine.pipes().isStalled() && (isSurvey() || Own.HasLostOrder)) {
      loseOrder(Own);
      Own.Machine.pipes().forgetFlags();
    }
    if (HearsOtherCores || !IsReadable || Own.Machine.pipes().isStalled())
      Own.Elements.clear();
    if constexpr (IsWait)
      Domain.retireAccesses();
    else if constexpr (Class != Bookkeeping)
      Own.noteWork();
    if constexpr (IsOneOf<Concrete, abi::SetFlag<int64_t>,
                          abi::WaitFlag<int64_t>>) {
      if (Flag F{Op.From, Op.To, Op.Id};
          !llvm::is_contained(Domain.UsedFlags, F))
        Domain.UsedFlags.push_back(F);
    } else if constexpr (std::is_same_v<Concrete, abi::ScalarAccess<int64_t>>) {
      TensorElements.insert(
          {Op.Element.Address.Unknown, Op.Element.Address.Constant});
    } else if constexpr (std::is_same_v<Concrete, abi::ViewBuffer<int64_t>>) {
      // Reported or not, each use of the result would be a report of its own.
      Own.IsStopped |= IsReadable && Op.Buffer.Where == Place::None;
    } else if constexpr (std::is_same_v<Concrete, abi::PlaceTensor<int64_t>>) {
      noteUsage(Target.memoryOf(Op.Where), Op.Offset + Op.Bytes, Own);
    } else if constexpr (IsOneOf<Concrete, abi::InitBuffer<int64_t>,
                                 abi::InitQueue<int64_t>>) {
      for (size_t M = 0; M < NumMemories; ++M)
        noteUsage(Memory(M), Own.Machine.buffers().top(Memory(M)), Own);
    }
    Domain.ReadsTiling |= std::is_same_v<Concrete, abi::ReadTiling<int64_t>>;
    UsesTPipe |= std::is_same_v<Concrete, abi::ManagePipe<int64_t>>;
  }
  ++Operations;
  endStopped(All);
}

Term Interpreter::query(abi::Query What) {
  auto Input = [&](Range Bounds) {
    return Terms.input(addressOfQuery(What), 8, false, Bounds);
  };
  switch (What) {
  case abi::Query::BlockIndex:
    AsksForBlockIndex = true;
    return Input(From.BlockIndex);
  case abi::Query::BlockCount:
    return Input(From.BlockCount);
  case abi::Query::SubBlockIndex:
    return Input({0, From.SubBlocks - 1});
  case abi::Query::SubBlockCount:
    return From.IsKernel ? Term(From.SubBlocks) : Input({1, From.SubBlocks});
  case abi::Query::TilingKey:
    return From.TilingKey ? Term(*From.TilingKey) : Input({0, INT64_MAX});
  case abi::Query::UBSize:
    return Target.Chip->has(Feature::Simt)
               ? Input({Target.simtCapacity(), Target.capacity(Memory::UB)})
               : Term(Target.capacity(Memory::UB));
  case abi::Query::StackBase:
    return Input({0, INT64_MAX});
  default:
    return Input({0, Target.Chip->VectorCores - 1});
  }
}

bool Interpreter::runRuntimeCall(const Function &Callee, const Step &S,
                                 const CallSite &At, States &All) {
  llvm::StringRef Name = Callee.getName();
#define OPERATION(Type, Symbol, Unit, Class)                                   \
  if (Name == #Symbol) {                                                       \
    runOperation<abi::Type>(S, At, All);                                       \
    return true;                                                               \
  }
#include "ascc/ABI/Operations.def"

  if (runRegisterCall(Name, S, At, All))
    return true;
  if (Name == StopSymbol) {
    for (const std::unique_ptr<State> &Own : std::exchange(All, {})) {
      // The code that is missing is no way to do nothing.
      Own->noteWork();
      Found.cut(*Own);
    }
    return true;
  }
  for (std::unique_ptr<State> &Own : All) {
    if (Name == abi::CommunicationSymbol)
      Own->Elements.clear();
    if (Name == "__ascc_query")
      write(S, *Own, query(abi::Query(read(S.Operands[0], *Own).Constant)));
    else if (Name == "__ascc_configure_threads")
      Own->Threads = {read(S.Operands[0], *Own), read(S.Operands[1], *Own),
                      read(S.Operands[2], *Own)};
    else if (Name.starts_with("__ascc_") && S.Result >= 0)
      write(S, *Own, Terms.fresh());
  }
  return Name.starts_with("__ascc_");
}

void Interpreter::runVectorFunction(const Function &Callee, const Step &S,
                                    const CallSite &At, States &All) {
  auto CountOf = [](const State &Own) {
    return Own.Threads[0] * Own.Threads[1] * Own.Threads[2];
  };
  int64_t Bound = threadBoundOf(Callee, Target);
  if (Bound)
    splitOn(All, [&](State &Own) {
      return findSplit(CountOf(Own), /*NeedsExact=*/false, Own);
    });
  for (std::unique_ptr<State> &Own : All) {
    Domain.enter(*Own);
    Found.arrive(*Own, At);
    Range Threads =
        Domain.unbiased(*Own).boundsOf(Own->Assumed.choose(CountOf(*Own)));
    if (Bound && (Threads.Max < 1 || Threads.Min > Bound)) {
      const char *Name = Code.nameOf(Callee);
      Domain.report(
          Finding{&At, *checkThreadCount(Name, {Threads.Min, 1, 1}, Bound)}
              .note(Places.ofDeclaration(Callee, Name),
                    msg::DeclaredHere(true, Name)));
    }
    Own->Machine.callVectorFunction(&At);
    Own->Elements.clear();
  }
  std::array<Term, 3> Counts = All.front()->Threads;
  const bool IsInSight =
      !Thread && !Callee.isDeclaration() && hasMemory(From.Kind, Memory::UB);
  if (IsInSight && Bound &&
      llvm::all_of(All, [&](auto &Own) { return Own->Threads == Counts; })) {
    followThreads(Callee, S, At, Counts, All);
  } else if (IsInSight && !Bound && enterVectorCode(At, All)) {
    for (std::unique_ptr<State> &Own : All)
      for (const Source &Argument : S.Operands.take_front(Callee.arg_size()))
        Own->Registers.push_back(read(Argument, *Own));
    const llvm::SaveAndRestore InCall(Top->Chain, &At);
    call(Callee, &S, All);
    leaveVectorCode(All);
  }
  ++Operations;
  HasVectorFunctions = true;
}

void Interpreter::runUnknownCall(const Step &S, const CallSite *At,
                                 bool MayUseMachine, State &Own) {
  const auto &Call = *llvm::cast<llvm::CallBase>(S.From);
  for (auto [Operand, Argument] : llvm::zip(S.Operands, Call.args()))
    if (Argument->getType()->isPointerTy() && !Call.onlyReadsMemory())
      clobber(read(Operand, Own), Own);
  write(S, Own, Terms.fresh(rangeOfWidth(Code.bitsOf(*Call.getType()))));
  if (!MayUseMachine)
    return;
  if (!Own.HasLostOrder)
    LostAt.insert(At);
  Waits.noteUnknownCall();
  loseOrder(Own);
  Own.Elements.clear();
}
