//===- Stack.cpp - The private memory of one path -------------------------===//

#include "Stack.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

using namespace ascc::analysis;
using namespace llvm;

/// The part of a cell from Begin to End, which has to lie within it.
static Cell slice(const Cell &C, uint32_t Begin, uint32_t End) {
  uint32_t Skipped = Begin - C.Offset;
  Cell Part{Begin, uint16_t(End - Begin), C.IsCopy, C.Value};
  if (Part.Bytes == C.Bytes)
    return C;
  // A structure that was read a word at a time still has its own fields.
  const Atom *Whole = C.IsCopy ? nullptr : C.Value.asAtom();
  if (Whole && Whole->Is == Atom::Input && Whole->Operands[1] == Term(C.Bytes))
    Part = {Begin, Part.Bytes, true, Whole->Operands[0]};

  if (Part.IsCopy)
    Part.Value = Part.Value + Term(Skipped);
  else if (C.Value.isConstant())
    Part.Value = Term(C.Value.Constant >> 8 * Skipped);
  else
    Part.Value = C.Value.Unknown->Owner->remainder(
        C.Value.Unknown->Owner->quotient(C.Value,
                                         Term(int64_t{1} << 8 * Skipped)),
        Term(int64_t{1} << 8 * Part.Bytes));
  return Part;
}

/// Calls Each with the pieces of a range that lie in one page.
template <typename Function>
static void forEachPiece(uint32_t Begin, uint32_t Bytes, Function Each) {
  for (uint32_t End = Begin + Bytes; Begin < End;) {
    uint32_t Next =
        std::min(End, (Begin / Stack::PageBytes + 1) * Stack::PageBytes);
    Each(Begin, Next);
    Begin = Next;
  }
}

Stack::Page &Stack::ownPageAt(uint32_t Offset) {
  size_t Index = Offset / PageBytes;
  if (Index >= Pages.size())
    Pages.resize(Index + 1);
  IntrusiveRefCntPtr<Page> &P = Pages[Index];
  if (!P)
    P = makeIntrusiveRefCnt<Page>();
  else if (P.useCount() > 1)
    P = makeIntrusiveRefCnt<Page>(*P);
  return *P;
}

const Cell *Stack::find(uint32_t Offset, unsigned Bytes) const {
  if (const Page *P = pageAt(Offset))
    for (const Cell &C : P->Cells)
      if (C.Offset == Offset)
        return C.Bytes == Bytes ? &C : nullptr;
  return nullptr;
}

void Stack::read(uint32_t Offset, uint32_t Bytes,
                 SmallVectorImpl<Cell> &Found) const {
  forEachPiece(Offset, Bytes, [&](uint32_t Begin, uint32_t End) {
    if (const Page *P = pageAt(Begin))
      for (const Cell &C : P->Cells)
        if (C.Offset < End && C.end() > Begin)
          Found.push_back(
              slice(C, std::max(Begin, C.Offset), std::min(End, C.end())));
  });
}

/// Returns where a cell for the emptied bytes belongs.
Cell *Stack::clear(Page &P, uint32_t Begin, uint32_t End) {
  Cell *First =
      find_if(P.Cells, [&](const Cell &C) { return C.end() > Begin; });
  Cell *Last = std::find_if(First, P.Cells.end(),
                            [&](const Cell &C) { return C.Offset >= End; });
  if (First == Last)
    return First;
  Cell Head = *First;
  Cell Tail = Last[-1];
  Cell *Gap = P.Cells.erase(First, Last);
  if (Tail.end() > End)
    Gap = P.Cells.insert(Gap, slice(Tail, End, Tail.end()));
  if (Head.Offset < Begin)
    Gap = P.Cells.insert(Gap, slice(Head, Head.Offset, Begin)) + 1;
  return Gap;
}

void Stack::store(const Cell &C) {
  if (C.Offset % PageBytes + C.Bytes > PageBytes)
    return forEachPiece(C.Offset, C.Bytes, [&](uint32_t Begin, uint32_t End) {
      store(slice(C, Begin, End));
    });
  Page &P = ownPageAt(C.Offset);
  Cell *Next = P.Cells.end();
  while (Next != P.Cells.begin() && Next[-1].end() > C.Offset)
    --Next;
  if (Next == P.Cells.end())
    P.Cells.push_back(C);
  else if (Next->Offset == C.Offset && Next->Bytes == C.Bytes)
    *Next = C;
  else
    P.Cells.insert(clear(P, C.Offset, C.end()), C);
}

void Stack::storeCopy(uint32_t Offset, uint32_t Bytes, Term Source) {
  forEachPiece(Offset, Bytes, [&](uint32_t Begin, uint32_t End) {
    store({Begin, uint16_t(End - Begin), true, Source + Term(Begin - Offset)});
  });
}

void Stack::fill(uint32_t Offset, uint32_t Bytes, uint8_t Byte) {
  Term Word(wrappingSum(0, 0x0101010101010101, Byte));
  for (uint32_t End = Offset + Bytes; Offset < End; Offset = Offset / 8 * 8 + 8)
    store({Offset, uint16_t(std::min(End, Offset / 8 * 8 + 8) - Offset), false,
           Word});
}

void Stack::forget(uint32_t Offset, uint32_t Bytes) {
  forEachPiece(Offset, Bytes, [&](uint32_t Begin, uint32_t End) {
    if (pageAt(Begin))
      clear(ownPageAt(Begin), Begin, End);
  });
}

void Stack::copy(uint32_t To, uint32_t From, uint32_t Bytes) {
  SmallVector<Cell, 16> Cells;
  read(From, Bytes, Cells);
  uint32_t Done = To;
  for (Cell C : Cells) {
    C.Offset += To - From;
    forget(Done, C.Offset - Done);
    store(C);
    Done = C.end();
  }
  forget(Done, To + Bytes - Done);
}

void Stack::truncate(uint32_t Offset) {
  // The next call will want these pages again.
  for (size_t Index = Offset / PageBytes; Index < Pages.size(); ++Index) {
    if (Pages[Index].useCount() == 1)
      Pages[Index]->Cells.clear();
    else
      Pages[Index].reset();
  }
}

std::optional<Term> Stack::counterpartOf(const Cell &C) const {
  SmallVector<Cell, 2> Found;
  read(C.Offset, C.Bytes, Found);
  if (Found.size() != 1 || Found[0].Bytes != C.Bytes ||
      Found[0].IsCopy != C.IsCopy || (C.IsCopy && Found[0].Value != C.Value))
    return std::nullopt;
  return Found[0].Value;
}

void Stack::update(function_ref<std::optional<Term>(const Cell &)> Change) {
  for (IntrusiveRefCntPtr<Page> &P : Pages) {
    if (!P || P->Cells.empty())
      continue;
    auto Changed = makeIntrusiveRefCnt<Page>();
    for (const Cell &C : P->Cells)
      if (const std::optional<Term> Value = Change(C))
        Changed->Cells.push_back({C.Offset, C.Bytes, C.IsCopy, *Value});
    // Paths go on sharing a page that stays the same.
    if (Changed->Cells != P->Cells)
      P = std::move(Changed);
  }
}

void Stack::merge(const Stack &Other, function_ref<Term(Term, Term)> Join) {
  for (size_t Index = 0; Index < Pages.size(); ++Index) {
    uint32_t Begin = Index * PageBytes;
    const Page *Theirs = Other.pageAt(Begin);
    if (!Pages[Index] || Pages[Index].get() == Theirs ||
        (Theirs && Pages[Index]->Cells == Theirs->Cells))
      continue;
    auto Joined = makeIntrusiveRefCnt<Page>();
    for (Cell Own : Pages[Index]->Cells) {
      const std::optional<Term> Value = Other.counterpartOf(Own);
      if (!Value)
        continue;
      if (Own.Value != *Value)
        Own.Value = Join(Own.Value, *Value);
      Joined->Cells.push_back(Own);
    }
    Pages[Index] = std::move(Joined);
  }
}
