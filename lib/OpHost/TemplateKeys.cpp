//===- TemplateKeys.cpp - From a tiling key to template arguments ---------===//

#include "TemplateKeys.h"
#include "ascc/ABI/TemplateParameters.h"

using namespace ascc;
using namespace ascc::ophost;

namespace {

/// The lists are static in the host code.
struct KernelTemplate {
  tpl::Parameters Declared;
  tpl::Selections Selected;
};

} // namespace

static std::vector<KernelTemplate> AllTemplates;
static KernelTemplate Last;

void __ascc_note_tpl_declared(tpl::Parameters Declared) noexcept {
  Last.Declared = Declared;
  // Some headers have the selection first.
  AllTemplates.push_back(Last);
}

void __ascc_note_tpl_selected(tpl::Selections Selected) noexcept {
  Last.Selected = Selected;
  AllTemplates.push_back(Last);
}

/// The inverse of tpl::positionIn.
static uint64_t valueAt(const tpl::Parameter &P, uint64_t Position) {
  uint64_t Found = tpl::NoKey, Before = 0;
  tpl::forEachRun(P.Is, P.Values.begin(), P.Values.end(),
                  [&](uint64_t First, uint64_t Last) {
                    if (Position - Before <= Last - First)
                      Found = First + Position - Before;
                    Before += Last - First + 1;
                  });
  return Found;
}

std::vector<TemplateArgument> ophost::decodeKey(uint64_t Key) {
  for (const auto &[Declared, Selected] : AllTemplates) {
    std::vector<TemplateArgument> Arguments;
    std::vector<tpl::Value> Values;
    __uint128_t Rest = Key;
    for (const tpl::Parameter &P : Declared) {
      const uint64_t Bits = std::min<uint64_t>(P.Bits, 64);
      const uint64_t Code = Rest & ((__uint128_t{1} << Bits) - 1);
      Rest >>= Bits;
      Values.emplace_back(P.Is == tpl::Kind::Number ? valueAt(P, Code) : Code);
      Arguments.push_back({P.Name, Values.back()});
    }
    if (Key != tpl::NoKey && tpl::encode(Declared, Selected, Values) == Key)
      return Arguments;
  }
  return {};
}
