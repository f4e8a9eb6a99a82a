//===- LauncherHeader.cpp - The text of aclrtlaunch_NAME.h ----------------===//

#include "LauncherHeader.h"
#include "ascc/Language/Keywords.h"
#include "ascc/Support/Text.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc;
using namespace clang;

std::string ascc::launcherOf(const FunctionDecl &Kernel) {
  return concat("aclrtlaunch_", Kernel.getName());
}

/// A type that plain C++ knows, and that is passed in the same way.
static std::string hostTypeOf(QualType Type, const ASTContext &Context) {
  if (Type->isRecordType())
    return "const void *";
  if (Type->isPointerType())
    return Type->getPointeeType().isConstQualified() ? "const void *"
                                                     : "void *";
  if (const EnumDecl *Enumeration = Type->getAsEnumDecl())
    Type = Enumeration->getIntegerType();
  return Type.getCanonicalType().getUnqualifiedType().getAsString(
             Context.getPrintingPolicy()) +
         " ";
}

static std::string declarationsOf(const FunctionDecl &Kernel) {
  const ASTContext &Context = Kernel.getASTContext();
  std::string Parameters, OverloadParameters, Arguments;
  SmallVector<std::string> Structs, Conditions;
  for (const ParmVarDecl *P : Kernel.parameters()) {
    const std::string Type = hostTypeOf(P->getType(), Context);
    const std::string Name = concat("argument", P->getFunctionScopeIndex());
    const std::string Struct = concat("Struct", P->getFunctionScopeIndex());
    const bool IsStruct = P->getType()->isRecordType();
    Parameters += concat(", ", Type, P->getName());
    OverloadParameters +=
        concat(", ", IsStruct ? "const " + Struct + " &" : Type, Name);
    Arguments += IsStruct ? concat(", static_cast<const void *>(&", Name, ")")
                          : ", " + Name;
    if (!IsStruct)
      continue;
    Structs.push_back("typename " + Struct);
    Conditions.push_back(concat(
        "std::is_class<", Struct, ">::value && sizeof(", Struct,
        ") == ", Context.getTypeSizeInChars(P->getType()).getQuantity()));
  }
  const std::string Launcher = launcherOf(Kernel);
  std::string Text = concat("extern \"C\" uint32_t ", Launcher,
                            "(uint32_t, aclrtStream", Parameters, ");\n");
  if (!Structs.empty())
    Text += concat("\n// A structure may also be passed by value.\ntemplate <",
                   llvm::join(Structs, ", "), ">\ntypename std::enable_if<",
                   llvm::join(Conditions, " && "), ", uint32_t>::type\n",
                   Launcher, "(uint32_t numBlocks, aclrtStream stream",
                   OverloadParameters, ") {\n  return ", Launcher,
                   "(numBlocks, stream", Arguments, ");\n}\n");
  return Text;
}

std::string ascc::embeddedHeaderOf(const FunctionDecl &Kernel) {
  // To CMake, a semicolon would end the line too.
  std::string Line;
  for (char C : declarationsOf(Kernel))
    Line += C == '\n' ? "@n" : C == ';' ? "@s" : std::string(1, C);
  return concat("\nascc-launcher ", launcherOf(Kernel), " ", Line, "\n");
}
