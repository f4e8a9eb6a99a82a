//===- Interpreter.h - Running a kernel on unknown inputs -------*- C++ -*-===//
//
// The interpreter follows calls instead of inlining them, which flattens a
// kernel without building its flat copy. It runs all paths side by side, block
// by block in source order. Where paths meet, those that the machine cannot
// tell apart become one, so the work grows with the kernel and not with the
// number of its paths.
//
// The first run is exact: some input takes each of its paths, but it follows
// only the first iterations of a loop of unknown length. If it has left
// anything out, a second run, the survey, goes through each such loop with
// counters that stand for any iteration.
//
//===----------------------------------------------------------------------===//

#ifndef ASCC_LIB_ANALYSIS_INTERPRETER_INTERPRETER_H
#define ASCC_LIB_ANALYSIS_INTERPRETER_INTERPRETER_H

#include "Checks/Findings.h"
#include "Checks/Handovers.h"
#include "Program/Program.h"
#include "ascc/Analysis/Analysis.h"
#include "llvm/ADT/BitVector.h"
#include <map>

namespace ascc::analysis {

/// The limits of one run; docs/analysis.md states them.
struct Budget {
  uint64_t Steps = 10'000'000;
  /// Once a file has taken so many in all, a pass gets a tenth of those.
  static constexpr uint64_t StepsOfFile = 30'000'000;
  /// How much of Algebra::Effort costs a step, and what it takes to copy a
  /// path and to compare two.
  static constexpr uint64_t EffortPerStep = 32;
  static constexpr uint64_t CopyEffort = 400, CompareEffort = 8;
  static constexpr unsigned CallDepth = 200;
  /// How many different paths are kept at one place.
  size_t Paths = 8;
  /// A loop counts as one of unknown length once it has taken so many steps.
  /// It then gets its general iteration only in those of the loops around it,
  /// or else each level of a nest would double the steps.
  uint64_t LoopSteps = UINT64_MAX;
  /// How often a loop of unknown length is followed, by how many enclose it.
  static constexpr unsigned OpenIterations[] = {4, 3, 2};
  /// The same, once a run has taken so many steps.
  static constexpr unsigned HurriedIterations[] = {2, 1, 1};
  static constexpr uint64_t LeisurelySteps = 300'000;
  /// After this many iterations with no machine operation, a loop is skipped.
  static constexpr unsigned IdleIterations = 1024;
  /// How far a thread of a vector function is followed.
  static constexpr uint64_t ThreadSteps = 5000;
  /// How far the loops of one __simd_vf__ function or scope are followed, and
  /// after how many steps in all of them only new ones are.
  static constexpr uint64_t VectorSteps = 60'000, AllVectorSteps = 300'000;
  /// A loop counts as one of unknown length once a path has so many.
  static constexpr size_t Assumptions = 128;

  /// For the survey of a kernel that has used up the usual budget.
  static Budget brief() { return {.Paths = 2, .LoopSteps = 5000}; }
};

/// One start of a kernel, or of a device function that no kernel here calls.
struct Start {
  const llvm::Function *Entry;
  const CallSite *Declared;
  CoreKind Kind;
  bool IsKernel;
  /// For one that is passed in memory, what it points to.
  std::vector<KnownBytes> Arguments;
  Range BlockIndex, BlockCount;
  int64_t SubBlocks;
  std::optional<int64_t> TilingKey;
  /// Whether the file is compiled for one key, so that no test of it is left.
  bool IsKeyBuiltIn = false;
  /// Whether tiling data comes as an argument.
  bool TakesTiling = false;

  std::optional<int64_t> constantIn(size_t Argument, size_t Offset,
                                    unsigned Bytes) const;
};

class Interpreter {
public:
  Interpreter(const NpuTarget &Target, Program &Code, Algebra &Terms,
              Sites &Places, const Layout &Variables, const Start &From,
              Budget Limits, bool IsSurvey);

  /// Returns why it could not finish, if so.
  std::optional<std::string> run();
  uint64_t stepsLeft() const { return Limits.Steps; }

  Findings Found;
  Handovers Waits;
  StaticCore Domain;
  /// The most of each memory that a path has taken, and whether all were known.
  std::array<int64_t, NumMemories> Usage = {};
  std::array<bool, NumMemories> IsUsageOpen = {};
  bool AsksForBlockIndex = false;
  bool UsesTPipe = false;
  bool HasDroppedPaths = false, HasVectorFunctions = false;
  /// The calls after which the order of operations was unknown.
  llvm::SetVector<const CallSite *> LostAt;

  static constexpr int64_t ArgumentSpacing = int64_t{1} << 32;
  /// Where an input that comes in a register pretends to be.
  static Term addressOfArgument(unsigned Index) {
    return Term(ArgumentBase + Index * ArgumentSpacing);
  }
  static Term addressOfQuery(abi::Query What) {
    return Term(ArgumentBase - 8 * (int64_t(What) + 1));
  }

private:
  /// When a block runs, and its index.
  using Turn = std::pair<unsigned, unsigned>;

  struct Loop {
    unsigned Header, End;
    unsigned Iterations = 0;
    /// Those in which an unknown decided whether it goes on.
    unsigned OpenIterations = 0, LastOpen = 0;
    bool WasLeft = false, WasSkipped = false;
    uint64_t OperationsBefore = 0, StepsBefore = 0;
    /// The stack of an earlier iteration, to tell what the loop changes.
    std::optional<Stack> Earlier = std::nullopt;
    /// The last iteration that a path has left, and the forks before this one.
    unsigned LastLeft = 0;
    uint64_t ForksBefore = 0;

    /// In a survey: the paths that entered it, how many paths waited at each
    /// block then, and the iteration that stands for any.
    States Entered = {};
    std::map<Turn, size_t> Waited = {};
    std::optional<unsigned> General = std::nullopt;
    /// The most that a path has untaken when that iteration starts.
    Tally Untaken = {};
    /// In vector code: the one iteration that is followed of unknown many.
    bool IsInVectorCode = false;
    unsigned Guessed = 0;
  };

  /// An active call. All paths are in the same calls.
  struct Frame {
    const FunctionCode *Runs;
    Frame *Caller;
    unsigned FirstRegister;
    uint32_t FirstByte, EndByte;
    unsigned Depth;
    /// The call of the user's function that this is or lies in.
    const CallSite *Chain;
    /// The call from the user's code into the API that this lies in, if any.
    const CallSite *ApiCall;
    /// Tells one run of that call from the next.
    uint64_t Serial;
    /// The paths that wait at a block.
    std::map<Turn, States> Waiting = {};
    llvm::SmallVector<Loop, 2> Loops = {};
    unsigned Current = 0;
  };

  /// The thread of a vector function that is being followed.
  struct VectorThread {
    const CallSite *Call;
    std::array<Term, 3> Index, Counts;
    /// How many had been made when it started.
    size_t Assumptions;
  };

  // Interpreter.cpp: control flow.
  void call(const llvm::Function &Callee, const Step *At, States &All);
  void runBlock(const Block &B, States &All, States &Returned);
  void branch(const Step &S, std::unique_ptr<State> Own);
  void jump(unsigned To, std::unique_ptr<State> Own);
  void runCall(const Step &S, States &All);

  // Loops.cpp: how far a loop is followed.
  void enterBlock(unsigned Index, States &All);
  void leaveLoop();
  bool mayStay(Loop &L, Term Condition, State &Own);
  void skipAhead(Loop &L, State &Own);
  bool isCostly(const Loop &L) const {
    return !L.IsInVectorCode && Steps - L.StepsBefore > Limits.LoopSteps;
  }
  bool isInGeneralIterations(const Loop &Inner) const;
  void generalise(Loop &L, States &All);
  void noteStore(uint32_t Offset, uint32_t Bytes) {
    if (StoredByLoop.empty())
      return;
    if (llvm::BitVector &Stored = StoredByLoop.back(); Offset < Stored.size())
      Stored.set(Offset, std::min<uint32_t>(Offset + Bytes, Stored.size()));
  }

  // Forks.cpp: making more paths, and fewer.
  struct ForkKind {
    /// Which sides lead to code that no path has reached.
    std::array<bool, 2> Unvisited = {};
    bool IsLoopTest = false;
  };
  /// Leaves in Own the path on which Condition is 1, and returns that on which
  /// it is 0. Either may be null.
  std::unique_ptr<State> fork(std::unique_ptr<State> &Own, Term Condition,
                              const llvm::Instruction *Branch, ForkKind Kind);
  /// Forks until Wanted gives no more terms that a fork would make simpler.
  void splitOn(States &All,
               llvm::function_ref<std::optional<Term>(State &)> Wanted);
  std::optional<Term> findSplit(Term Value, bool NeedsExact, const State &Own);
  void reduce(States &All, llvm::ArrayRef<unsigned> Live);
  void mergeAlike(States &All, llvm::ArrayRef<unsigned> Live,
                  bool ComparesAccesses);
  void loseOrder(State &Own);
  void endStopped(States &All);

  // Accesses.cpp: loads and stores.
  Term read(const Source &From, const State &Own) const {
    if (From.Is == Source::Register)
      return Own.Registers[Top->FirstRegister + From.Number] +
             Term(From.Value.Constant);
    return From.Is == Source::Local
               ? Term(StackBase + Top->FirstByte + From.Value.Constant)
               : From.Value;
  }
  void write(const Step &S, State &Own, Term Value) const {
    if (S.Result >= 0)
      Own.Registers[Top->FirstRegister + S.Result] = Value;
  }
  /// Returns false, and does nothing, unless the step loads or stores a word
  /// of the stack at an address that each path knows.
  bool runLocalAccess(const Step &S, States &All);
  void runAddressArithmetic(const Step &S, States &All);
  void runArithmetic(const Step &S, States &All);
  void runLoadOrStore(const Step &S, States &All);
  Term load(Term Address, llvm::Type &Type, State &Own);
  Term loadWord(Term Address, unsigned Bytes, llvm::Type *Type, State &Own);
  Term loadOutside(Term Address, unsigned Bytes, llvm::Type *Type);
  void store(Term Address, llvm::Type &Type, Term Value, State &Own);
  void copyMemory(Term To, Term From, Term Bytes, State &Own);
  /// Forgets the local that an address lies in, or notes a write elsewhere.
  void clobber(Term Address, State &Own);
  void runIntrinsic(const Step &S, States &All);

  // RawAccesses.cpp: the kernel's own loads and stores, as work of a pipe.
  void checkRawAccess(const Step &S, Term Address, State &Own);
  /// What a load or store touches in UB, or else in global memory.
  Access<Term> elementAt(const Step &S, Term Address, bool IsInUB,
                         const State &Own) const;
  std::optional<Term> loadThreadVariable(llvm::StringRef Name,
                                         int64_t Offset) const;
  void followThreads(const llvm::Function &Callee, const Step &S,
                     const CallSite &At, std::array<Term, 3> Counts,
                     States &All);

  // Registers.cpp: __simd_vf__ functions and scopes, and their loads and
  // stores.

  /// Returns false if Name is no function of the runtime for these.
  bool runRegisterCall(llvm::StringRef Name, const Step &S, const CallSite &At,
                       States &All);
  /// Returns false, and does nothing, if the budget has no room for it.
  bool enterVectorCode(const CallSite &At, States &All);
  void leaveVectorCode(States &All);
  /// Decides the test of a loop in vector code without a fork.
  bool staysInVectorLoop(Loop &L, State &Own);
  /// Runs a check of an access in vector code.
  void runInVectorCode(State &Own, llvm::function_ref<void()> Check);
  void runRegisterAccess(const Step &S, const CallSite &At, bool Writes,
                         State &Own);
  void checkMemBar(const UnorderedStore &Own, bool Writes, State &On);
  /// Ties a pointer that is made of what GetPhyAddr gave to its buffer.
  Term tagPointer(Term Offset) const;

  // HostChoices.cpp: what the host would not choose.
  /// Ends a path that would leave a loop before its first iteration.
  bool skipsLoop(const Loop &L, Term Condition, State &Own);
  /// The fewest buffers that a queue may be given. With these its tensors have
  /// their sizes and alignment, but its order is lost.
  int64_t standInForBuffers(Term Count, const CallSite &At, State &Own);
  void dropNegativeSizes(States &All, llvm::function_ref<Term(State &)> SizeOn);
  /// Runs an operation. It reports a wrong count or offset only if that is also
  /// wrong on the unbiased path.
  Term runChecked(State &Own, llvm::function_ref<Term(State &)> Operation);

  // Operations.cpp: calls of the runtime.
  /// Returns false if Callee is none of its functions.
  bool runRuntimeCall(const llvm::Function &Callee, const Step &S,
                      const CallSite &At, States &All);
  template <template <typename> class Operation>
  void runOperation(const Step &S, const CallSite &At, States &All);
  void runVectorFunction(const llvm::Function &Callee, const Step &S,
                         const CallSite &At, States &All);
  void runUnknownCall(const Step &S, const CallSite *At, bool MayUseMachine,
                      State &Own);
  void noteUsage(Memory M, Term End, const State &Own);
  Term query(abi::Query What);

  bool isSurvey() const { return Domain.IsSurvey; }

  const NpuTarget &Target;
  Program &Code;
  Algebra &Terms;
  Sites &Places;
  const Layout &Variables;
  const Start &From;
  Budget Limits;

  Path::Pool Assumptions;
  Frame *Top = nullptr;
  unsigned ActiveLoops = 0, OpenLoops = 0;
  /// In a survey, the bytes of the stack that each active loop has written.
  std::vector<llvm::BitVector> StoredByLoop;
  uint64_t Steps = 0, Operations = 0, ApiCalls = 0, Forks = 0;
  /// The condition of the last branch that was not constant.
  Term LastFork;
  std::optional<std::string> Exhausted;
  std::optional<VectorThread> Thread;
  bool HasSeenThreads = false;
  /// The steps before the running vector code, and those of all earlier.
  uint64_t StepsBeforeVector = 0, StepsInVectors = 0;
  llvm::DenseMap<const CallSite *, unsigned> VectorVisits;
  /// The offset and the tagged address of each tensor that has been exposed.
  llvm::SmallVector<std::pair<Term, Term>> Exposed;
  /// The addresses that tensors have handed out references to.
  llvm::DenseSet<std::pair<const Sum *, int64_t>> TensorElements;
};

/// Whether an address may be in either of two variables, and so has no tag to
/// go by.
inline bool mixesTags(Term Address) {
  Range Bounds = Address.bounds();
  return Address.hasChoice() && !Address.base() &&
         Bounds.Min != Address.Constant && Bounds.Min >> abi::RegionShift > 0;
}

inline std::optional<uint32_t> stackOffsetOf(Term Address) {
  auto Offset = uint64_t(Address.Constant - StackBase);
  return Offset < uint64_t(2 * MaxStackBytes) ? std::optional(uint32_t(Offset))
                                              : std::nullopt;
}

} // namespace ascc::analysis

#endif // ASCC_LIB_ANALYSIS_INTERPRETER_INTERPRETER_H
