//===- Coverage.cpp - The records of -fcoverage-mapping -------------------===//

#include "Coverage.h"
#include "llvm/IR/Constants.h"
#include "llvm/ProfileData/InstrProf.h"

using namespace ascc;
using namespace llvm;

/// The variable that holds each counted function's name, by the name's hash.
static DenseMap<uint64_t, GlobalVariable *> findNames(Module &M) {
  DenseMap<uint64_t, GlobalVariable *> Names;
  for (GlobalVariable &G : M.globals())
    if (G.getName().starts_with(getInstrProfNameVarPrefix()))
      Names[IndexedInstrProf::ComputeHash(getPGOFuncNameVarInitializer(&G))] =
          &G;
  return Names;
}

static bool isIn(const GlobalVariable &G, InstrProfSectKind Section) {
  return G.getSection() == getInstrProfSectionName(Section, Triple::ELF);
}

static uint64_t hashOfName(const GlobalVariable &Record) {
  return cast<ConstantInt>(Record.getInitializer()->getAggregateElement(0U))
      ->getZExtValue();
}

SmallVector<GlobalValue *>
ascc::coverageRecordsOf(Module &M, const SetVector<GlobalObject *> &Kept) {
  const DenseMap<uint64_t, GlobalVariable *> Names = findNames(M);
  SmallVector<GlobalValue *> Records;
  for (GlobalVariable &G : M.globals())
    if (isIn(G, IPSK_covmap) ||
        (isIn(G, IPSK_covfun) && Kept.contains(Names.lookup(hashOfName(G)))))
      Records.push_back(&G);
  return Records;
}

void ascc::renameForCoverage(Module &M, StringRef Suffix) {
  const DenseMap<uint64_t, GlobalVariable *> Names = findNames(M);
  for (GlobalVariable &Record : M.globals()) {
    if (!isIn(Record, IPSK_covfun))
      continue;
    GlobalVariable &Name = *Names.lookup(hashOfName(Record));
    const std::string Text =
        (getPGOFuncNameVarInitializer(&Name) + Suffix).str();
    Name.replaceInitializer(
        ConstantDataArray::getString(M.getContext(), Text, /*AddNull=*/false));
    Name.setName(Name.getName() + Suffix);

    auto *Old = cast<ConstantStruct>(Record.getInitializer());
    SmallVector<Constant *> Fields(
        map_range(Old->operand_values(), CastTo<Constant>));
    Fields.front() = ConstantInt::get(Fields.front()->getType(),
                                      IndexedInstrProf::ComputeHash(Text));
    Record.setInitializer(ConstantStruct::get(Old->getType(), Fields));
    Record.setName(Record.getName() + Suffix);
  }
}
