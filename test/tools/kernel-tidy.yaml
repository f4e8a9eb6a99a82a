# For kernels and the headers that they include, which keep the vendor's spelling.
Checks: >
  -*,
  bugprone-*,
  -bugprone-derived-method-shadowing-base-method,
  -bugprone-easily-swappable-parameters,
  -bugprone-exception-escape,
  -bugprone-implicit-widening-of-multiplication-result,
  -bugprone-macro-parentheses,
  -bugprone-narrowing-conversions,
  -bugprone-random-generator-seed,
  -bugprone-reserved-identifier,
  -bugprone-std-namespace-modification,
  -bugprone-throwing-static-initialization,
  misc-redundant-expression,
  misc-unused-using-decls,
  performance-*,
  -performance-enum-size,
  -performance-no-int-to-ptr,
  readability-misleading-indentation
WarningsAsErrors: '*'
SystemHeaders: true
HeaderFilterRegex: 'include/(ascend|ascc)/|test/'
