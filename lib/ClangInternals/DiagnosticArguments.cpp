//===- DiagnosticArguments.cpp - A diagnostic's raw slots -----------------===//

#include "ascc/ClangInternals/DiagnosticArguments.h"
#include "clang/AST/Decl.h"
#include "clang/Basic/Cuda.h"
#include "clang/Basic/DiagnosticSema.h"

using namespace ascc;
using namespace ascc::internals;
using namespace clang;
using Engine = DiagnosticsEngine;

/// The last value that the enumeration can hold; Clang does not use it.
static constexpr auto PayloadKind = Engine::ArgumentKind(31);

void internals::attachPayload(const StreamingDiagnostic &Report,
                              const void *Payload) {
  Report.AddTaggedVal(reinterpret_cast<uintptr_t>(Payload), PayloadKind);
}

const void *internals::payloadOf(const Diagnostic &Info) {
  const unsigned Count = Info.getNumArgs();
  if (Count == 0 || Info.getArgKind(Count - 1) != PayloadKind)
    return nullptr;
  return reinterpret_cast<const void *>(Info.getRawArg(Count - 1));
}

DiagnosticArguments::DiagnosticArguments(const Diagnostic &Info)
    : Id(Info.getID()) {
  Slots.NumDiagArgs = Info.getNumArgs() - (payloadOf(Info) != nullptr);
  for (unsigned I = 0; I < Slots.NumDiagArgs; ++I) {
    Engine::ArgumentKind Kind = Info.getArgKind(I);
    bool IsText = Kind == Engine::ak_std_string || Kind == Engine::ak_c_string;
    Slots.DiagArgumentsKind[I] = IsText ? Engine::ak_std_string : Kind;
    Slots.DiagArgumentsVal[I] = IsText ? 0 : Info.getRawArg(I);
    if (Kind == Engine::ak_std_string)
      Slots.DiagArgumentsStr[I] = Info.getArgStdStr(I);
    else if (Kind == Engine::ak_c_string && Info.getArgCStr(I))
      Slots.DiagArgumentsStr[I] = Info.getArgCStr(I);
  }
}

DiagnosticStorage DiagnosticArguments::storage(const void *Payload) const {
  DiagnosticStorage All = Slots;
  if (All.NumDiagArgs < DiagnosticStorage::MaxArguments) {
    All.DiagArgumentsKind[All.NumDiagArgs] = PayloadKind;
    All.DiagArgumentsVal[All.NumDiagArgs++] =
        reinterpret_cast<uintptr_t>(Payload);
  }
  return All;
}

std::optional<uint64_t>
DiagnosticArguments::slot(unsigned Index, Engine::ArgumentKind Kind) const {
  if (Index >= Slots.NumDiagArgs || Slots.DiagArgumentsKind[Index] != Kind)
    return std::nullopt;
  return Slots.DiagArgumentsVal[Index];
}

std::string DiagnosticArguments::subject() const {
  const unsigned Index = Id == diag::err_ref_bad_target ? 2
                         : Id == diag::err_ref_bad_target_global_initializer
                             ? 1
                             : 0;
  if (auto Name = slot(Index, Engine::ak_declarationname))
    return DeclarationName::getFromOpaqueInteger(*Name).getAsString();
  if (auto Name = slot(Index, Engine::ak_identifierinfo); Name && *Name)
    return reinterpret_cast<const IdentifierInfo *>(*Name)->getName().str();
  if (auto Named = slot(Index, Engine::ak_nameddecl); Named && *Named)
    return reinterpret_cast<const NamedDecl *>(*Named)->getNameAsString();
  return slot(Index, Engine::ak_std_string) ? Slots.DiagArgumentsStr[Index]
                                            : "";
}

SmallVector<QualType, 2> DiagnosticArguments::types() const {
  SmallVector<QualType, 2> Types;
  for (unsigned I = 0; I < Slots.NumDiagArgs; ++I)
    if (auto Type = slot(I, Engine::ak_qualtype); Type && *Type)
      Types.push_back(
          QualType::getFromOpaquePtr(reinterpret_cast<void *>(*Type)));
  return Types;
}

const DeclContext *DiagnosticArguments::searchedScope() const {
  if (auto Scope = slot(1, Engine::ak_declcontext))
    return reinterpret_cast<const DeclContext *>(*Scope);
  return types().empty() ? nullptr : types().front()->getAsRecordDecl();
}

bool DiagnosticArguments::isAboutKernel() const {
  const unsigned Index = Id == diag::note_ovl_candidate_bad_target ? 3 : 0;
  return Slots.DiagArgumentsVal[Index] == uint64_t(CUDAFunctionTarget::Global);
}

uint64_t DiagnosticArguments::failedArgument() const {
  switch (Id) {
  case diag::note_ovl_candidate_bad_addrspace:
  case diag::note_ovl_candidate_bad_conv:
    return Slots.DiagArgumentsVal[6];
  case diag::note_ovl_candidate_deduced_mismatch:
    return Slots.DiagArgumentsVal[0];
  default:
    return 0;
  }
}

DiagnosticArguments::Conversion DiagnosticArguments::addressSpaces() const {
  return {LangAS(Slots.DiagArgumentsVal[3]), LangAS(Slots.DiagArgumentsVal[4])};
}
