//===- UserCode.cpp - The user's own functions and variables --------------===//

#include "ascc/Language/UserCode.h"
#include "ascc/Language/Keywords.h"
#include "clang/AST/DeclFriend.h"

using namespace ascc;
using namespace clang;

void UserCode::add(Decl &D, llvm::function_ref<void(FunctionDecl &)> Visit) {
  if (isFromSystem(D) || D.isInvalidDecl())
    return;
  if (auto *F = dyn_cast<FunctionDecl>(&D)) {
    if (!F->isDependentContext() && (Functions.insert(F) || F->hasBody()))
      Visit(*F);
  } else if (auto *V = dyn_cast<VarDecl>(&D)) {
    if (!V->isTemplated())
      Variables.push_back(V);
  } else if (auto *Friend = dyn_cast<FriendDecl>(&D)) {
    if (Friend->getFriendDecl())
      add(*Friend->getFriendDecl(), Visit);
  } else if (isa<NamespaceDecl, LinkageSpecDecl, CXXRecordDecl>(D)) {
    for (Decl *Member : cast<DeclContext>(D).decls())
      if (!Member->isImplicit())
        add(*Member, Visit);
  }
}
