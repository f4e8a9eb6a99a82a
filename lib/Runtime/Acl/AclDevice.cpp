//===- AclDevice.cpp - Errors, devices and contexts -----------------------===//

#include "HostState.h"
#include "Memory/GlobalMemory.h"
#include "Memory/StreamOrder.h"
#include "Process/Options.h"
#include "Process/Reports.h"
#include "Units/Elementwise/Floats.h"
#include "ascc/ABI/Platform.h"
#include "ascc/Findings/Messages/HostApi.h"
#include "ascc/Target/Chips.h"
#include <atomic>
#include <fstream>
#include <variant>

using namespace ascc;
using namespace ascc::runtime;

static thread_local aclError LastError;
static thread_local std::string LastMessage;
static thread_local aclrtContext CurrentContext;
static std::atomic<bool> IsInitialised, HasDefaultDevice;
/// The calls of aclrtSetDevice that no reset has undone.
static std::atomic<int> NumSets;
static std::atomic<const Product *> Chip;

static const Product &product() { return Chip ? *Chip : defaultProduct(); }

static Handles<std::monostate> &contexts() {
  static auto *All = new Handles<std::monostate>("context");
  return *All;
}

static aclrtContext defaultContext() {
  static aclrtContext Default = [] {
    aclrtContext Made = nullptr;
    contexts().create(&Made);
    return Made;
  }();
  return Default;
}

static aclError checkDeviceId(int64_t Id) {
  if (Id == 0)
    return ACL_SUCCESS;
  return fail(ACL_ERROR_RT_INVALID_DEVICEID,
              concat("there is no device ", Id, "; only device 0"));
}

template <typename T> static aclError give(T *Result, T Value) {
  if (!Result)
    return fail(ACL_ERROR_INVALID_PARAM, "the pointer for the result is null");
  *Result = Value;
  return ACL_SUCCESS;
}

static aclError noContext() {
  return fail(ACL_ERROR_RT_CONTEXT_NULL, "this thread has not set a device");
}

static aclrtContext currentContext() {
  const bool IsReset = CurrentContext == defaultContext() && !NumSets;
  if (CurrentContext && !IsReset)
    return CurrentContext;
  return HasDefaultDevice ? defaultContext() : nullptr;
}

void runtime::assumeDevice() { HasDefaultDevice = true; }

aclError runtime::checkDevice(std::string_view Call, const Site *Where) {
  if (currentContext())
    return ACL_SUCCESS;
  publishUnlessWaived(
      Finding{Where, msg::NoDevice(Call)}.advise(msg::SetDeviceFirst()));
  return noContext();
}

aclError runtime::fail(aclError Code, std::string Message) {
  LastMessage = std::move(Message);
  return LastError = Code;
}

aclError runtime::reject(const Finding &F) {
  publishUnlessWaived(F);
  return fail(ACL_ERROR_RT_PARAM_INVALID, F.message());
}

void *runtime::newHandle() {
  static std::atomic<int64_t> Last = 0x10000;
  return pointerTo(Last += 8);
}

void __ascc_register_product(abi::Int Architecture) noexcept {
  Chip = findProduct(int(Architecture));
}

bool __ascc_describe_platform(const char *Soc, abi::Platform *Facts) noexcept {
  const Product *P = Soc ? findProductBySoc(Soc) : &product();
  if (!P)
    return false;
  *Facts = platformOf(*P, options().cubeCores(*P), options().vectorCores(*P));
  return true;
}

aclError aclInit(const char *ConfigPath) {
  if (IsInitialised.exchange(true))
    return fail(ACL_ERROR_REPEAT_INITIALIZE, "aclInit has already been called");
  std::ifstream Config(ConfigPath ? ConfigPath : "");
  for (std::string Line; std::getline(Config, Line);)
    if (Line.find("\"default_device\"") != std::string::npos)
      assumeDevice();
  return ACL_SUCCESS;
}

aclError aclFinalize() {
  if (!IsInitialised.exchange(false))
    return fail(ACL_ERROR_REPEAT_FINALIZE,
                "aclFinalize has no aclInit to undo");
  return ACL_SUCCESS;
}

const char *aclGetRecentErrMsg() {
  static thread_local std::string Given;
  Given = std::exchange(LastMessage, {});
  return Given.empty() ? nullptr : Given.c_str();
}

aclError aclrtGetLastError(aclrtLastErrLevel) {
  return std::exchange(LastError, ACL_SUCCESS);
}
aclError aclrtPeekAtLastError(aclrtLastErrLevel) { return LastError; }

const char *aclrtGetSocName() { return product().Soc.data(); }

float aclFloat16ToFloat(aclFloat16 Value) { return widenHalf(Value); }
aclFloat16 aclFloatToFloat16(float Value) { return narrowToHalf(Value); }

size_t aclDataTypeSize(aclDataType Type) {
  switch (Type) {
  case ACL_DT_UNDEFINED:
  case ACL_STRING:
    return 0;
  case ACL_FLOAT16:
  case ACL_BF16:
  case ACL_INT16:
  case ACL_UINT16:
    return 2;
  case ACL_FLOAT:
  case ACL_INT32:
  case ACL_UINT32:
  case ACL_COMPLEX32:
    return 4;
  case ACL_DOUBLE:
  case ACL_INT64:
  case ACL_UINT64:
  case ACL_COMPLEX64:
    return 8;
  case ACL_COMPLEX128:
    return 16;
  default:
    return 1;
  }
}

aclError aclrtGetDeviceCount(uint32_t *Count) { return give(Count, 1U); }
aclError aclrtGetRunMode(aclrtRunMode *Mode) { return give(Mode, ACL_HOST); }

aclError aclrtSetDevice(int32_t Id) {
  if (aclError Error = checkDeviceId(Id))
    return Error;
  ++NumSets;
  CurrentContext = defaultContext();
  return ACL_SUCCESS;
}

aclError aclrtGetDevice(int32_t *Id) {
  return currentContext() ? give(Id, 0) : noContext();
}

static aclError resetDevice(int32_t Id, bool IsForced) {
  if (aclError Error = checkDeviceId(Id))
    return Error;
  int Sets = NumSets;
  while (Sets &&
         !NumSets.compare_exchange_weak(Sets, IsForced ? 0 : Sets - 1)) {
  }
  if (!Sets && !currentContext())
    return noContext();
  if (Sets <= 1 || IsForced) {
    streams::awaitAll();
    CurrentContext = nullptr;
  }
  return ACL_SUCCESS;
}

aclError aclrtResetDevice(int32_t Id) {
  return resetDevice(Id, /*IsForced=*/false);
}
aclError aclrtResetDeviceForce(int32_t Id) {
  return resetDevice(Id, /*IsForced=*/true);
}

aclError aclrtGetDeviceInfo(uint32_t Id, aclrtDevAttr Attribute,
                            int64_t *Value) {
  if (aclError Error = checkDeviceId(Id))
    return Error;
  switch (Attribute) {
  case ACL_DEV_ATTR_AICORE_CORE_NUM:
  case ACL_DEV_ATTR_CUBE_CORE_NUM:
    return give<int64_t>(Value, options().cubeCores(product()));
  case ACL_DEV_ATTR_VECTOR_CORE_NUM:
    return give<int64_t>(Value, options().vectorCores(product()));
  }
  return fail(ACL_ERROR_INVALID_PARAM,
              concat("there is no device attribute ", int(Attribute)));
}

aclError aclrtCreateContext(aclrtContext *Context, int32_t Id) {
  if (aclError Error = checkDeviceId(Id))
    return Error;
  if (aclError Error = contexts().create(Context))
    return Error;
  CurrentContext = *Context;
  return ACL_SUCCESS;
}

aclError aclrtDestroyContext(aclrtContext Context) {
  const Site *Where = takeSite();
  if (Context == defaultContext())
    return fail(ACL_ERROR_INVALID_PARAM,
                "the default context cannot be destroyed");
  if (Context == CurrentContext)
    CurrentContext = nullptr;
  return contexts().destroy(Context, Where);
}

aclError aclrtSetCurrentContext(aclrtContext Context) {
  if (aclError Error = contexts().check(Context, takeSite()))
    return Error;
  CurrentContext = Context;
  return ACL_SUCCESS;
}

aclError aclrtGetCurrentContext(aclrtContext *Context) {
  return currentContext() ? give(Context, currentContext()) : noContext();
}
