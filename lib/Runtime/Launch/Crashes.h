//===- Crashes.h - Signals that a kernel raises -----------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_LAUNCH_CRASHES_H
#define ASCC_LIB_RUNTIME_LAUNCH_CRASHES_H

namespace ascc::runtime {

/// From now on, a kernel that faults on this thread gets a report and stops its
/// core. A fault in host code goes to the handler that was there before.
void catchCrashes();

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_LAUNCH_CRASHES_H
