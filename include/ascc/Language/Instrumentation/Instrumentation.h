//===- Instrumentation.h - Calls added before CodeGen -----------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_INSTRUMENTATION_INSTRUMENTATION_H
#define ASCC_LANGUAGE_INSTRUMENTATION_INSTRUMENTATION_H

namespace clang {
class ASTContext;
class Expr;
class FunctionDecl;
class Stmt;
} // namespace clang

namespace ascc {

/// Writes down in a device function what IR would otherwise not show:
///
///  - that the initialiser of an on-chip variable runs each time that it is
///    reached, although the variable is static to Clang;
///  - the value that a conversion truncates on its way into a narrow parameter
///    or field of the API;
///  - the sizes of the structures that a kernel or a vector function takes;
///  - the names of buffers, and the loops that may wait for another core.
///
/// Doing it twice changes nothing.
void instrument(clang::FunctionDecl &F);

/// Gives an instance of a kernel a KernelMetaType, whatever its body says.
void declareKind(clang::FunctionDecl &Kernel, uint64_t Kind);

/// How far it takes a change in memory to end a loop.
enum class Waiting : uint8_t {
  /// Every test that leaves it depends on something that it counts.
  Never,
  /// Some do, as when it gives up after many rounds.
  Sometimes,
  /// None does.
  Always,
};
Waiting classifyLoop(const clang::Stmt &Loop, const clang::Expr *Condition,
                     const clang::ASTContext &Context);

} // namespace ascc

#endif // ASCC_LANGUAGE_INSTRUMENTATION_INSTRUMENTATION_H
