//===- Exports.cpp - Kernels for callers outside C++ ----------------------===//

#include "ascc/Frontend/Exports.h"
#include "KernelInterface.h"
#include "LauncherHeader.h"
#include "ascc/Language/Keywords.h"
#include "ascc/Language/UserCode.h"
#include "ascc/Language/Variants.h"
#include "ascc/Support/Text.h"
#include "clang/AST/Mangle.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/FormatVariadic.h"

using namespace ascc;
using namespace clang;

void ascc::prepareExports(Preprocessor &PP) {
  PP.setPredefines(PP.getPredefines() +
                   "#include <ascc_detail/exported_kernels.h>\n");
}

template <typename Kind>
static Kind *findGlobal(ASTContext &Context, StringRef Name) {
  return Context.getTranslationUnitDecl()
      ->lookup(&Context.Idents.get(Name))
      .find_first<Kind>();
}

/// Instantiates a template of exported_kernels.h. Returns the mangled name.
static std::string wrap(Sema &S, StringRef Template, const FunctionDecl &Kernel,
                        SmallVector<TemplateArgument> Arguments) {
  Arguments.insert(
      Arguments.begin(),
      TemplateArgument(const_cast<FunctionDecl *>(&Kernel),
                       S.Context.getPointerType(Kernel.getType())));
  const FunctionDecl *Instance = instantiateKernel(
      S, *findGlobal<FunctionTemplateDecl>(S.Context, Template), Arguments);
  return Instance ? ASTNameGenerator(S.Context).getName(Instance) : "";
}

static Exports exportLaunchers(Sema &S,
                               ArrayRef<const FunctionDecl *> Kernels) {
  Exports Made;
  for (const FunctionDecl *Kernel : Kernels) {
    if (Kernel->getPrimaryTemplate() || !Kernel->isExternallyVisible())
      continue;
    SmallVector<TemplateArgument> Types;
    for (const ParmVarDecl *P : Kernel->parameters())
      Types.emplace_back(P->getType().getUnqualifiedType());
    const std::string Name = launcherOf(*Kernel);
    if (!Made.Texts.emplace("__ascc_header_" + Name, embeddedHeaderOf(*Kernel))
             .second)
      S.Diag(Kernel->getLocation(),
             S.Diags.getCustomDiagID(DiagnosticsEngine::Error,
                                     "a second kernel needs the launcher '%0'"))
          << Name;
    Made.Functions[wrap(S, "__ascc_launcher", *Kernel, Types)] = Name;
  }
  return Made;
}

/// Python asks for an instance of a template by taking its address.
static const Decl *findRequestedInstance(ASTContext &Context) {
  const auto *Pointer = findGlobal<VarDecl>(Context, "__ascc_instance");
  const APValue *Value = Pointer ? Pointer->evaluateValue() : nullptr;
  return Value ? Value->getLValueBase()
                     .get<const ValueDecl *>()
                     ->getCanonicalDecl()
               : nullptr;
}

static Exports exportToPython(Sema &S, ArrayRef<const FunctionDecl *> Kernels,
                              ArrayRef<FunctionTemplateDecl *> Templates,
                              const NpuTarget &Target) {
  ASTContext &Context = S.Context;
  const Decl *Requested = findRequestedInstance(Context);
  Exports Made;
  llvm::json::Array Described;
  for (const FunctionDecl *Kernel : Kernels) {
    if (Requested && Kernel->getCanonicalDecl() != Requested)
      continue;
    SmallVector<TemplateArgument> Offsets;
    for (int64_t Offset : packArguments(*Kernel).Offsets)
      Offsets.emplace_back(Context,
                           Context.MakeIntValue(Offset, Context.LongTy),
                           Context.LongTy);
    const std::string Symbol = concat("__ascc_call_", Described.size());
    Made.Functions[wrap(S, "__ascc_call_packed", *Kernel, Offsets)] = Symbol;
    Described.push_back(describeKernel(*Kernel, Symbol));
  }
  const llvm::json::Value Interface = llvm::json::Object{
      {"kernels", std::move(Described)},
      {"templates",
       llvm::json::Array(llvm::map_range(Templates, describeTemplate))},
      {"structs", describeStructs(Context)},
      {"isSimt", Target.has(abi::PureSimt)}};
  Made.Texts["__ascc_interface"] = llvm::formatv("{0}", Interface);
  return Made;
}

Exports ascc::exportKernels(Sema &S, const UserCode &Code,
                            ArrayRef<FunctionTemplateDecl *> Templates,
                            const PluginOptions &Options) {
  SmallVector<const FunctionDecl *> Kernels;
  for (const FunctionDecl *F : Code.Functions)
    if (spaceOf(*F) == ExecutionSpace::Kernel &&
        F->isThisDeclarationADefinition() && !F->isDeleted())
      Kernels.push_back(F);
  if (Options.ExportsTo == Caller::Python)
    return exportToPython(S, Kernels, Templates, Options.Target);
  // A launcher has no parameter for the number of threads.
  return Options.Target.has(abi::PureSimt) ? Exports()
                                           : exportLaunchers(S, Kernels);
}

namespace {
struct ExportPass : llvm::PassInfoMixin<ExportPass> {
  llvm::PreservedAnalyses run(llvm::Module &M, llvm::ModuleAnalysisManager &) {
    for (const auto &[Mangled, Name] : Made->Functions) {
      if (llvm::Function *F = M.getFunction(Mangled)) {
        F->setName(Name);
        F->setComdat(nullptr);
        F->setLinkage(llvm::GlobalValue::ExternalLinkage);
        F->setVisibility(llvm::GlobalValue::DefaultVisibility);
      }
    }
    for (const auto &[Name, Text] : Made->Texts) {
      llvm::Constant *Bytes =
          llvm::ConstantDataArray::getString(M.getContext(), Text);
      llvm::GlobalVariable *Holder =
          M.getOrInsertGlobal(Name, Bytes->getType());
      Holder->setInitializer(Bytes);
      Holder->setConstant(true);
    }
    return llvm::PreservedAnalyses::none();
  }
  static bool isRequired() { return true; }

  std::shared_ptr<const Exports> Made;
};
} // namespace

std::function<void(llvm::PassBuilder &)>
ascc::scheduleExports(std::shared_ptr<const Exports> Made) {
  return [Pass = ExportPass{{}, std::move(Made)}](llvm::PassBuilder &Builder) {
    Builder.registerPipelineStartEPCallback(
        [Pass](llvm::ModulePassManager &Passes, llvm::OptimizationLevel) {
          Passes.addPass(ExportPass(Pass));
        });
  };
}
