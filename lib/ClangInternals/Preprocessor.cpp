//===- Preprocessor.cpp - What the preprocessor keeps to itself -----------===//

#include "ascc/ClangInternals/Preprocessor.h"

using namespace ascc;
using namespace clang;

namespace {

using TokenWatcher = llvm::unique_function<void(const Token &)>;
TokenWatcher takeTokenWatcher(Preprocessor &PP);

/// An explicit instantiation may name a private member.
template <TokenWatcher Preprocessor::*Member> struct WatcherAccess {
  friend TokenWatcher takeTokenWatcher(Preprocessor &PP) {
    return std::move(PP.*Member);
  }
};
template struct WatcherAccess<&Preprocessor::OnToken>;

} // namespace

void internals::addTokenWatcher(Preprocessor &PP,
                                llvm::unique_function<void(Token &)> Watcher) {
  PP.setTokenWatcher([Earlier = takeTokenWatcher(PP),
                      Watcher = std::move(Watcher)](const Token &Next) mutable {
    if (Earlier)
      Earlier(Next);
    // The token is the very one that the parser is about to receive.
    Watcher(const_cast<Token &>(Next));
  });
}

bool internals::isInScope(Preprocessor &PP, StringRef Name) {
  return PP.getIdentifierInfo(Name)->getFETokenInfo();
}

void internals::addDependency(Preprocessor &PP, StringRef Name,
                              OptionalFileEntryRef File,
                              SrcMgr::CharacteristicKind Kind) {
  PP.getPPCallbacks()->HasInclude({}, Name, /*IsAngled=*/false, File, Kind);
}
