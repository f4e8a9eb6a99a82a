//===- HostCalls.cpp - Calling InferShape and tiling ----------------------===//

#include "Execution/HostCode.h"
#include "ascc/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using ophost::Tiling;

namespace ascc::ophost {

static json::Value toJSON(const TemplateArgument &A) {
  return json::Object{{"name", A.Name}, {"value", A.Value}};
}

static bool fromJSON(const json::Value &Value, TemplateArgument &A,
                     json::Path At) {
  json::ObjectMapper Fields(Value, At);
  return Fields && Fields.map("name", A.Name) && Fields.map("value", A.Value);
}

static json::Value toJSON(const Tiling &T) {
  return json::Object{{"key", T.Key},
                      {"templateArguments", T.TemplateArguments},
                      {"blocks", T.BlockDim},
                      {"data", toHex(T.Data)},
                      {"workspaces", T.WorkspaceSizes},
                      {"localMemory", T.LocalMemorySize},
                      {"grid", json::Array(T.SimtGridDim)},
                      {"threads", json::Array(T.SimtBlockDim)},
                      {"needsAtomic", T.NeedsAtomic}};
}

static bool fromJSON(const json::Value &Value, Tiling &T, json::Path At) {
  std::string Data;
  std::vector<unsigned> Grid, Threads;
  json::ObjectMapper Fields(Value, At);
  if (!Fields || !Fields.map("key", T.Key) ||
      !Fields.map("templateArguments", T.TemplateArguments) ||
      !Fields.map("blocks", T.BlockDim) || !Fields.map("data", Data) ||
      !Fields.map("workspaces", T.WorkspaceSizes) ||
      !Fields.map("localMemory", T.LocalMemorySize) ||
      !Fields.map("grid", Grid) || !Fields.map("threads", Threads) ||
      !Fields.map("needsAtomic", T.NeedsAtomic))
    return false;
  append_range(T.Data, fromHex(Data));
  copy(Grid, T.SimtGridDim.begin());
  copy(Threads, T.SimtBlockDim.begin());
  return true;
}

} // namespace ascc::ophost

static ophost::Call callOf(const Product &Chip, const Operator &Op,
                           const Case &C) {
  ophost::Call Made{.Type = Op.Type,
                    .Chip = Op.Chip,
                    .VectorCores = C.VectorCores,
                    .Attributes = C.Attributes};
  if (C.VectorCores)
    Made.CubeCores =
        std::max(1U, *C.VectorCores * Chip.CubeCores / Chip.VectorCores);
  auto Add = [&](auto &Side, const ophost::Parameter &P, const Argument &A) {
    const ophost::TensorType &Own = P.Types[C.Signature];
    Side.emplace_back();
    for (const Shape &Extents : A.Shapes)
      Side.back().push_back({Own.Type, Own.Layout, Extents, std::nullopt});
  };
  for (const auto &[Input, P, A] : enumerate(Op.Inputs, C.Inputs)) {
    Add(Made.Inputs, P, A);
    for (auto [Index, Tensor] : enumerate(Made.Inputs.back()))
      if (P.IsReadByHost)
        Tensor.Bytes = elementsOf(Op, C, Input, Index).Data;
  }
  for (const auto &[P, A] : zip(Op.Outputs, C.Outputs))
    Add(Made.Outputs, P, A);
  return Made;
}

static json::Value refusal(StringRef Step, const ophost::Refusal &Why) {
  std::string Text =
      ascc::concat(Step, ": ", StringRef(Why.Message).trim().split('\n').first);
  if (!Why.File.empty())
    Text +=
        ascc::concat(" (", sys::path::filename(Why.File), ":", Why.Line, ")");
  return json::Object{{"refusal", json::fixUTF8(Text)}};
}

/// An output has at most as many elements as the inputs, for all that ascc
/// knows.
static void boundUnknownExtents(ophost::Call &Operands) {
  int64_t Bound = 1;
  for (const auto &Input : Operands.Inputs)
    for (const ophost::Tensor &Tensor : Input)
      Bound = std::max(Bound, countOf(Tensor.Shape));
  for (auto &Output : Operands.Outputs)
    for (ophost::Tensor &Tensor : Output)
      std::ranges::replace_if(
          Tensor.Shape, [](int64_t Extent) { return Extent < 0; }, Bound);
}

/// This runs in the child.
static json::Value answer(const Product &Chip, const Operator &Op,
                          const Case &C) {
  ophost::Call Operands = callOf(Chip, Op, C);
  if (!C.StatesOutputs)
    if (std::optional<ophost::Refusal> Why = inferShape(Operands))
      return refusal("InferShape", *Why);
  boundUnknownExtents(Operands);
  json::Array Outputs;
  for (auto [Index, Output] : enumerate(Operands.Outputs)) {
    if (const std::optional<size_t> Input = inputUnder(Op, Index))
      Output = Operands.Inputs[*Input];
    Outputs.push_back(json::Array(
        map_range(Output, [](auto &Tensor) { return Tensor.Shape; })));
  }
  const auto Result = runTiling(Operands);
  if (const auto *Why = std::get_if<ophost::Refusal>(&Result))
    return refusal("tiling", *Why);
  return json::Object{{"outputs", std::move(Outputs)},
                      {"tiling", std::get<Tiling>(Result)}};
}

static HostAnswer readAnswer(const Case &C, StringRef Message) {
  HostAnswer Read{C};
  const json::Value Parsed = cantFail(json::parse(Message));
  std::vector<std::vector<Shape>> Outputs;
  json::Path::Root Root;
  json::ObjectMapper Fields(Parsed, Root);
  Fields.mapOptional("refusal", Read.Refusal);
  Fields.mapOptional("outputs", Outputs);
  Fields.map("tiling", Read.Tiling);
  for (auto [Output, Shapes] : zip(Read.Complete.Outputs, Outputs))
    Output.Shapes = std::move(Shapes);
  return Read;
}

bool run::isEmptyLaunch(const HostAnswer &Host) {
  const std::vector<Argument> &Outputs = Host.Complete.Outputs;
  return !Host.Tiling->BlockDim && !Outputs.empty() &&
         all_of(Outputs, [](const Argument &A) {
           return all_of(A.Shapes, [](const Shape &Extents) {
             return countOf(Extents) == 0;
           });
         });
}

std::vector<HostAnswer> run::askHost(const Environment &Env, const Operator &Op,
                                     ArrayRef<Case> Cases) {
  std::vector<HostAnswer> Answers;
  while (Answers.size() < Cases.size()) {
    const ArrayRef<Case> Rest = Cases.drop_front(Answers.size());
    Isolated Child = isolate(Env.Allowed, [&] {
      for (const Case &C : Rest)
        sendToParent(formatv("{0}", answer(Env.chip(), Op, C)).str());
    });
    for (const auto &[C, Message] : zip(Rest, Child.Messages))
      Answers.push_back(readAnswer(C, Message));
    if (Answers.size() == Cases.size())
      break;
    const bool IsCostly =
        Child.End == Isolated::TooSlow || Child.End == Isolated::TooLarge;
    Child.Messages.clear();
    Answers.push_back(
        {.Complete = Cases[Answers.size()], .Crash = std::move(Child)});
    // Each of the others might take as long.
    while (IsCostly && Answers.size() < Cases.size())
      Answers.push_back(
          {.Complete = Cases[Answers.size()], .Refusal = "it was not tried"});
  }
  return Answers;
}
