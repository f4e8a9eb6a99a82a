//===- Golden.cpp - An operator's golden.py -------------------------------===//

#include "Oracles/Golden.h"
#include "Data/Npy.h"
#include "Execution/Arguments.h"
#include "Oracles/Outputs.h"
#include "ascc/Findings/Messages/WrongResult.h"
#include "ascc/Support/OutputFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

Golden::Golden(const Environment &Env, const Operator &Op) : Env(Env), Op(Op) {
  const std::string Folder = project::operatorOf(Env.KernelFile);
  for (const char *Below : {"/tests/assets", "/tests", ""})
    if (const std::string Path = Folder + Below + "/golden.py";
        Script.empty() &&
        !(Env.DisabledRules >> unsigned(Rule::WrongResult) & 1) &&
        sys::fs::exists(Path))
      Script = Path;
}

std::string Golden::fileOf(size_t Launch, StringRef Kind, size_t Tensor) const {
  return ascc::concat(Env.Scratch, "/", Kind, Launch, "_", Tensor, ".npy");
}

void Golden::add(const Case &C, LaunchResult Launched) {
  size_t NumInputs = 0, NumOutputs = 0;
  auto Describe = [&](const ophost::Parameter &P, const Argument &A,
                      json::Array Files) {
    const ophost::TensorType &Own = P.Types[C.Signature];
    return json::Object{{"files", std::move(Files)},
                        {"shapes", A.Shapes},
                        {"isList", P.Is == ophost::Presence::Dynamic},
                        {"dtype", numPyNameOf(Own.Type)},
                        {"format", nameOf(Own.Layout)}};
  };
  json::Array Inputs, Outputs;
  for (const auto &[Input, P, A] : enumerate(Op.Inputs, C.Inputs)) {
    json::Array Files;
    for (size_t Tensor = 0; Tensor < A.Shapes.size(); ++Tensor) {
      const std::string Path = fileOf(Launches.size(), "input", NumInputs++);
      writeWhole(Path, toNpy(elementsOf(Op, C, Input, Tensor)));
      Files.push_back(Path);
    }
    Inputs.push_back(Describe(P, A, std::move(Files)));
  }
  for (const auto &[P, A] : zip(Op.Outputs, C.Outputs)) {
    json::Array Files;
    for (size_t Tensor = 0; Tensor < A.Shapes.size(); ++Tensor)
      Files.push_back(fileOf(Launches.size(), "expected", NumOutputs++));
    Outputs.push_back(Describe(P, A, std::move(Files)));
  }
  json::Object Attributes;
  for (const auto &[Declared, Value] : zip(Op.Attributes, C.Attributes))
    Attributes[Declared.Name] = toJson(Value);
  Calls.push_back(json::Object{{"inputs", std::move(Inputs)},
                               {"outputs", std::move(Outputs)},
                               {"attributes", std::move(Attributes)}});
  Launches.push_back(std::move(Launched));
}

std::optional<sarif::Result> Golden::compare(size_t Number) {
  std::optional<sarif::Result> First;
  size_t NumOutputs = 0;
  for (const auto &[P, Tensors] : zip(Op.Outputs, Launches[Number].Outputs)) {
    for (const auto &[Index, Tensor] : enumerate(Tensors)) {
      const std::string Path = fileOf(Number, "expected", NumOutputs++);
      const std::optional<Array> Expected = expectedToOptional(readNpy(Path));
      std::remove(Path.c_str());
      if (!Expected || First || encodingOf(Tensor.Type).Is == Encoding::Opaque)
        continue;
      Array Found = Tensor;
      const int64_t Count = countOf(Expected->Extents);
      // Only the start of such an output is of use.
      if (P.ShapeDependsOnCompute && Count <= countOf(Found.Extents)) {
        Found.Extents = Expected->Extents;
        Found.Data.resize(bytesOf(Found.Type, Found.Extents));
      }
      const std::string Name = run::nameOf(P, Index);
      if (Count != countOf(Found.Extents))
        First = toResult(
            msg::HasOtherSizeThanGolden(Name, countOf(Found.Extents), Count),
            Launches[Number].Kernel);
      else if (std::optional<Message> Text =
                   describeDifference(Found, *Expected))
        First = toResult(msg::DiffersFromGolden(Name, *Text),
                         Launches[Number].Kernel);
    }
  }
  return First;
}

std::vector<std::optional<sarif::Result>> Golden::compareAll() {
  // See the script.
  constexpr int CannotLoad = 2;
  if (Launches.empty())
    return {};
  const std::string Job = Env.Scratch + "/golden.json";
  writeWhole(Job, formatv("{0}", json::Value(json::Object{
                                     {"operator", Op.Type},
                                     {"chip", Op.Chip},
                                     {"calls", std::exchange(Calls, {})}}))
                      .str());
  const ErrorOr<std::string> Python = sys::findProgramByName("python3");
  Expected<driver::Captured> Run =
      Python
          ? driver::capture({*Python, "-B",
                             Env.Compiler.Root + "/share/ascc/call_golden.py",
                             Script, Job},
                            Env.Options.Seconds)
          : createStringError("there is no python3 on the PATH");
  HasFailedToLoad = !Run || Run->Status == CannotLoad || Run->WasTooSlow;
  if (!Run)
    Problem = toString(Run.takeError());
  else if (Run->Status != 0)
    Problem = Run->WasTooSlow
                  ? "it takes too long"
                  : StringRef("\n" + Run->Errors).rtrim().rsplit('\n').second;

  std::vector<std::optional<sarif::Result>> Findings(Launches.size());
  for (auto [Number, Finding] : enumerate(Findings))
    Finding = compare(Number);
  Launches.clear();
  return Findings;
}
