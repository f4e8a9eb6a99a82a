//===- Readers.h - The forms of an author's cases ---------------*- C++ -*-===//

#ifndef ASCC_LIB_PROJECT_AUTHORCASES_READERS_H
#define ASCC_LIB_PROJECT_AUTHORCASES_READERS_H

#include "ascc/Project/AuthorCases.h"
#include "ascc/Project/Source.h"

namespace ascc::project {

using AuthorCases = std::vector<AuthorCase>;

/// The value of C++ that is made of literals, braces and constants. Braces and
/// constructors give arrays, and FORMAT_ND gives "ND". Null if it is anything
/// else.
llvm::json::Value constantOf(Words Code, const Source &File);
/// Nothing unless it is an array of extents.
std::optional<std::vector<int64_t>> shapeOf(const llvm::json::Value &Value);

/// Each TilingContextPara of a test that expects tiling to succeed.
void readTilingTests(const Source &File, AuthorCases &Into);
/// Each call of an aclnn...GetWorkspaceSize.
void readAclnnCalls(const Source &File, AuthorCases &Into);
/// A table with the columns 'input_shapes' and 'output_shapes'.
void readCsvCases(llvm::StringRef Text, AuthorCases &Into);
/// A list of cases, each with 'inputs' or with 'input_desc'.
void readJsonCases(const llvm::json::Value &List, AuthorCases &Into);

} // namespace ascc::project

#endif // ASCC_LIB_PROJECT_AUTHORCASES_READERS_H
