//===- Summary.h - What a parse tells 'ascc check' --------------*- C++ -*-===//

#ifndef ASCC_FRONTEND_SUMMARY_H
#define ASCC_FRONTEND_SUMMARY_H

#include "llvm/Support/JSON.h"

namespace ascc {

/// Printed to standard output, as JSON.
struct Summary {
  /// Those of DTYPE_X and its relatives that the file has asked for.
  std::vector<std::string> Macros;
  /// Every key that TILING_KEY_IS names.
  std::vector<int64_t> Keys;
  /// Each kernel, instance and key counts once, checked or left to a sample.
  int64_t Checked = 0, Skipped = 0;
  /// Why some template kernel has no instance, if so.
  std::string WhyNoInstance;
  /// The analysis does not start on a file that has a C++ error.
  bool IsAnalysed = false;
  /// Whether it has calls of Hccl, whose effects are unknown.
  bool UsesHccl = false;
};

inline llvm::json::Value toJSON(const Summary &S) {
  return llvm::json::Object{{"macros", S.Macros},
                            {"keys", S.Keys},
                            {"checked", S.Checked},
                            {"skipped", S.Skipped},
                            {"whyNoInstance", S.WhyNoInstance},
                            {"analysed", S.IsAnalysed},
                            {"usesHccl", S.UsesHccl}};
}

inline bool fromJSON(const llvm::json::Value &Value, Summary &S,
                     llvm::json::Path At) {
  llvm::json::ObjectMapper Fields(Value, At);
  return Fields && Fields.map("macros", S.Macros) &&
         Fields.map("keys", S.Keys) && Fields.map("checked", S.Checked) &&
         Fields.map("skipped", S.Skipped) &&
         Fields.map("whyNoInstance", S.WhyNoInstance) &&
         Fields.map("analysed", S.IsAnalysed) &&
         Fields.map("usesHccl", S.UsesHccl);
}

} // namespace ascc

#endif // ASCC_FRONTEND_SUMMARY_H
