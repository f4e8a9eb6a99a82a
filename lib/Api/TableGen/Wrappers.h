//===- Wrappers.h - The functions that a record stands for ------*- C++ -*-===//

#ifndef ASCC_LIB_API_TABLEGEN_WRAPPERS_H
#define ASCC_LIB_API_TABLEGEN_WRAPPERS_H

#include "Records.h"

namespace ascc::tblgen {

/// One C++ function: a form, and the records that fill in its placeholders.
class Wrapper {
public:
  Wrapper(const Api &Owner, std::vector<const Record *> Sources)
      : Owner(Owner), Sources(std::move(Sources)) {}

  std::string name() const { return expand("$Name"); }
  std::string header() const { return expand("$Header"); }
  std::string definition() const { return expand("$Text"); }

private:
  std::string expand(StringRef Text) const;
  std::string valueOf(StringRef Field) const;

  const Api &Owner;
  /// The first of these that has a field gives its value.
  std::vector<const Record *> Sources;
};

/// None if the API is written by hand.
std::vector<Wrapper> wrappersOf(const Api &Owner);

/// The formatted text of each generated header, by its path below
/// include/ascend.
std::map<std::string, std::string> emitWrappers(ArrayRef<Api> Apis);

} // namespace ascc::tblgen

#endif // ASCC_LIB_API_TABLEGEN_WRAPPERS_H
