//===- ViewDependence.h - Whether one parse is enough -----------*- C++ -*-===//

#ifndef ASCC_LANGUAGE_DIALECT_VIEWDEPENDENCE_H
#define ASCC_LANGUAGE_DIALECT_VIEWDEPENDENCE_H

#include "clang/Lex/PPCallbacks.h"

namespace clang {
class ASTContext;
class Preprocessor;
} // namespace clang

namespace ascc {

/// Watches a parse for what would read differently in another view.
class ViewDependence : public clang::PPCallbacks {
public:
  /// The preprocessor owns the result.
  static ViewDependence &install(clang::Preprocessor &PP);

  /// Whether the file would read differently for the host.
  bool dependsOnSide(const clang::ASTContext &Context) const;
  /// Whether the file would read differently for the other kind of core.
  bool dependsOnCoreKind(clang::ASTContext &Context) const;
  /// For what an earlier parse has found in the file's first lines.
  void assumeDependenceOnCoreKind() { SawCoreMacro = true; }

private:
  explicit ViewDependence(clang::Preprocessor &PP) : PP(PP) {}

  void MacroExpands(const clang::Token &Name, const clang::MacroDefinition &,
                    clang::SourceRange, const clang::MacroArgs *) override {
    noteUse(Name);
  }
  void Defined(const clang::Token &Name, const clang::MacroDefinition &,
               clang::SourceRange) override {
    noteUse(Name);
  }
  void Ifdef(clang::SourceLocation, const clang::Token &Name,
             const clang::MacroDefinition &) override {
    noteUse(Name);
  }
  void Ifndef(clang::SourceLocation, const clang::Token &Name,
              const clang::MacroDefinition &) override {
    noteUse(Name);
  }
  void Elifdef(clang::SourceLocation, const clang::Token &Name,
               const clang::MacroDefinition &) override {
    noteUse(Name);
  }
  void Elifndef(clang::SourceLocation, const clang::Token &Name,
                const clang::MacroDefinition &) override {
    noteUse(Name);
  }
  using PPCallbacks::Elifdef;
  using PPCallbacks::Elifndef;
  void If(clang::SourceLocation, clang::SourceRange Condition,
          ConditionValueKind) override {
    scan(Condition);
  }
  void Elif(clang::SourceLocation, clang::SourceRange Condition,
            ConditionValueKind, clang::SourceLocation) override {
    scan(Condition);
  }

  void noteUse(const clang::Token &Name);
  void scan(clang::SourceRange Condition);

  clang::Preprocessor &PP;
  bool SawCoreMacro = false;
  std::vector<clang::SourceLocation> UsesOfArch;
};

} // namespace ascc

#endif // ASCC_LANGUAGE_DIALECT_VIEWDEPENDENCE_H
