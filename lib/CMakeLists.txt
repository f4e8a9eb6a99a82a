function(ascc_precompile target)
  target_precompile_headers(${target} PRIVATE ${ARGN})
  # A header that ccache has kept must not record when it was made.
  target_compile_options(${target} PRIVATE "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
endfunction()

# Clang's and LLVM's headers take most of the time of each file, so each set is compiled once.
function(ascc_add_header_set name)
  file(GENERATE OUTPUT ${name}.cpp CONTENT "")
  add_library(${name} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  target_link_libraries(${name} PUBLIC asccInClang asccMachine)
  ascc_precompile(${name} ${ARGN})
endfunction()

ascc_add_header_set(asccClangHeaders
  <clang/AST/ASTContext.h> <clang/AST/Attr.h> <clang/AST/DeclTemplate.h> <clang/AST/ExprCXX.h>
  <clang/Frontend/CompilerInstance.h> <clang/Lex/Preprocessor.h> <clang/Sema/Sema.h>)
ascc_add_header_set(asccLLVMHeaders
  <llvm/IR/DebugInfoMetadata.h> <llvm/IR/IRBuilder.h> <llvm/IR/InstIterator.h> <llvm/IR/IntrinsicInst.h>
  <llvm/IR/Module.h> <llvm/IR/PassManager.h>)

function(ascc_use_clang_headers target)
  target_link_libraries(${target} PUBLIC asccInClang asccMachine)
  target_precompile_headers(${target} REUSE_FROM asccClangHeaders)
endfunction()

function(ascc_use_llvm_headers target)
  target_link_libraries(${target} PUBLIC asccInClang asccMachine)
  target_precompile_headers(${target} REUSE_FROM asccLLVMHeaders)
endfunction()

# None of ascc's own, as warnings are off in a precompiled header.
function(ascc_use_standard_headers target)
  ascc_precompile(${target} <algorithm> <array> <atomic> <cmath> <deque> <functional> <list> <map> <memory> <mutex>
    <optional> <set> <string> <variant> <vector>)
endfunction()

add_subdirectory(Support)
add_subdirectory(Target)
add_subdirectory(Findings)
add_subdirectory(Api)
add_subdirectory(Machine)
add_subdirectory(Sarif)
add_subdirectory(Options)
add_subdirectory(ClangInternals)
add_subdirectory(Report)
add_subdirectory(Project)
add_subdirectory(Language)
add_subdirectory(DeviceIR)
add_subdirectory(Analysis)
add_subdirectory(Lowering)
add_subdirectory(Checker)
add_subdirectory(Runtime)
add_subdirectory(OpHost)
add_subdirectory(Frontend)
add_subdirectory(Driver)
add_subdirectory(Check)
add_subdirectory(Run)
add_subdirectory(Editor)
