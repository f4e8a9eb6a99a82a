//===- Accesses.cpp - Loads, stores and plain instructions ----------------===//

#include "Interpreter.h"
#include "Program/Arithmetic.h"
#include "llvm/Analysis/ConstantFolding.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace ascc;
using namespace ascc::analysis;
using llvm::Type;
using IR = llvm::Instruction;

/// A larger copy or fill just makes its destination unknown.
static constexpr int64_t MaxTrackedBytes = 16384;

/// Calls Each with the type and offset of every field of a small aggregate.
template <typename Function>
static bool forEachField(Type &T, const llvm::DataLayout &Sizes,
                         Function Each) {
  if (auto *Fields = llvm::dyn_cast<llvm::StructType>(&T)) {
    for (auto [Index, Field] : llvm::enumerate(Fields->elements()))
      Each(*Field, Term(int64_t(Sizes.getStructLayout(Fields)->getElementOffset(
                       Index))));
    return true;
  }
  if (!T.isArrayTy() || T.getArrayNumElements() > 8)
    return false;
  Type &Element = *T.getArrayElementType();
  for (uint64_t Index = 0; Index < T.getArrayNumElements(); ++Index)
    Each(Element, Term(int64_t(Index * Sizes.getTypeAllocSize(&Element))));
  return true;
}

Term Interpreter::loadOutside(Term Address, unsigned Bytes, Type *T) {
  bool IsPointer = T && T->isPointerTy();
  if (auto [Global, Offset] = Code.globalAt(Address);
      Global && Address.isConstant()) {
    if (Global->getName() == "__ascc_block_idx")
      return query(abi::Query::BlockIndex);
    if (Global->getName() == "__ascc_block_num")
      return query(abi::Query::BlockCount);
    if (std::optional<Term> Value =
            loadThreadVariable(Global->getName(), Offset);
        Value && Bytes == 4)
      return *Value;
    const auto *Table = llvm::dyn_cast<llvm::GlobalVariable>(Global);
    if (!Table || !Table->isConstant() || !Table->hasInitializer())
      return Terms.fresh();
    llvm::Constant *Value = llvm::ConstantFoldLoadFromConst(
        const_cast<llvm::Constant *>(Table->getInitializer()),
        T ? T : Type::getIntNTy(Table->getContext(), 8 * Bytes),
        llvm::APInt(64, Offset), Code.sizes());
    return Value ? Code.valueOf(*Value) : Terms.fresh();
  }
  // What the kernel has not written is as the host left it, such as tiling
  // data.
  bool IsArgument = Address.isConstant() && Address.Constant >> 58 == 1;
  if (IsArgument) {
    int64_t Distance = Address.Constant - addressOfArgument(0).Constant;
    if (std::optional<int64_t> Value = From.constantIn(
            Distance / ArgumentSpacing, Distance % ArgumentSpacing, Bytes))
      return Term(*Value);
  }
  bool IsOnChipPointer = IsPointer && isOnChip(memoryOf(*T));
  if (!IsOnChipPointer &&
      (IsArgument ||
       (Address.base() && !Domain.Written.contains(Address.base()))))
    return Terms.input(Address, Bytes, IsPointer);
  return Terms.fresh();
}

Term Interpreter::loadWord(Term Address, unsigned Bytes, Type *T, State &Own) {
  std::optional<uint32_t> Offset = stackOffsetOf(Address);
  if (!Offset)
    return loadOutside(Address, Bytes, T);
  if (!Address.isConstant())
    return Terms.fresh();
  auto ValueOf = [&](const Cell &C) {
    Term Value =
        C.IsCopy ? loadOutside(C.Value, C.Bytes, C.Bytes == Bytes ? T : nullptr)
                 : C.Value;
    return Value.isConstant() ? Term(canonical(Value.Constant, 8 * C.Bytes))
                              : Value;
  };
  if (const Cell *Exact = Own.Private.find(*Offset, Bytes);
      Exact && !Exact->IsCopy)
    return ValueOf(*Exact);

  llvm::SmallVector<Cell, 4> Cells;
  Own.Private.read(*Offset, Bytes, Cells);
  Term Value;
  if (Cells.empty()) {
    Value = Terms.fresh();
  } else if (Cells[0].Bytes == Bytes) {
    Value = ValueOf(Cells[0]);
  } else {
    // Bytes that were never written are padding, which no one takes out again.
    for (const Cell &C : Cells)
      Value = Value + asUnsigned(ValueOf(C), 8 * C.Bytes, Terms) *
                          Term(int64_t{1} << 8 * (C.Offset - *Offset));
    for (uint32_t Byte = 0; Byte < Bytes; ++Byte)
      if (llvm::none_of(Cells, [&](const Cell &C) {
            return *Offset + Byte - C.Offset < C.Bytes;
          }))
        Value = Value + Terms.fresh({0, 127}) * Term(int64_t{1} << 8 * Byte);
    return Value.isConstant() ? Term(canonical(Value.Constant, 8 * Bytes))
                              : Value;
  }
  // The next load has to find the same unknown.
  if (Value.origins() & Opaque)
    Own.Private.store({*Offset, uint16_t(Bytes), false, Value});
  return Value;
}

Term Interpreter::load(Term Address, Type &T, State &Own) {
  if (unsigned Bits = Code.bitsOf(T)) {
    Term Value = loadWord(Address, (Bits + 7) / 8, &T, Own);
    return Bits == 1 ? Terms.remainder(Value, Term(2)) : Value;
  }
  llvm::SmallVector<Term, 4> Fields;
  bool IsKnown = forEachField(T, Code.sizes(), [&](Type &Field, Term Offset) {
    Fields.push_back(load(Address + Offset, Field, Own));
  });
  return IsKnown ? Terms.tuple(Fields) : Terms.fresh();
}

void Interpreter::clobber(Term Address, State &Own) {
  if (Address.base())
    Domain.Written.insert(Address.base());
  if (!stackOffsetOf(Address))
    Own.Elements.forget(Address.base());
  if (Address.hasChoice() && !Address.base() &&
      Address.bounds().Max >= StackBase) {
    noteStore(0, Top->EndByte);
    return Own.Private.forget(0, Top->EndByte);
  }
  std::optional<uint32_t> Offset = stackOffsetOf(Address);
  const Frame *Owner = Top;
  while (Offset && Owner && Owner->FirstByte > *Offset)
    Owner = Owner->Caller;
  if (!Offset || !Owner)
    return;
  const std::vector<uint32_t> &Locals = Owner->Runs->Locals;
  auto Next = llvm::upper_bound(Locals, *Offset - Owner->FirstByte);
  uint32_t Begin = Owner->FirstByte + (Next == Locals.begin() ? 0 : Next[-1]);
  uint32_t End =
      Next == Locals.end() ? Owner->EndByte : Owner->FirstByte + *Next;
  noteStore(Begin, End - Begin);
  Own.Private.forget(Begin, End - Begin);
}

void Interpreter::store(Term Address, Type &T, Term Value, State &Own) {
  std::optional<uint32_t> Offset = stackOffsetOf(Address);
  if (!Offset || !Address.isConstant())
    return clobber(Address, Own);
  const unsigned Bits = Code.bitsOf(T);
  const uint32_t Bytes =
      Bits ? (Bits + 7) / 8 : Code.sizes().getTypeStoreSize(&T).getFixedValue();
  noteStore(*Offset, Bytes);
  if (Bits)
    return Own.Private.store({*Offset, uint16_t(Bytes), false, Value});

  Own.Private.forget(*Offset, Bytes);
  const Atom *Whole = Value.asAtom();
  if (!Whole || Whole->Is != Atom::Tuple)
    return;
  const Term *Next = Whole->Operands.begin();
  forEachField(T, Code.sizes(), [&](Type &Field, Term At) {
    store(Address + At, Field, *Next++, Own);
  });
}

void Interpreter::copyMemory(Term To, Term From, Term Bytes, State &Own) {
  std::optional<uint32_t> Target = stackOffsetOf(To);
  if (!Target || !To.isConstant() || !Bytes.isConstant() ||
      uint64_t(Bytes.Constant) > MaxTrackedBytes)
    return clobber(To, Own);
  noteStore(*Target, Bytes.Constant);
  std::optional<uint32_t> Origin = stackOffsetOf(From);
  if (!Origin)
    Own.Private.storeCopy(*Target, Bytes.Constant, From);
  else if (From.isConstant())
    Own.Private.copy(*Target, *Origin, Bytes.Constant);
  else
    Own.Private.forget(*Target, Bytes.Constant);
}

/// Whether an address with unknowns in it picks among a few locals or
/// constants.
static bool picksFromTable(Term Address) {
  return !Address.isConstant() && Address.bounds().Min >= GlobalBase;
}

void Interpreter::runIntrinsic(const Step &S, States &All) {
  const auto &Call = *llvm::cast<llvm::IntrinsicInst>(S.From);
  bool IsCopy = llvm::isa<llvm::MemTransferInst>(Call);
  for (unsigned Side = 0; IsCopy && Side < 2; ++Side)
    splitOn(All, [&](State &Own) {
      Term Address = read(S.Operands[Side], Own);
      return picksFromTable(Address)
                 ? findSplit(Address, /*NeedsExact=*/true, Own)
                 : std::nullopt;
    });

  for (std::unique_ptr<State> &Own : All) {
    auto Argument = [&](unsigned Index) {
      return Own->Assumed.resolve(read(S.Operands[Index], *Own));
    };
    if (IsCopy) {
      copyMemory(Argument(0), Argument(1), Argument(2), *Own);
    } else if (llvm::isa<llvm::MemSetInst>(Call)) {
      std::optional<uint32_t> Offset = stackOffsetOf(Argument(0));
      if (Offset && Argument(0).isConstant() && Argument(1).isConstant() &&
          Argument(2).bounds().isWithin(0, MaxTrackedBytes) &&
          Argument(2).isConstant()) {
        noteStore(*Offset, Argument(2).Constant);
        Own->Private.fill(*Offset, Argument(2).Constant,
                          uint8_t(Argument(1).Constant));
      } else {
        clobber(Argument(0), *Own);
      }
    } else if (Call.getIntrinsicID() == llvm::Intrinsic::expect ||
               Call.getIntrinsicID() == llvm::Intrinsic::ptr_annotation) {
      write(S, *Own, Argument(0));
    } else if (Call.getIntrinsicID() == llvm::Intrinsic::smin && S.Bits == 64) {
      write(S, *Own, Terms.minimum(Argument(0), Argument(1)));
    } else if (S.Result >= 0) {
      write(S, *Own, Terms.fresh(rangeOfWidth(Code.bitsOf(*Call.getType()))));
    }
  }
}

bool Interpreter::runLocalAccess(const Step &S, States &All) {
  const Source &Pointer = S.Operands.back();
  const bool IsStore = S.Opcode == IR::Store;
  if (S.Bits < 8 ||
      (!IsStore && !llvm::cast<llvm::LoadInst>(S.From)->isSimple()))
    return false;
  for (const std::unique_ptr<State> &Own : All)
    if (const Term Address = read(Pointer, *Own);
        !Address.isConstant() || !stackOffsetOf(Address))
      return false;

  const auto Bytes = uint16_t((S.Bits + 7) / 8);
  for (std::unique_ptr<State> &Own : All) {
    const Term Address = read(Pointer, *Own);
    const auto Offset = uint32_t(Address.Constant - StackBase);
    if (IsStore) {
      noteStore(Offset, Bytes);
      Own->Private.store({Offset, Bytes, false, read(S.Operands[0], *Own)});
    } else {
      write(S, *Own, loadWord(Address, Bytes, S.From->getType(), *Own));
    }
  }
  return true;
}

void Interpreter::runLoadOrStore(const Step &S, States &All) {
  const Source &Pointer = S.Operands.back();
  if (Pointer.Is == Source::Register && llvm::any_of(All, [&](auto &Own) {
        return picksFromTable(read(Pointer, *Own));
      }))
    splitOn(All, [&](State &Own) {
      return findSplit(read(Pointer, Own), /*NeedsExact=*/true, Own);
    });
  const bool IsInUB =
      Pointer.Is != Source::Local &&
      memoryOf(*S.From->getOperand(S.Operands.size() - 1)->getType()) ==
          Memory::UB;
  for (std::unique_ptr<State> &Own : All) {
    Term Address = read(Pointer, *Own);
    if (IsInUB) {
      Address = Own->Assumed.choose(Address);
      checkRawAccess(S, Address, *Own);
    }
    if (picksFromTable(Address))
      Address = Own->Assumed.resolve(Address);
    // What the kernel has not written in global memory is one of its inputs.
    const bool IsElement =
        S.Bits && !Thread && !Own->VectorDepth &&
        (IsInUB ? !mixesTags(Address)
                : Address.base() && Domain.Written.contains(Address.base()));

    if (S.Opcode == IR::Store && IsElement) {
      Own->Elements.overwrite(elementAt(S, Address, IsInUB, *Own),
                              Own->Assumed);
    } else if (S.Opcode == IR::Store) {
      store(Address, *S.From->getOperand(0)->getType(),
            read(S.Operands[0], *Own), *Own);
    } else if (const bool IsSimple =
                   llvm::cast<llvm::LoadInst>(S.From)->isSimple();
               IsSimple && IsElement && S.Bits > 1) {
      write(S, *Own,
            Own->Elements.read(elementAt(S, Address, IsInUB, *Own), Terms));
    } else if (!IsSimple && !Address.base()) {
      write(S, *Own, Terms.fresh(rangeOfWidth(S.Bits)));
    } else {
      write(S, *Own, load(Address, *S.From->getType(), *Own));
    }
  }
}

void Interpreter::runAddressArithmetic(const Step &S, States &All) {
  for (std::unique_ptr<State> &Own : All) {
    Term Address = read(S.Operands[0], *Own) + S.Operands[1].Value;
    for (size_t Index = 2; Index < S.Operands.size(); Index += 2)
      Address =
          Address + read(S.Operands[Index], *Own) * S.Operands[Index + 1].Value;
    write(S, *Own, Address);
  }
}

void Interpreter::runArithmetic(const Step &S, States &All) {
  const bool IsModelled = !S.Operands.empty() && S.Opcode != IR::Alloca &&
                          !S.From->mayWriteToMemory();
  for (std::unique_ptr<State> &Own : All) {
    llvm::SmallVector<Term, 4> Operands;
    for (const Source &Operand : S.Operands)
      Operands.push_back(read(Operand, *Own));
    if (S.Opcode == IR::IntToPtr &&
        memoryOf(*S.From->getType()) == Memory::UB && S.From->getDebugLoc())
      Operands[0] = tagPointer(Operands[0]);
    if (!IsModelled && !Operands.empty())
      clobber(Operands[0], *Own);
    write(S, *Own,
          IsModelled ? compute(S, Operands, Own->Assumed, Terms, Code)
                     : Terms.fresh());
  }
}
