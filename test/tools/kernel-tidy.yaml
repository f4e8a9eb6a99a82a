# For kernels and the headers that they include, which keep the vendor's spelling.
Checks: >
  -*,
  bugprone-*,
  -bugprone-easily-swappable-parameters,
  -bugprone-exception-escape,
  -bugprone-implicit-widening-of-multiplication-result,
  -bugprone-macro-parentheses,
  -bugprone-narrowing-conversions,
  -bugprone-reserved-identifier,
  -bugprone-std-namespace-modification,
  misc-redundant-expression,
  misc-unused-using-decls,
  performance-*,
  -performance-enum-size,
  -performance-no-int-to-ptr,
  readability-misleading-indentation
WarningsAsErrors: '*'
SystemHeaders: true
HeaderFilterRegex: 'include/(ascend|ascc)/|test/'
