//===- Registers.cpp - Vector functions and their accesses ----------------===//
//
// Of register code, the analysis needs only the addresses, and the count behind
// a mask. A loop of unknown length is followed once, without a fork, so that it
// costs the rest of the kernel no paths. What it shows is at most a warning.
//
//===----------------------------------------------------------------------===//

#include "Interpreter.h"
#include "ascc/DeviceIR/DeviceModule.h"
#include "ascc/Machine/RegisterAccesses.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace ascc;
using namespace ascc::analysis;

using abi::RegisterAccess;

bool Interpreter::enterVectorCode(const CallSite &At, States &All) {
  constexpr unsigned AssuredVisits = 2;
  if (!All.front()->VectorDepth) {
    if (++VectorVisits[&At] > AssuredVisits &&
        StepsInVectors > Budget::AllVectorSteps) {
      HasDroppedPaths = true;
      return false;
    }
    StepsBeforeVector = Steps;
  }
  for (std::unique_ptr<State> &Own : All)
    if (!Own->VectorDepth++)
      Own->VectorCall = &At;
  return true;
}

void Interpreter::leaveVectorCode(States &All) {
  StepsInVectors += Steps - std::exchange(StepsBeforeVector, Steps);
  for (std::unique_ptr<State> &Own : All) {
    if (Own->VectorDepth > 1) {
      --Own->VectorDepth;
      continue;
    }
    Own->VectorDepth = 0;
    Own->VectorCall = nullptr;
    Own->UnorderedStores.clear();
  }
}

bool Interpreter::staysInVectorLoop(Loop &L, State &Own) {
  if (!L.Guessed && !L.WasSkipped)
    L.Guessed = L.Iterations;
  if (L.Guessed == L.Iterations)
    return true;
  skipAhead(L, Own);
  return false;
}

void Interpreter::runInVectorCode(State &Own,
                                  llvm::function_ref<void()> Check) {
  bool IsGuessed = false;
  bool IsFirst = true;
  for (const Frame *F = Top; F; F = F->Caller) {
    for (const Loop &L : F->Loops) {
      IsGuessed |= L.Guessed != 0;
      IsFirst &= !L.IsInVectorCode || L.Iterations == 1;
    }
  }
  Domain.enter(Own);
  Domain.IsInOpenLoop = OpenLoops || IsGuessed;
  llvm::SaveAndRestore Guesses(Domain.IsInGuessedLoop, IsGuessed);
  // Later iterations would push the accesses of other pipes out of a path.
  llvm::SaveAndRestore Remembers(Domain.Remembers, IsFirst);
  Check();
}

/// Only a load of what another register has stored is reported here. Whether
/// other pairs are in order depends on how data flows.
void Interpreter::checkMemBar(const UnorderedStore &Own, bool Writes,
                              State &On) {
  std::vector<UnorderedStore> &Stores = On.UnorderedStores;
  if (Writes) {
    // The first and the latest of each line are kept.
    auto IsOfLine = [&](const UnorderedStore &Old) {
      return Old.Where == Own.Where;
    };
    if (llvm::count_if(Stores, IsOfLine) > 1)
      *llvm::find_if(llvm::reverse(Stores), IsOfLine) = Own;
    else
      Stores.push_back(Own);
    return;
  }
  for (const UnorderedStore &Old : Stores) {
    const Term Distance = Own.Offset - Old.Offset;
    if (Old.Register.isConstant() && Own.Register.isConstant() &&
        Old.Register != Own.Register && Distance.isConstant() &&
        Distance.Constant >= 0 &&
        Distance.Constant < std::max<int64_t>(Domain.least(Old.Bytes), 1))
      return Domain.report(describeMissingMemBar({abi::VectorStores, Old.Where},
                                                 {abi::VectorLoads, Own.Where},
                                                 nullptr));
  }
}

void Interpreter::runRegisterAccess(const Step &S, const CallSite &At,
                                    bool Writes, State &Own) {
  auto FieldOf = [&](Term Record, size_t Offset) {
    return Own.Assumed.choose(
        loadWord(Record + Term(int64_t(Offset)), 8, nullptr, Own));
  };
  auto Field = [&](size_t Offset) {
    return FieldOf(read(S.Operands[0], Own), Offset);
  };
  const auto Is = Distribution(Field(offsetof(RegisterAccess, Is)).Constant);
  const int64_t Width = Field(offsetof(RegisterAccess, Width)).Constant;
  const int64_t Parts = Field(offsetof(RegisterAccess, Parts)).Constant;
  const RegisterFootprint Whole = footprintOf(Is, Width, Parts);
  const Term Address = Field(offsetof(RegisterAccess, Address));
  const Term Mask = Field(offsetof(RegisterAccess, Mask));
  llvm::StringRef Name;
  llvm::getConstantStringInfo(
      Code.globalAt(Field(offsetof(RegisterAccess, Name))).first, Name);
  if (mixesTags(Address))
    return;

  // The bytes that it surely touches. A load may leave all but the first
  // unused.
  std::optional<Term> Bytes;
  if (!Writes) {
    Bytes = Term(1);
  } else if (Is == Distribution::Unaligned) {
    if (Field(offsetof(RegisterAccess, Data)) != Term())
      Bytes = Field(offsetof(RegisterAccess, Advance));
  } else if (Mask == Term() || movesMask(Is)) {
    Bytes = Term(Whole.Bytes);
  } else if (const Term Step = FieldOf(Mask, offsetof(abi::MaskReg, Step));
             Step.isConstant() && Step.Constant > 0 &&
             Step.Constant <= Width / Parts) {
    const int64_t Own = Width / Parts;
    const Term Lanes = Domain.divide(
        FieldOf(Mask, offsetof(abi::MaskReg, Prefix)) + Term(Own - 1), Own);
    Bytes = Lanes * Term(Whole.Bytes * Own / RegisterBytes);
  }
  if (isScattered(Is) || (Bytes && Domain.greatest(*Bytes) <= 0))
    Bytes.reset();

  // A step whose mask is empty may lie past its buffer, with a load as well.
  const Buffers<StaticCore> &OnChip = Own.Machine.buffers();
  const Term Offset = OnChip.offsetOf(Address);
  const uint32_t Id = OnChip.idOf(Address);
  const Term Past =
      Id ? Offset - OnChip[Id].Begin - OnChip[Id].Bytes : Term(-1);
  const bool MayBeEmpty = !Writes || !Bytes || Domain.least(*Bytes) <= 0;
  if (MayBeEmpty && Domain.least(Past) >= 0)
    Bytes.reset();
  const bool IsOwned =
      !MayBeEmpty ||
      (Bytes && Domain.least(Offset - (Id ? OnChip[Id].Begin : Term())) >= 0);

  Found.arrive(Own, At);
  runChecked(Own, [&](State &On) {
    Instruction<Term> I;
    I.Does = Opcode::Register;
    I.On = Pipe::V;
    I.Where = &At;
    if (On.Machine.checkerAt(&At).add(
            I,
            {Place(Memory::UB), ElementType::U8, IsOwned ? Address : Offset,
             Term(abi::Unbounded), Name.data()},
            {roleOfAccess(Writes),
             Shape<Term>::contiguous(Bytes.value_or(Term())),
             Whole.Alignment}) &&
        Bytes)
      On.Machine.pipes().issue(I);
    return Term();
  });
  if (Bytes)
    checkMemBar({Offset, *Bytes,
                 movesMask(Is) ? Mask : Field(offsetof(RegisterAccess, Data)),
                 &At},
                Writes, Own);
  Own.noteWork();
}

Term Interpreter::tagPointer(Term Offset) const {
  for (const auto &[Plain, Tagged] : llvm::reverse(Exposed))
    if (Plain == Offset)
      return Tagged;
  return Offset;
}

bool Interpreter::runRegisterCall(llvm::StringRef Name, const Step &S,
                                  const CallSite &At, States &All) {
  if (Name == EnterVectorScope) {
    bool Runs = true;
    for (std::unique_ptr<State> &Own : All) {
      Domain.enter(*Own);
      Found.arrive(*Own, At);
      Runs &= Own->VectorDepth || Own->Machine.callVectorFunction(&At);
      Own->Elements.clear();
    }
    Runs = Runs && enterVectorCode(At, All);
    for (std::unique_ptr<State> &Own : All)
      write(S, *Own, Term(Runs));
    ++Operations;
    HasVectorFunctions = true;
  } else if (Name == "__ascc_leave_vector_scope") {
    leaveVectorCode(All);
  } else if (Name == "__ascc_load_register" ||
             Name == "__ascc_store_register") {
    for (std::unique_ptr<State> &Own : All)
      runInVectorCode(*Own, [&] {
        runRegisterAccess(S, At, Name == "__ascc_store_register", *Own);
      });
    ++Operations;
  } else if (Name == "__ascc_order_registers") {
    for (std::unique_ptr<State> &Own : All)
      if (read(S.Operands[0], *Own).Constant & abi::VectorStores &&
          read(S.Operands[1], *Own).Constant & abi::VectorLoads)
        Own->UnorderedStores.clear();
  } else if (Name == "__ascc_expose_tensor" && Code.usesRegisters()) {
    constexpr size_t MaxExposed = 16;
    for (std::unique_ptr<State> &Own : All) {
      const Term Address = Own->Assumed.choose(read(S.Operands[0], *Own));
      if (!mixesTags(Address))
        Exposed.emplace_back(Own->Machine.buffers().offsetOf(Address), Address);
    }
    if (Exposed.size() > MaxExposed)
      Exposed.erase(Exposed.begin(), Exposed.end() - MaxExposed);
  } else {
    return false;
  }
  return true;
}
