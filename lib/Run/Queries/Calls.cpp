//===- Calls.cpp - An operator and its calls, as JSON ---------------------===//

#include "Queries/Calls.h"
#include "Execution/Framework.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

using ophost::Parameter;
using ophost::Presence;

static json::Object describeOperand(const Parameter &P) {
  json::Array Types;
  for (const ophost::TensorType &T : P.Types)
    Types.push_back(
        json::Object{{"number", spellingOf(T.Type)},
                     {"bits", bitsOf(T.Type)},
                     {"isPlain", T.Layout == ophost::Format::FORMAT_ND}});
  return json::Object{{"name", json::fixUTF8(P.Name)},
                      {"types", std::move(Types)},
                      {"isOptional", P.Is == Presence::Optional},
                      {"isList", P.Is == Presence::Dynamic},
                      {"isReadByHost", P.IsReadByHost},
                      {"hasComputedShape", P.ShapeDependsOnCompute}};
}

json::Value run::describeOperator(const Operator &Op) {
  json::Array Inputs, Outputs, Attributes;
  for (const Parameter &P : Op.Inputs)
    Inputs.push_back(describeOperand(P));
  for (const Parameter &P : Op.Outputs)
    Outputs.push_back(describeOperand(P));
  for (const ophost::Attribute &A : Op.Attributes)
    Attributes.push_back(json::fixUTF8(A.Name));
  return json::Object{
      {"name", json::fixUTF8(Op.Type)},      {"kernel", kernelNameOf(Op)},
      {"inputs", std::move(Inputs)},         {"outputs", std::move(Outputs)},
      {"attributes", std::move(Attributes)}, {"signatures", Op.NumSignatures},
      {"hasInferShape", Op.HasInferShape}};
}

static Expected<AttributeValue> readAttribute(const ophost::Attribute &Declared,
                                              const json::Object &Given) {
  const json::Value *Value = Given.get(Declared.Name);
  if (std::optional<AttributeValue> Read =
          Value ? attributeOf(Declared.Kind, *Value) : Declared.Default)
    return std::move(*Read);
  return createStringError("the attribute '" + Declared.Name + "' takes " +
                           describe(Declared.Kind) +
                           (Value ? "" : ", and has no default"));
}

Expected<Case> run::readCall(const Operator &Op, const json::Value &Request) {
  Case C;
  std::vector<std::vector<Shape>> Inputs, Outputs;
  std::vector<std::vector<std::string>> Elements;
  json::Path::Root Root;
  json::ObjectMapper Fields(Request, Root);
  if (!Fields || !Fields.map("signature", C.Signature) ||
      !Fields.map("inputs", Inputs) || !Fields.map("elements", Elements) ||
      !Fields.map("outputs", Outputs) ||
      !Fields.map("statesOutputs", C.StatesOutputs))
    return Root.getError();
  for (const auto &[P, Shapes, Texts] : zip(Op.Inputs, Inputs, Elements)) {
    Argument &A = C.Inputs.emplace_back(Argument{Shapes});
    for (const auto &[Extents, Text] : zip(Shapes, Texts))
      A.Files.emplace_back(
          "", std::make_shared<Array>(
                  Array{P.Types[C.Signature].Type, Extents,
                        arrayRefFromStringRef(fromHex(Text)).vec()}));
  }
  for (const std::vector<Shape> &Shapes : Outputs)
    C.Outputs.push_back({Shapes});
  for (const ophost::Attribute &Declared : Op.Attributes)
    if (Error Failure =
            readAttribute(Declared,
                          *Request.getAsObject()->getObject("attributes"))
                .moveInto(C.Attributes.emplace_back()))
      return Failure;
  return C;
}

static json::Array toList(const abi::Extent3 &Extent) {
  return json::Array{Extent.X, Extent.Y, Extent.Z};
}

json::Object run::describeLaunch(const Environment &Env, const Operator &Op,
                                 const HostAnswer &Host,
                                 const KernelCode &Code) {
  const Case &C = Host.Complete;
  json::Array Operands;
  for (const auto &[P, A] :
       zip(llvm::concat<const Parameter>(Op.Inputs, Op.Outputs),
           llvm::concat<const Argument>(C.Inputs, C.Outputs))) {
    const ophost::TensorType &Own = P.Types[C.Signature];
    json::Array Paddings;
    for (const Shape &Extents : A.Shapes)
      Paddings.push_back(paddingOf(Env.chip(), bytesOf(Own.Type, Extents)));
    Operands.push_back(json::Object{
        {"shapes", A.Shapes},
        {"paddings", std::move(Paddings)},
        {"listHeader", headerOfList(A.Shapes)},
        {"initial", toHex(initialElementsOf(Own, bytesOf(Own.Type, {}))
                              .value_or(Bytes()))}});
  }
  const ophost::Tiling &Chosen = *Host.Tiling;
  const auto [Grid, Threads] = extentsOf(Chosen);
  const abi::TensorMemory Workspace =
      workspaceOf(Chosen, Code.skipsSystemWorkspace());
  return json::Object{
      {"operands", std::move(Operands)},
      {"key", int64_t(Chosen.Key)},
      {"grid", toList(Grid)},
      {"threads", toList(Threads)},
      {"dynamicBytes", Chosen.LocalMemorySize},
      {"shapeBytes", bytesOfComputedShapes(Op)},
      {"workspaceBytes", Workspace.Bytes},
      {"workspaceZeros", Workspace.ContentBytes},
      {"workspacePadding", paddingOf(Env.chip(), Workspace.Bytes)},
      {"tiling", toHex(Chosen.Data)},
      {"tilingPadding", paddingOf(Env.chip(), int64_t(Chosen.Data.size()))}};
}
