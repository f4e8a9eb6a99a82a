//===- Symbols.cpp - What a function or variable is -----------------------===//

#include "ascc/DeviceIR/DeviceModule.h"
#include "ascc/Machine/LaunchLimits.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/DebugInfoMetadata.h"
#include "llvm/IR/Instruction.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

using namespace ascc;
using namespace llvm;

bool ascc::hasKeyword(const Function &F, StringRef Keyword) {
  SmallString<32> Name = {"ascc.", Keyword};
  return F.hasFnAttribute(Name);
}

bool ascc::isVectorFunction(const Function &F) {
  return hasKeyword(F, "simt_vf") || hasKeyword(F, "simd_vf");
}

uint64_t ascc::bytesPassedAt(const Argument &A) {
  if (A.hasByValAttr())
    return A.getPassPointeeByValueCopySize(A.getParent()->getDataLayout());
  return A.hasAttribute(Attribute::DeadOnReturn) ? A.getDereferenceableBytes()
                                                 : 0;
}

bool ascc::isDeviceFunction(const Function &F) {
  static constexpr StringRef Keywords[] = {
      "global",  "aicore",      "sk",          "simt_vf",
      "simd_vf", "simt_callee", "simd_callee", "callee"};
  return F.hasMetadata("ascc.declared") &&
         any_of(Keywords,
                [&](StringRef Keyword) { return hasKeyword(F, Keyword); });
}

bool ascc::isExported(const Function &F) {
  return !F.isDeclaration() && !F.isDiscardableIfUnused() &&
         isDeviceFunction(F) && !hasKeyword(F, "global");
}

int64_t ascc::threadBoundOf(const Function &F, const NpuTarget &Target) {
  if (!hasKeyword(F, "simt_vf") &&
      !(hasKeyword(F, "global") && Target.has(abi::PureSimt)))
    return 0;
  if (hasKeyword(F, "maxnreg"))
    return threadBoundForRegisters(
        int64_t(F.getFnAttributeAsParsedInteger("ascc.maxnreg")));
  return int64_t(F.getFnAttributeAsParsedInteger("ascc.launch_bounds",
                                                 DefaultThreadBound));
}

std::string ascc::withoutStubPrefix(StringRef Symbol) {
  constexpr StringRef Prefix = "__device_stub__";
  auto [Before, After] = Symbol.split(Prefix);
  if (Before.empty() || After.empty())
    return (Before + After).str();
  // The name's length stands before it, and the name before that may end in a
  // digit too. So try each way to divide the digits.
  size_t Digits = Before.size() - Before.rtrim("0123456789").size();
  for (size_t Taken = std::min<size_t>(Digits, 2); Taken <= Digits; ++Taken) {
    size_t Length = 0;
    if (Before.take_back(Taken).getAsInteger(10, Length) ||
        Length <= Prefix.size())
      continue;
    std::string Candidate =
        (Before.drop_back(Taken) + Twine(Length - Prefix.size()) + After).str();
    if (!ItaniumPartialDemangler().partialDemangle(Candidate.c_str()))
      return Candidate;
  }
  return Symbol.str();
}

std::string ascc::sourceNameOf(const GlobalValue &G) {
  // The demangler keeps pointers into this.
  std::string Symbol =
      GlobalValue::dropLLVMManglingEscape(G.getName()).split('.').first.str();
  std::string Name = Symbol;
  ItaniumPartialDemangler Demangler;
  if (!Demangler.partialDemangle(Symbol.c_str())) {
    char *Text = Demangler.isFunction()
                     ? Demangler.getFunctionBaseName(nullptr, nullptr)
                     : Demangler.finishDemangle(nullptr, nullptr);
    Name = Text ? Text : Symbol;
    std::free(Text);
  }
  StringRef Bare = Name;
  Bare.consume_front("__device_stub__");
  if (Bare == "__ascc_configure")
    return "<<<...>>>";
  return Bare.str();
}

static std::string pathOf(const DIScope &Scope, const DISubprogram &Function) {
  // Clang moves the start of an absolute path into the directory.
  StringRef Directory = Scope.getDirectory();
  if (sys::path::is_absolute(Scope.getFilename()) ||
      (Function.getUnit() && Directory == Function.getUnit()->getDirectory()))
    return Scope.getFilename().str();
  SmallString<128> Path = Directory;
  sys::path::append(Path, Scope.getFilename());
  return Path.str().str();
}

SourcePlace ascc::placeOf(const DILocation &Location) {
  return {pathOf(*Location.getScope(), *Location.getScope()->getSubprogram()),
          Location.getLine(), Location.getColumn()};
}

SourcePlace ascc::placeOf(const GlobalObject &G) {
  const MDNode *Declared = G.getMetadata("ascc.declared");
  if (!Declared)
    return {};
  return {cast<MDString>(Declared->getOperand(0))->getString().str(),
          unsigned(mdconst::extract<ConstantInt>(Declared->getOperand(1))
                       ->getZExtValue())};
}

Memory ascc::memoryOf(const Type &Pointer) {
  return Pointer.isPtrOrPtrVectorTy()
             ? memoryOfAddressSpace(Pointer.getPointerAddressSpace())
             : Memory::Private;
}

/// The vector function that uses a value, if one does.
static const Function *findVectorFunction(const Value &Used) {
  for (const User *U : Used.users()) {
    const auto *I = dyn_cast<Instruction>(U);
    const Function *F = I                      ? I->getFunction()
                        : isa<ConstantExpr>(U) ? findVectorFunction(*U)
                                               : nullptr;
    if (F && isVectorFunction(*F))
      return F;
  }
  return nullptr;
}

static int64_t scopeOf(const GlobalVariable &G) {
  const bool IsLocal = G.getName().starts_with("_ZZ");
  const Function *Owner = IsLocal ? findVectorFunction(G) : nullptr;
  // Files that share the variable have to agree on this.
  return Owner ? int64_t(xxh3_64bits(Owner->getName().split('.').first) | 1)
               : 0;
}

std::optional<OnChipVariable> ascc::asOnChipVariable(const GlobalVariable &G,
                                                     const NpuTarget &Target) {
  Memory Where = memoryOf(*G.getType());
  if (!isOnChip(Where))
    return std::nullopt;
  const DataLayout &Sizes = G.getDataLayout();
  int64_t Alignment = int64_t(G.getAlign().valueOrOne().value());
  if (Where != Memory::UB || !Target.has(abi::PureSimt))
    Alignment = std::max(Alignment, infoOf(Where).Alignment);
  return OnChipVariable{
      G.hasAttribute("ascc.variable")
          ? G.getAttribute("ascc.variable").getValueAsString().str()
          : sourceNameOf(G),
      Where,
      G.isDeclaration() ? -1
                        : int64_t(Sizes.getTypeAllocSize(G.getValueType())),
      Alignment, Where == Memory::UB ? scopeOf(G) : 0};
}
