//===- VectorWidth.h - Which of the CPU's vectors are used ------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_PROCESS_VECTORWIDTH_H
#define ASCC_LIB_RUNTIME_PROCESS_VECTORWIDTH_H

namespace ascc::runtime {

/// Applies the option 'vector_bits', the first time that it is called.
void chooseVectorWidth();

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_PROCESS_VECTORWIDTH_H
