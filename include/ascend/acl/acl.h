//===- acl.h - The host API -------------------------------------*- C++ -*-===//

#ifndef ASCC_ASCEND_ACL_ACL_H
#define ASCC_ASCEND_ACL_ACL_H

#include "acl_rt.h"

#ifdef __cplusplus
extern "C" {
#endif

/// Of the configuration file, only a default device counts.
aclError aclInit(const char *configPath);
aclError aclFinalize(void);

#ifdef __cplusplus
}
#endif

#endif // ASCC_ASCEND_ACL_ACL_H
