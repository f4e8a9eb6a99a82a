//===- Entities.cpp - What a file declares at namespace scope -------------===//

#include "Entities.h"
#include "llvm/ADT/StringExtras.h"

using namespace ascc::project;
using namespace llvm;

/// The words of a declaration before its body or its ';'. Of each list of
/// parameters or of template arguments, only the first bracket is left.
static std::vector<Word> takeHead(Words &Rest) {
  std::vector<Word> Head;
  bool HasInitialiser = false;
  while (!Rest.empty() && !is_contained({";", "{", "}"}, Rest[0].Text)) {
    const bool FollowsOperator = !Head.empty() && Head.back() == "operator";
    HasInitialiser |= Rest[0] == "=";
    Head.push_back(Rest[0]);
    if (Rest[0] == "(")
      skipBrackets(Rest, "(", ")");
    else if (Rest[0] == "<" && !HasInitialiser && !FollowsOperator)
      skipBrackets(Rest, "<", ">");
    else
      Rest.consume_front();
  }
  return Head;
}

/// Whether a name looks like that of a macro, which may stand before the name
/// that is declared, or alone.
static bool isMacroCall(Words Head, size_t Bracket) {
  const StringRef Name = Head[Bracket - 1].Text;
  return Name.starts_with("__") || Name == "decltype" || Name == "alignas" ||
         (Name.size() > 2 && Name == Name.upper());
}

static std::optional<Entity> entityIn(Words Head, bool HasBody) {
  auto Has = [&](StringRef Text) { return is_contained(Head, Text); };
  size_t End = 0;
  while (End < Head.size() && !is_contained({"=", ":", "["}, Head[End].Text) &&
         (Head[End] != "(" || (End && isMacroCall(Head, End))))
    ++End;
  const bool IsFunction = End < Head.size() && Head[End] == "(";
  Words Named = Head.take_front(End);
  if (const Word *Operator = find(Named, "operator"); Operator != Named.end())
    Named = Named.take_front(Operator + 1 - Named.begin());
  while (!Named.empty() && (Named.back() == "<" || Named.back() == "final"))
    Named.consume_back();
  if (Named.size() < 2 || !Named.back().IsName || Has("friend") ||
      (Named[0] == "using" && !Has("=")))
    return std::nullopt;

  Entity Found = {.Name = Named.consume_back().Text};
  for (StringRef Part : {"~", "::", "<"})
    if (!Named.empty() && Named.back() == Part) {
      Named.consume_back();
      if (Part == "::")
        Found.Class = "::";
    }
  Found.Class = Found.Class.empty() || Named.empty() ? "" : Named.back().Text;

  const bool IsType =
      !IsFunction && (Has("class") || Has("struct") || Has("enum") ||
                      Has("union") || Has("using") || Has("typedef"));
  Found.Is = IsFunction ? Entity::Function
             : IsType   ? Entity::Type
                        : Entity::Variable;
  Found.IsDefinition =
      HasBody || Has("=") || (Found.Is == Entity::Variable && !Has("extern"));
  Found.IsInternal = IsType || Has("static") || Has("inline") ||
                     Has("constexpr") || Has("__aicore__");
  return Found;
}

std::vector<Entity> ascc::project::entitiesOf(const Source &File) {
  std::vector<Entity> All;
  std::vector<Word> Code;
  for (auto [At, W] : enumerate(File.All)) {
    if (!W.IsInDirective)
      Code.push_back(W);
    else if (At > 1 && File.All[At - 1] == "define" && File.All[At - 2] == "#")
      All.push_back({Entity::Macro, "::", "", W.Text, true, true});
  }

  struct Namespace {
    std::string Scope;
    bool IsUnnamed;
  };
  std::vector<Namespace> Open = {{"::", false}};
  for (Words Rest = Code; !Rest.empty();) {
    const std::vector<Word> Head = takeHead(Rest);
    const bool HasBody = !Rest.empty() && Rest[0] == "{";
    const auto Keyword = find(Head, "namespace");
    if (HasBody && !Head.empty() &&
        (Keyword != Head.end() || Head.back() == "\"C\"")) {
      Namespace Inner = Open.back();
      Inner.IsUnnamed |= Head.back() == "namespace";
      for (const Word &W : make_range(Keyword, Head.end()))
        if (W.IsName && W != "namespace")
          Inner.Scope += W.Text.str() + "::";
      Open.push_back(std::move(Inner));
    } else if (std::optional<Entity> Found = entityIn(Head, HasBody);
               Found && Keyword == Head.end()) {
      Found->Scope = Open.back().Scope;
      Found->IsInternal |= Open.back().IsUnnamed;
      All.push_back(std::move(*Found));
    }

    if (HasBody && Keyword == Head.end() &&
        (Head.empty() || Head.back() != "\"C\""))
      skipBrackets(Rest, "{", "}");
    else if (!Rest.empty() && Rest.consume_front() == "}" && Open.size() > 1)
      Open.pop_back();
  }
  return All;
}
