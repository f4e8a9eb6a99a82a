//===- Constraints.h - What a wrapper asks to be checked --------*- C++ -*-===//

#ifndef ASCC_MACHINE_OPS_SCALAR_CONSTRAINTS_H
#define ASCC_MACHINE_OPS_SCALAR_CONSTRAINTS_H

#include "ascc/Findings/Messages/FieldRange.h"
#include "ascc/Findings/Messages/NotModelled.h"
#include "ascc/Machine/OpHelpers.h"

namespace ascc {

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Require<Word> &Op) {
  const bool IsOutside =
      C.D.greatest(Op.Value - Op.Min) < 0 || C.D.least(Op.Value - Op.Max) > 0;
  if ((!IsOutside && !C.D.remainder(Op.Value, Op.Multiple).value_or(0)) ||
      isWaived(C.D, Rule::FieldRange))
    return;
  C.report(!IsOutside
               ? msg::NoMultiple(Op.Name, C.D.show(Op.Value), Op.Multiple)
           : C.D.known(Op.Max - Op.Min) == 0
               ? msg::NotTheValue(Op.Name, C.D.show(Op.Value), C.D.show(Op.Min))
               : msg::OutOfRange(Op.Name, C.D.show(Op.Value), C.D.show(Op.Min),
                                 C.D.show(Op.Max)));
  if (Domain::IsStatic)
    C.D.stop(); // all that follows would be reported too
}

template <typename Domain, typename Word>
Word run(OpContext<Domain> &C, const abi::Narrow<Word> &Op) {
  if (!isWaived(C.D, Rule::FieldRange) &&
      (C.D.greatest(Op.Value) < Op.Min || C.D.least(Op.Value) > Op.Max)) {
    C.report(msg::DoesNotFit(Op.Name, C.D.show(Op.Value), Op.Min, Op.Max));
    if (Domain::IsStatic)
      C.D.stop(); // all that follows would be reported too
  }
  return Op.Value;
}

template <typename Domain, typename Word>
void run(OpContext<Domain> &C, const abi::Decline<Word> &Op) {
  if (C.D.least(Op.IsAsked) > 0 || C.D.greatest(Op.IsAsked) < 0) {
    C.report(msg::ModeNotModelled(Op.What));
    C.D.stop();
  }
}

} // namespace ascc

#endif // ASCC_MACHINE_OPS_SCALAR_CONSTRAINTS_H
