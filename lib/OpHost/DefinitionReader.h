//===- DefinitionReader.h - From an OpDef to plain data ---------*- C++ -*-===//

#ifndef ASCC_LIB_OPHOST_DEFINITIONREADER_H
#define ASCC_LIB_OPHOST_DEFINITIONREADER_H

#include "Registry.h"

namespace ascc::ophost {

class DefinitionReader {
public:
  explicit DefinitionReader(const ops::OpDef &Source) : Source(Source) {}

  /// AddConfig goes before REGISTER_OP_AICORE_CONFIG.
  void addUnlessConfigured(const std::string &Chip,
                           const ops::OpAICoreConfig &Config);
  /// Adds the OpDef's own functions, where there are none.
  void complete(Functions &Registered) const;
  /// One for each chip.
  std::vector<Definition> read(const Functions &Registered) const;

private:
  using Parameters = std::vector<ops::OpParamDef>;
  using Choices = ops::OpParamDef::Choices;
  class Signatures;

  static Parameters merge(const std::list<ops::OpParamDef> &Common,
                          const std::list<ops::OpParamDef> &OfChip);
  static Parameter describe(const ops::OpParamDef &Given,
                            const Signatures &Table);
  Definition readFor(const ops::OpAICoreConfig &Config,
                     const Functions &Registered) const;

  ops::OpDef Source;
};

} // namespace ascc::ophost

#endif // ASCC_LIB_OPHOST_DEFINITIONREADER_H
