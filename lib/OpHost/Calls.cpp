//===- Calls.cpp - Calling InferShape and the tiling function -------------===//

#include "Log.h"
#include "Registry.h"
#include "TemplateKeys.h"
#include "ascc/Target/Chips.h"
#include "ascc_host/context_storage.h"
#include "ascc_host/op_host.h"

using namespace ascc;
using namespace ascc::ophost;

/// That of the tiling function which this thread is in.
static thread_local const abi::Platform *PlatformOfCall;

const abi::Platform *__ascc_platform_of_call() noexcept {
  return PlatformOfCall;
}

static std::optional<Refusal>
findMisfit(const std::vector<Parameter> &Wanted,
           const std::vector<std::vector<Tensor>> &Given, const char *Noun) {
  if (Given.size() != Wanted.size())
    return Refusal{"the operator has " + std::to_string(Wanted.size()) + " " +
                   Noun + ", but the call has " + std::to_string(Given.size())};
  for (size_t At = 0; At < Given.size(); ++At) {
    const std::string Name = "'" + Wanted[At].Name + "'";
    const size_t Count = Given[At].size();
    if ((Count > 1 && Wanted[At].Is != Presence::Dynamic) ||
        (Count == 0 && Wanted[At].Is == Presence::Required))
      return Refusal{Name + " cannot be " + std::to_string(Count) + " tensors"};
    for (const Tensor &T : Given[At])
      if (T.Shape.size() > gert::Shape::kMaxDimNum)
        return Refusal{Name + " has too many dimensions"};
  }
  return std::nullopt;
}

/// The definition that a call is for, if the call fits it.
static std::variant<const Definition *, Refusal> find(const Call &Operands) {
  const std::vector<Definition> &All = registry().definitionsOf(Operands.Type);
  const auto Found = std::ranges::find(All, Operands.Chip, &Operator::Chip);
  if (Found == All.end())
    return Refusal{"there is no operator '" + Operands.Type + "' for '" +
                   Operands.Chip + "'"};
  if (auto Misfit = findMisfit(Found->Inputs, Operands.Inputs, "inputs"))
    return *Misfit;
  if (auto Misfit = findMisfit(Found->Outputs, Operands.Outputs, "outputs"))
    return *Misfit;
  if (!std::ranges::equal(Found->Attributes, Operands.Attributes,
                          [](const Attribute &A, const AttributeValue &Value) {
                            return size_t(A.Kind) == Value.index();
                          }))
    return Refusal{"the call does not have one value of the right kind for "
                   "each attribute"};
  return &*Found;
}

static gert::Tensor convert(const Tensor &Given, ContextStorage &Storage) {
  gert::StorageShape Extent;
  for (int64_t Length : Given.Shape)
    Extent.MutableStorageShape() = Extent.MutableShape().AppendDim(Length);
  const auto Layout = ge::Format(Given.Layout);
  if (!Given.Bytes)
    return {Extent,
            {Layout, Layout, {}},
            gert::kOnDeviceHbm,
            ge::DataType(Given.Type),
            nullptr};
  return {Extent,
          {Layout, Layout, {}},
          gert::kOnHost,
          ge::DataType(Given.Type),
          Storage.keep(Given.Bytes->data(), Given.Bytes->size())};
}

static void fill(ContextStorage &Storage, const Call &Operands,
                 const Definition &Called) {
  Storage.Name = Storage.Type = Operands.Type;
  std::vector<uint32_t> Counts;
  size_t Index = 0;
  for (const std::vector<Tensor> &Members : Operands.Inputs) {
    Counts.push_back(Members.size());
    for (const Tensor &Member : Members)
      Storage.Inputs[Index++] = convert(Member, Storage);
  }
  Storage.Inputs.setCounts(std::exchange(Counts, {}));

  Index = 0;
  for (const Parameter &Output : Called.Outputs) {
    const size_t First = Index;
    for (const Tensor &Member : Operands.Outputs[Counts.size()])
      Storage.Outputs[Index++] = convert(Member, Storage);
    // Host code finds an output by its index alone, so none may move.
    if (Index == First && Output.Is == Presence::Optional)
      (Storage.Outputs[Index++] = convert({.Shape = {0}}, Storage))
          .SetExist(false);
    Counts.push_back(Index - First);
  }
  Storage.Outputs.setCounts(Counts);

  for (const AttributeValue &Value : Operands.Attributes)
    std::visit([&](const auto &Held) { Storage.addAttribute(Held); }, Value);
}

/// Calls a function of the host code.
template <typename Context>
static std::optional<Refusal> attempt(const std::string &Name,
                                      uint32_t (*Function)(Context *),
                                      ContextStorage &Storage) {
  takeFirstError();
  const ge::graphStatus Status = Function(Storage.context<Context>());
  if (Status == ge::GRAPH_SUCCESS)
    return std::nullopt;
  Refusal Reason = takeFirstError().value_or(Refusal());
  if (Reason.Message.empty())
    Reason.Message =
        Name + " returns " +
        (Status == ge::GRAPH_FAILED          ? "GRAPH_FAILED"
         : Status == ge::GRAPH_PARAM_INVALID ? "GRAPH_PARAM_INVALID"
                                             : std::to_string(Status));
  return Reason;
}

static std::optional<Refusal> followShapes(Call &Operands,
                                           const Definition &Called) {
  if (Called.ShapeSources.empty())
    return Refusal{"the operator has no InferShape"};
  for (size_t At = 0; At < Called.Outputs.size(); ++At) {
    const std::vector<Tensor> &From = Operands.Inputs[Called.ShapeSources[At]];
    std::vector<Tensor> &To = Operands.Outputs[At];
    if (To.size() > From.size())
      return Refusal{"'" + Called.Outputs[At].Name +
                     "' has more tensors than the input that it follows"};
    for (size_t Member = 0; Member < To.size(); ++Member)
      To[Member].Shape = From[Member].Shape;
  }
  return std::nullopt;
}

std::optional<Refusal> ophost::inferShape(Call &Operands) {
  const auto Found = find(Operands);
  if (const auto *Misfit = std::get_if<Refusal>(&Found))
    return *Misfit;
  const Definition &Called = *std::get<const Definition *>(Found);
  const Functions Registered = registry().functionsOf(Operands.Type);
  if (!Registered.InferShape)
    return followShapes(Operands, Called);

  // Host code appends to these, and counts on their being empty.
  for (std::vector<Tensor> &Members : Operands.Outputs)
    for (Tensor &Member : Members)
      Member.Shape.clear();
  ContextStorage Storage;
  fill(Storage, Operands, Called);
  if (auto Refused = attempt("InferShape", Registered.InferShape, Storage))
    return Refused;

  const ophost::Operands &Outputs = Storage.State.Node.Outputs;
  for (size_t At = 0; At < Operands.Outputs.size(); ++At) {
    for (size_t Member = 0; Member < Operands.Outputs[At].size(); ++Member) {
      const gert::Shape &Inferred =
          Outputs.at(Outputs.indexOf(At, Member))->GetOriginShape();
      if (Inferred.GetDimNum() > gert::Shape::kMaxDimNum)
        return Refusal{"InferShape gives '" + Called.Outputs[At].Name +
                       "' too many dimensions"};
      for (size_t Axis = 0; Axis < Inferred.GetDimNum(); ++Axis)
        Operands.Outputs[At][Member].Shape.push_back(Inferred[Axis]);
    }
  }
  return std::nullopt;
}

static std::variant<Tiling, Refusal> resultIn(const CallState &State) {
  const gert::TilingData &Data = *State.Data;
  if (Data.GetDataSize() > Data.GetCapacity())
    return Refusal{"the tiling function says that its data has " +
                   std::to_string(Data.GetDataSize()) +
                   " bytes, but its buffer has " +
                   std::to_string(Data.GetCapacity())};
  const auto *Bytes = static_cast<const unsigned char *>(Data.GetData());
  const auto *Sizes =
      static_cast<const size_t *>(State.WorkspaceSizes->GetData());
  auto AsArray = [](gert::Dim3 D) { return std::array{D.x, D.y, D.z}; };
  return Tiling{
      .Key = State.Key,
      .TemplateArguments = decodeKey(State.Key),
      .BlockDim = State.BlockDim,
      .Data = {Bytes, Bytes + Data.GetDataSize()},
      .WorkspaceSizes = {Sizes, Sizes + State.WorkspaceSizes->GetSize()},
      .LocalMemorySize = State.DynamicUB,
      .SimtGridDim = AsArray(State.SimtGridDim),
      .SimtBlockDim = AsArray(State.SimtBlockDim),
      .ScheduleMode = State.ScheduleMode,
      .NeedsAtomic = State.NeedsAtomic};
}

std::variant<Tiling, Refusal> ophost::runTiling(const Call &Operands) {
  const auto Found = find(Operands);
  if (const auto *Misfit = std::get_if<Refusal>(&Found))
    return *Misfit;
  const Functions Registered = registry().functionsOf(Operands.Type);
  if (!Registered.Tiling)
    return Refusal{"the operator has no tiling function"};
  const Product *Chip = findProductBySoc(Operands.Chip);
  if (!Chip)
    return Refusal{describeUnknownChip(Operands.Chip)};

  fe::PlatFormInfos Platform = {
      platformOf(*Chip, Operands.CubeCores.value_or(Chip->CubeCores),
                 Operands.VectorCores.value_or(Chip->VectorCores))};
  const std::unique_ptr<void, void (*)(void *)> CompileInfo(
      Registered.CreateCompileInfo ? Registered.CreateCompileInfo() : nullptr,
      Registered.DestroyCompileInfo);
  ContextStorage Storage;
  fill(Storage, Operands, *std::get<const Definition *>(Found));
  // The vendor's build finds the size from the operator's tiling structs.
  constexpr size_t MinTilingBytes = 256 * 1024;
  Storage.makeTilingData(std::max(Registered.MaxTilingBytes, MinTilingBytes));
  Storage.makeWorkspaceSizes();
  Storage.State.Platform = &Platform;
  Storage.State.CompileInfo = CompileInfo.get();
  Storage.State.CompiledJson = "{}";

  PlatformOfCall = &Platform.Facts;
  std::optional<Refusal> Refused;
  if (Registered.Parse)
    Refused = attempt("TilingParse", Registered.Parse, Storage);
  else if (Registered.ParseUntyped)
    Refused = attempt("TilingParse", Registered.ParseUntyped, Storage);
  if (!Refused)
    Refused = attempt("the tiling function", Registered.Tiling, Storage);
  PlatformOfCall = nullptr;
  if (Refused)
    return *Refused;
  return resultIn(Storage.State);
}
