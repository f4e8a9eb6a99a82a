//===- TilingTests.cpp - Cases in tests of tiling -------------------------===//

#include "Readers.h"

using namespace ascc::project;
using namespace llvm;

namespace {
/// The fields of a TensorDescription.
enum TensorField { Shapes, DataType, Format, IsConstant, Elements };
/// The first parameters of a TilingContextPara.
enum Parameter { OperatorType, Inputs, Outputs, FirstOptional };
} // namespace

static std::optional<AuthorArgument> tensorOf(const json::Value &Description) {
  const json::Array *Fields = Description.getAsArray();
  if (!Fields || Fields->size() <= Format)
    return std::nullopt;
  const json::Array *Both = (*Fields)[Shapes].getAsArray();
  if (!Both)
    return std::nullopt;
  // The shape in memory comes last.
  const auto Shape =
      Both->empty() ? std::vector<int64_t>() : shapeOf(Both->back());
  if (!Shape)
    return std::nullopt;
  return AuthorArgument{
      .IsTensor = true,
      .Shapes = {*Shape},
      .Value = Fields->size() > Elements ? (*Fields)[Elements] : nullptr,
      .Format = (*Fields)[Format].getAsString().value_or("").str()};
}

/// Counts says how many of the tensors each parameter has, unless it is empty.
static bool addTensors(const json::Value &List, ArrayRef<int64_t> Counts,
                       AuthorCase &Case) {
  if (!List.getAsArray())
    return false;
  const json::Array &All = *List.getAsArray();
  for (size_t Next = 0; Next < All.size() || !Counts.empty();) {
    AuthorArgument Joined{.IsTensor = true};
    for (int64_t Left = Counts.empty() ? 1 : Counts.consume_front(); Left;
         --Left) {
      std::optional<AuthorArgument> Tensor =
          Next < All.size() ? tensorOf(All[Next++]) : std::nullopt;
      if (!Tensor)
        return false;
      Joined.Shapes.push_back(Tensor->Shapes.front());
      Joined.Value = std::move(Tensor->Value);
      Joined.Format = Tensor->Format;
    }
    Case.Arguments.push_back(std::move(Joined));
  }
  return true;
}

static void addAttributes(const json::Array &List, AuthorCase &Case) {
  for (const json::Value &Attribute : List)
    if (const json::Array *Pair = Attribute.getAsArray();
        Pair && Pair->size() == 2 && Pair->front().getAsString())
      Case.Arguments.push_back(
          {.Name = Pair->front().getAsString()->str(), .Value = Pair->back()});
}

static std::optional<AuthorCase> caseOf(ArrayRef<Words> Arguments,
                                        const Source &File) {
  if (Arguments.size() < FirstOptional)
    return std::nullopt;
  AuthorCase Case{constantOf(Arguments[OperatorType], File)
                      .getAsString()
                      .value_or("")
                      .str()};
  std::vector<std::vector<int64_t>> Counts;
  for (Words Optional :
       Arguments.drop_front(FirstOptional).take_while([](Words Argument) {
         return Argument.front() != "&";
       })) {
    const json::Value List = constantOf(Optional, File);
    if (const auto Numbers = shapeOf(List); Numbers && !Numbers->empty())
      Counts.push_back(*Numbers);
    else if (List.getAsArray())
      addAttributes(*List.getAsArray(), Case);
  }
  Counts.resize(2);
  if (!addTensors(constantOf(Arguments[Inputs], File), Counts.front(), Case))
    return std::nullopt;
  const size_t BeforeOutputs = Case.Arguments.size();
  if (!addTensors(constantOf(Arguments[Outputs], File), Counts.back(), Case))
    return std::nullopt;
  Case.NumOutputs = Case.Arguments.size() - BeforeOutputs;
  return Case;
}

static bool expectsRefusal(Words RestOfFile) {
  const Words RestOfTest = RestOfFile.take_until([](const Word &W) {
    return W.Text.starts_with("TEST") || W == "TilingContextPara";
  });
  return is_contained(RestOfTest, "GRAPH_FAILED");
}

void ascc::project::readTilingTests(const Source &File, AuthorCases &Into) {
  for (Words Rest = File.All; Rest.size() > 2; Rest = Rest.drop_front()) {
    if (Rest.front() != "TilingContextPara")
      continue;
    const Words Call = Rest.drop_front(Rest[1].IsName ? 2 : 1);
    if (Call.front() != "(")
      continue;
    const std::vector<Words> Arguments = argumentsOf(Call);
    if (std::optional<AuthorCase> Case = caseOf(Arguments, File);
        Case && !expectsRefusal({Arguments.back().end(), Rest.end()}))
      Into.push_back(std::move(*Case));
  }
}
