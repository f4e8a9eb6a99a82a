//===- Comments.h - Comments that hide a line -------------------*- C++ -*-===//

#ifndef ASCC_LIB_LANGUAGE_DIALECT_COMMENTS_H
#define ASCC_LIB_LANGUAGE_DIALECT_COMMENTS_H

namespace clang {
class Preprocessor;
} // namespace clang

namespace ascc {

/// The second byte of some GBK characters is a backslash. At the end of a '//'
/// comment it makes the next line part of the comment, which no editor shows.
void warnOfHiddenLines(clang::Preprocessor &PP);

} // namespace ascc

#endif // ASCC_LIB_LANGUAGE_DIALECT_COMMENTS_H
