//===- Crashes.h - Signals that a kernel raises -----------------*- C++ -*-===//

#ifndef ASCC_LIB_RUNTIME_LAUNCH_CRASHES_H
#define ASCC_LIB_RUNTIME_LAUNCH_CRASHES_H

namespace ascc::runtime {

/// From now on, a kernel that faults gets a report and stops its core. A fault
/// in host code goes to the handler that was there before. Only a launch may
/// call these two.
void catchCrashes();
void stopCatchingCrashes();

/// Each thread calls this before it runs a kernel.
void prepareForCrashes();

} // namespace ascc::runtime

#endif // ASCC_LIB_RUNTIME_LAUNCH_CRASHES_H
