//===- Rules.h - What the walk over the AST tells each rule -----*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_RULES_RULES_H
#define ASCC_LIB_LANGUAGE_RULES_RULES_H

#include "ascc/Findings/Messages/Language.h"
#include "ascc/Language/Keywords.h"
#include "ascc/Report/Reporter.h"
#include "ascc/Target/Target.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"

namespace ascc {

/// One function's body, as code of one side.
struct Body {
  clang::ASTContext &Context;
  const NpuTarget &Target;
  Reporter &Out;
  /// Null at file scope.
  const clang::FunctionDecl *Function;
  /// A shared function takes this from its caller.
  ExecutionSpace Runs;
  /// The first call that was found to lead here.
  const Body *Caller = nullptr;
  clang::SourceLocation CalledAt = {};

  bool isDevice() const { return Runs != ExecutionSpace::Host; }
  bool isPureSimt() const { return Target.has(abi::PureSimt); }
  bool isSimt() const {
    return Runs == ExecutionSpace::SimtVf ||
           Runs == ExecutionSpace::SimtCallee || (isDevice() && isPureSimt());
  }
  /// "kernel 'add'".
  Message name() const;

  /// Adds how a template or a shared function came to be used here.
  void report(SourceFinding F) const;
};

/// A call of a function, or any other use of it.
struct FunctionUse {
  const clang::FunctionDecl &Callee;
  clang::SourceLocation Where;
  /// Null for a constructor, a destructor or an address.
  const clang::CallExpr *Call = nullptr;

  /// A finding at this place, about the callee as an API.
  SourceFinding finding(Fault Found) const {
    return SourceFinding(Where, std::move(Found))
        .about(Callee.getNameAsString());
  }
};

// call-space
/// The compiler's own functions, and those of the C and C++ libraries that work
/// as well in a kernel as the device's versions do.
bool isAvailableEverywhere(const clang::FunctionDecl &F);
void checkCallSpace(const FunctionUse &Use, const Body &In);
void checkBuiltinVariable(const clang::DeclRefExpr &Use, const Body &In);

// signature
void checkSignature(const clang::FunctionDecl &F, const Body &In);

// device-code
/// Returns false if it reported the call.
bool checkLibraryCall(const FunctionUse &Use, const Body &In);
void checkDeviceStatement(const clang::Stmt &S, const Body &In);
void checkDeviceVariable(const clang::VarDecl &V, const Body &In);
void checkDeviceMethod(const clang::FunctionDecl &F, const Body &In);

// address-space
/// Parent is the nearest enclosing node that is not an implicit cast.
void checkConversion(const clang::CastExpr &Cast, const clang::Stmt *Parent,
                     const Body &In);
void checkDeclaredMemory(const clang::DeclaratorDecl &D, const Body &In);

// scalar-access
void checkScalarAccess(const clang::Stmt &S, const Body &In);
void checkScalarInitialiser(const clang::VarDecl &V, const Body &In);

// arch-support and not-modelled; each returns false if it reported.
bool checkApiSupport(const FunctionUse &Use, const Body &In);
bool checkModelled(const FunctionUse &Use, const Body &In);
void checkReservedUB(const FunctionUse &Use, const Body &In);
void checkScalarArithmetic(const clang::Stmt &S, const Body &In);
void checkProductHas(const clang::DeclaratorDecl &D, const Body &In);

/// What ASCC_REQUIRES says of an overload, under the rule that it names.
void checkRequirements(const FunctionUse &Use, const Body &In);

// kernel-type
/// Selected is the type that ASCENDC_TPL_SEL gives the kernel, if it does.
void checkKernelType(const Body &Kernel, std::optional<uint64_t> Selected,
                     std::optional<CoreKind> Only);

// launch
void checkLaunchBounds(const clang::FunctionDecl &F, const Body &In);
void checkLaunch(const clang::CUDAKernelCallExpr &Launch, const Body &In);

// fill-value
void checkFillArgument(const FunctionUse &Use, const Body &In);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_RULES_RULES_H
