//===- AclnnCalls.cpp - Cases in example programs -------------------------===//

#include "Readers.h"

using namespace ascc::project;
using namespace llvm;

static size_t positionOf(const Word &W, const Source &File) {
  return &W - File.All.data();
}

/// The arguments of the last call before a name that makes it a tensor: either
/// 'name = MakeTensor(...)' or 'MakeTensor(..., &name)'.
static std::vector<Words> creationOf(const Word &Name, const Source &File) {
  const Words All = File.All;
  for (size_t At = positionOf(Name, File); At-- > 2;) {
    if (!All[At].Text.contains("Tensor"))
      continue;
    Words Call = All.drop_front(At + 1);
    if (Call.front() == "<")
      Call =
          Call.drop_until([](const Word &W) { return W == "(" || W == ";"; });
    if (Call.empty() || Call.front() != "(")
      continue;
    std::vector<Words> Arguments = argumentsOf(Call);
    if ((All[At - 1] == "=" && All[At - 2] == Name.Text) ||
        any_of(Arguments, [&](Words Argument) {
          return Argument.front() == "&" && Argument.back() == Name.Text;
        }))
      return Arguments;
  }
  return {};
}

static bool addTensor(const Word &Name, const Source &File,
                      AuthorArgument &Into) {
  const std::vector<Words> Arguments = creationOf(Name, File);
  const auto Named = find_if(Arguments, [](Words Argument) {
    return Argument.front().Text.contains_insensitive("shape");
  });
  // The vendor's examples pass the elements and then the shape.
  const size_t At = Named != Arguments.end() ? Named - Arguments.begin() : 1;
  const auto Shape = At < Arguments.size()
                         ? shapeOf(constantOf(Arguments[At], File))
                         : std::nullopt;
  if (!Shape)
    return false;
  Into.Shapes.push_back(*Shape);
  if (At > 0)
    Into.Value = constantOf(Arguments.front(), File);
  return true;
}

static std::optional<AuthorArgument> argumentOf(Words Code,
                                                const Source &File) {
  const Word &First = Code.front();
  AuthorArgument Tensor{.Name = First.Text.str(), .IsTensor = true};
  if (First == "nullptr")
    return Tensor;
  const Words Value = File.valueOf(First.Text, positionOf(First, File));
  if (Value.size() > 1 && Value.front().Text.starts_with("aclCreate")) {
    const std::vector<Words> Made = argumentsOf(Value.drop_front());
    if (Made.empty())
      return std::nullopt;
    const Word &Elements = Made.front().front();
    if (Value.front() == "aclCreateTensorList") {
      for (Words Element :
           argumentsOf(File.valueOf(Elements.Text, positionOf(Elements, File))))
        if (!addTensor(Element.front(), File, Tensor))
          return std::nullopt;
      return Tensor;
    }
    if (Value.front() != "aclCreateTensor")
      return AuthorArgument{.Name = Tensor.Name,
                            .Value = constantOf(Made.front(), File)};
  }
  if (addTensor(First, File, Tensor))
    return Tensor;
  json::Value Plain = constantOf(Code, File);
  if (Plain.getAsNull())
    return std::nullopt;
  return AuthorArgument{.Name = Tensor.Name, .Value = std::move(Plain)};
}

void ascc::project::readAclnnCalls(const Source &File, AuthorCases &Into) {
  // The last two take the workspace's size and the executor.
  constexpr size_t NumResults = 2;
  for (Words Rest = File.All; Rest.size() > 1; Rest = Rest.drop_front()) {
    StringRef Name = Rest.front().Text;
    if (!Name.consume_front("aclnn") ||
        !Name.consume_back("GetWorkspaceSize") || Rest[1] != "(")
      continue;
    const std::vector<Words> Arguments = argumentsOf(Rest.drop_front());
    if (Arguments.size() <= NumResults)
      continue;
    AuthorCase Case{.Callee = Name.str(), .IsThroughAclnn = true};
    for (Words Code : ArrayRef(Arguments).drop_back(NumResults))
      if (std::optional<AuthorArgument> Argument = argumentOf(Code, File))
        Case.Arguments.push_back(std::move(*Argument));
    if (Case.Arguments.size() + NumResults == Arguments.size())
      Into.push_back(std::move(Case));
  }
}
