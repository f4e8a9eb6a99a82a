//===- Interposers.cpp - Standing in for Clang's functions ----------------===//

#include "ascc/ClangInternals/Interposers.h"
#include "clang/ASTMatchers/ASTMatchFinder.h"
#include "clang/Driver/CreateInvocationFromArgs.h"
#include "clang/Index/IndexingAction.h"
#include "clang/Sema/CodeCompleteConsumer.h"
#include "llvm/Support/SaveAndRestore.h"
#include <dlfcn.h>

using namespace ascc;
using namespace clang;

static internals::ClangdHooks Installed;
static thread_local std::unique_ptr<CodeCompleteConsumer> HeldCompletion;

void internals::interpose(const ClangdHooks &Hooks) { Installed = Hooks; }

/// Finds Clang's own definition of a function that this library stands in for.
/// A pointer to a method starts with its address, too.
template <typename Type, typename Pointer>
static Type *originalOf(Pointer Ours) {
  void *Address = nullptr;
  std::memcpy(static_cast<void *>(&Address), static_cast<void *>(&Ours),
              sizeof(Address));
  Dl_info Symbol = {};
  dladdr(Address, &Symbol);
  return reinterpret_cast<Type *>(dlsym(RTLD_NEXT, Symbol.dli_sname));
}

std::unique_ptr<CompilerInvocation>
clang::createInvocation(ArrayRef<const char *> Args,
                        CreateInvocationOptions Opts) {
  static auto *const Original =
      originalOf<decltype(createInvocation)>(&createInvocation);
  return Installed.CreateInvocation(Args, [&](ArrayRef<const char *> Changed) {
    return Original(Changed, std::move(Opts));
  });
}

void CompilerInstance::setCodeCompletionConsumer(CodeCompleteConsumer *Value) {
  const bool IsHeld = !hasPreprocessor() && Installed.HoldsCompletion(*this);
  (IsHeld ? HeldCompletion : CompletionConsumer).reset(Value);
}

void internals::installHeldCompletion(CompilerInstance &Compiler) {
  Compiler.setCodeCompletionConsumer(HeldCompletion.release());
}

void ast_matchers::MatchFinder::matchAST(ASTContext &Context) {
  static auto *const Original =
      originalOf<void(MatchFinder *, ASTContext &)>(&MatchFinder::matchAST);
  const SourceManager &Sources = Context.getSourceManager();
  if (Installed.RunsTidy(
          Sources.getNonBuiltinFilenameForID(Sources.getMainFileID())
              .value_or("")))
    Original(this, Context);
}

void index::indexTopLevelDecls(ASTContext &Ctx, Preprocessor &PP,
                               ArrayRef<const Decl *> Decls,
                               IndexDataConsumer &DataConsumer,
                               IndexingOptions Opts) {
  static auto *const Original =
      originalOf<decltype(indexTopLevelDecls)>(&indexTopLevelDecls);
  // Loading the comments of a preamble after each edit is a waste: they are in
  // its own index. A hover still loads them, so nothing may be noted as bare.
  const llvm::SaveAndRestore AsIfLoaded(Ctx.CommentsLoaded, true);
  const llvm::SaveAndRestore Uncommented(Ctx.CommentlessRedeclChains);
  Original(Ctx, PP, Decls.take_front(Installed.Indexes ? Decls.size() : 0),
           DataConsumer, std::move(Opts));
}
