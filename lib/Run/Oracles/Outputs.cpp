//===- Outputs.cpp - Comparing and saving outputs -------------------------===//

#include "Oracles/Outputs.h"
#include "Data/Npy.h"
#include "Execution/Arguments.h"
#include "ascc/Findings/Messages/WrongResult.h"
#include "ascc/Support/OutputFile.h"

using namespace ascc;
using namespace ascc::run;
using namespace llvm;

std::optional<Message> run::describeDifference(const Array &Found,
                                               const Array &Expected) {
  const std::optional<Difference> First = compare(Found, Expected);
  if (!First)
    return std::nullopt;
  return msg::InElements(First->Count, countOf(Found.Extents),
                         First->FirstIndex, show(First->Found),
                         show(First->Expected));
}

/// Some chips of a product have 20 of its 24 cores.
uint32_t run::fewerCores(const Product &Chip) {
  return std::max(1, Chip.CubeCores * 5 / 6) *
         (Chip.VectorCores / Chip.CubeCores);
}

std::optional<sarif::Result>
run::compareCoreCounts(const Product &Chip, const Operator &Op,
                       const LaunchResult &WithFewer,
                       const LaunchResult &Usual) {
  for (const auto &[P, Own, Other] :
       zip(Op.Outputs, WithFewer.Outputs, Usual.Outputs))
    for (const auto &[Index, Found, Expected] : enumerate(Own, Other))
      if (std::optional<Message> Text = describeDifference(Found, Expected);
          Text && !P.ShapeDependsOnCompute)
        return toResult(msg::DependsOnCores(fewerCores(Chip),
                                            run::nameOf(P, Index),
                                            Chip.VectorCores, *Text),
                        Usual.Kernel);
  return std::nullopt;
}

bool run::saveOutputs(const Operator &Op, const LaunchResult &Launched,
                      const std::string &Folder) {
  for (const auto &[P, Tensors] : zip(Op.Outputs, Launched.Outputs)) {
    for (const auto &[Index, Tensor] : enumerate(Tensors)) {
      std::string Name = P.Is == ophost::Presence::Dynamic
                             ? ascc::concat(P.Name, "_", Index)
                             : P.Name;
      std::ranges::replace(Name, '/', '_');
      if (!writeWhole(ascc::concat(Folder, "/", Name, ".npy"), toNpy(Tensor)))
        return false;
    }
  }
  return true;
}
