//===- Hazards.cpp - When two accesses of a core conflict -----------------===//

#include "ascc/Machine/Hazards.h"

using namespace ascc;

bool ascc::overlap(const Shape<int64_t> &First, const Shape<int64_t> &Second,
                   int64_t Distance) {
  if (Distance >= First.span() || -Distance >= Second.span())
    return false;
  // Both lists of runs ascend, so the one that ends sooner can be passed over.
  for (int64_t A = 0, B = 0; A < First.Runs && B < Second.Runs;) {
    int64_t BeginA = A * First.Stride;
    int64_t BeginB = Distance + B * Second.Stride;
    if (BeginA + First.RunBytes <= BeginB)
      ++A;
    else if (BeginB + Second.RunBytes <= BeginA)
      ++B;
    else
      return true;
  }
  return false;
}

uint64_t ascc::tile(uint64_t Value, int64_t Bytes) {
  for (int64_t Bits = 8 * Bytes; Bits < 64; Bits *= 2)
    Value = (Value & ((uint64_t{1} << Bits) - 1)) | Value << Bits;
  return Value;
}

Finding ascc::describeHazard(const Accessor &Earlier, const Accessor &Later,
                             Memory Where, std::string_view Subject) {
  std::string What(Subject);
  if (!Later.Role)
    What = "its staging area in UB";
  else if (What.empty() && !*Later.Role)
    What = infoOf(Where).Name;
  else if (What.empty())
    What = concat("its '", Later.Role, "' in ", infoOf(Where).Name);
  std::string Missing =
      Earlier.On == Later.On
          ? concat("a barrier on PIPE_", nameOf(Later.On))
          : concat("a flag ", nameOf(Earlier.On), "_", nameOf(Later.On));
  return Finding{
      Rule::PipeHazard, Later.Where,
      concat(apiAt(Later.Where), Later.Writes ? " writes " : " reads ", What,
             " on PIPE_", nameOf(Later.On), " before the ",
             Earlier.Writes ? "write" : "read", " on PIPE_", nameOf(Earlier.On),
             " is known to have finished; ", Missing, " is missing")}
      .note(
          Earlier.Where,
          concat(
              apiAt(Earlier.Where), Earlier.Writes ? " writes " : " reads ",
              Earlier.Role ? "it" : "those bytes, which are its staging area,",
              " here",
              Earlier.Where == Later.Where ? ", in an earlier iteration" : ""));
}
