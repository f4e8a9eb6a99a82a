//===- Language.h - Findings in the AST -------------------------*- C++ -*-===//

#ifndef ASCC_FINDINGS_MESSAGES_LANGUAGE_H
#define ASCC_FINDINGS_MESSAGES_LANGUAGE_H

#include "ascc/Findings/Message.h"

// clang-format off
namespace ascc::msg {

// Where code stands, and how it is reached.
ASCC_PHRASE(HostCode, "host code");
ASCC_PHRASE(FunctionInSpace, "{space} {name}");
ASCC_PHRASE(ParameterOfFunction, "parameter {parameter} of {function}");
ASCC_PHRASE(DeclarationOfName, "{name} is declared here");
ASCC_PHRASE(DeclarationOfCandidate, "it is declared here");
ASCC_PHRASE(SharedFunctionCaller, "{function} is called from here");
ASCC_PHRASE(PointOfInstantiation, "{function} is instantiated from here");

// address-space
ASCC_ERROR(AddressSpace, PointerConversion, "a pointer into {from} cannot become one into {to}");
ASCC_WARNING(AddressSpace, PointerLosesKeyword, "a pointer into {memory} loses its '{keyword}' here, and a plain pointer addresses private memory");
ASCC_ERROR(AddressSpace, ResultInMemory, "the result of {function} is a value, so it cannot be '{keyword}'");
ASCC_ERROR(AddressSpace, OnChipVariableOnHost, "{variable} is in {memory}, which host code cannot use");
ASCC_ERROR(AddressSpace, OnChipGlobalInitialised, "{variable} is in {memory}, which nothing initialises before a kernel starts");
ASCC_ERROR(AddressSpace, SeveralAddressSpaces, "a type can be in only one address space");
ASCC_ERROR(AddressSpace, ParameterInAddressSpace, "a parameter cannot be in an address space; it can point into one");
ASCC_ERROR(AddressSpace, LocalInAddressSpace, "a local variable can be in an address space only by an on-chip keyword in its own declaration");
ASCC_ERROR(AddressSpace, ArgumentInWrongMemory, "{argument} of {callee} points into {memory}, but has to point into {wanted}");
ASCC_PHRASE(NumberedArgument, "argument {number}");
ASCC_PHRASE(SomeArgument, "an argument");
ASCC_PHRASE(MemoryAlternatives, "{others}{isLast:,| or} {memory}");
ASCC_ERROR(AddressSpace, OperandsInTwoMemories, "one operand points into {left} and the other into {right}");

// arch-support
ASCC_ERROR(ArchSupport, ProductLacksApi, "'{api}' does not exist on {product}, only on {products}");
ASCC_ERROR(ArchSupport, ProductLacksOverload, "this form of '{api}' does not exist on {product}, only on {products}");
ASCC_ERROR(ArchSupport, ProductLacksSimtApi, "'{api}' does not exist on {product}; SIMT code needs --npu-arch={needed}, and --enable-simt too if its kernels are launched with a number of threads");
ASCC_ERROR(ArchSupport, ProductLacksVectorFunctions, "a {space} does not exist on {product}; it needs --npu-arch={needed}");
ASCC_ERROR(ArchSupport, VariableInMissingMemory, "{variable} is in {memory}, which {product} does not have");
ASCC_ERROR(ArchSupport, ApiLacksElementType, "'{api}' does not take {type} on {product}, only {types}");
ASCC_ERROR(ArchSupport, FillOfUnfitType, "'{api}' does not take {type}");
ASCC_ERROR(ArchSupport, ApiNeedsReservedUB, "'{api}' needs the UB that {product} reserves, so it cannot be used with --cce-disable-asc-reserved-ubuf");
ASCC_ERROR(ArchSupport, ScalarUnsignedCast, "the scalar unit of {product} has no cast from {from} to {to}; go through a signed integer");
ASCC_ERROR(ArchSupport, ScalarBFloatConversion, "the scalar unit of {product} has no conversion from 'bfloat16_t'; call AscendC::Cast");
ASCC_ERROR(ArchSupport, ScalarDoubleArithmetic, "the scalar unit of {product} has no arithmetic on 'double'; a constant such as 0.5 needs an 'f'");

// call-space
ASCC_ERROR(CallSpace, CalleeOnWrongSide, "{caller} {isCall:uses|calls} {callee}{hint}");
ASCC_PHRASE(OnlyVfCallStarts, ", which only asc_vf_call can start");
ASCC_PHRASE(OnlyHostLaunches, ", which only host code can launch");
ASCC_PHRASE(OnlyThreadsCall, ", which only SIMT threads can call: those of a __simt_vf__ function, or with --enable-simt those of a kernel");
ASCC_PHRASE(IncludeDeviceVersion, "; include \"{header}\" for the device's");
ASCC_PHRASE(NotOnDevice, ", which does not exist on the device");
ASCC_PHRASE(NotForThisCaller, ", which its kind of function cannot call");
ASCC_ERROR(CallSpace, DeviceVariableOnHost, "{function} uses {variable}, which exists only in device code");
ASCC_ERROR(CallSpace, ThreadVariableOutsideSimt, "{function} uses {variable}, which exists only in __simt_vf__ and __simt_callee__ functions, or with --enable-simt in all device code");
ASCC_ERROR(CallSpace, VfCallWithoutFunction, "asc_vf_call has to be given a function");
ASCC_ERROR(CallSpace, VfCallWithoutThreads, "asc_vf_call starts {function}, which needs its number of threads as the first argument");
ASCC_ERROR(CallSpace, VfCallWithThreads, "asc_vf_call starts {function}, which takes no number of threads");
ASCC_ERROR(CallSpace, VfCallOfOtherFunction, "asc_vf_call starts {function}, which is neither __simt_vf__ nor __simd_vf__");
ASCC_ERROR(CallSpace, KernelCalledWithoutLaunch, "kernel '{kernel}' is called without <<<...>>>");
ASCC_ERROR(CallSpace, LaunchOfOtherFunction, "'{function}' is launched with <<<...>>>, but is not a __global__ function");
ASCC_ERROR(CallSpace, LaunchOnDevice, "only host code can launch a kernel");
ASCC_ERROR(CallSpace, KernelUsedOnDevice, "{callee} is a kernel, which only host code can launch");
ASCC_ERROR(CallSpace, DeviceFunctionOnHost, "{callee} runs on the device, so host code cannot call it");
ASCC_PHRASE(NamedCallee, "'{name}'");
ASCC_PHRASE(ConstructorCallee, "the constructor of {type}");
ASCC_PHRASE(UnnamedCallee, "this function");

// device-code
ASCC_ERROR(DeviceCode, DeviceLacksFeature, "{function} uses {feature}, which the device lacks");
ASCC_PHRASE(UseOfHeap, "the heap");
ASCC_PHRASE(UseOfFiles, "files");
ASCC_PHRASE(UseOfCxxLibrary, "the C++ library");
ASCC_PHRASE(UseOfExceptions, "exceptions");
ASCC_PHRASE(UseOfTypeInformation, "run-time type information");
ASCC_PHRASE(UseThroughCallee, "{feature} ({callee})");
ASCC_PHRASE(UseOfVirtualFunction, "a virtual function ({method})");
ASCC_PHRASE(UseOfDynamicClass, "virtual {isPolymorphic:bases|functions} (in {class})");
ASCC_ERROR(DeviceCode, VirtualDeviceFunction, "{function} is virtual, and the device has no virtual functions");
ASCC_ERROR(DeviceCode, RecursiveCall, "this call of {callee} is recursive, and the device has no recursion at run time");
ASCC_ERROR(DeviceCode, HybridStructureStore, "hybrid code cannot store a whole structure in global memory or UB; store its fields");
ASCC_ERROR(DeviceCode, HybridStructureLoad, "hybrid code can load a whole structure only through a constructor that takes {type}");
ASCC_ERROR(DeviceCode, StringLiteralAtFileScope, "a string literal for the device has to stand inside a function");
ASCC_WARNING(DeviceCode, StorageTypeOnHost, "the vendor's compiler allows {type} in host code only through a template");
ASCC_ERROR(DeviceCode, TypeLacksOperator, "the language does not have this operator for {type}");

// fill-value
ASCC_ERROR(FillValue, FillValueOfWrongType, "'{api}' takes the bits to store as a 'half' or a 'uint32_t', not a number of type {type}{hasFix:|; write {fix}}");

// flag-pairing
ASCC_WARNING(FlagPairing, FlagTakenBySyncAll, "flag {flag} between cores is among {first} to {last}, which SyncAll uses");
ASCC_PHRASE(CallOfSyncAll, "SyncAll is called here");

// kernel-type
ASCC_WARNING(KernelType, SyncNeedsKernelType, "'{api}'{form} does not work in a kernel of type {type}; it needs {needed}");
ASCC_PHRASE(BarrierOfAllCores, " with <false>");
ASCC_PHRASE(FlagInMode, " in mode {mode}");
ASCC_PHRASE(TypeWithTwoVectorCores, "KERNEL_TYPE_MIX_AIC_1_2 or __mix__(1, 2)");
ASCC_PHRASE(TypeWithBothCores, "cores of both kinds, as in __mix__(1, 2)");
ASCC_PHRASE(TypeWithScheduler, "KERNEL_TYPE_MIX_{isVector:AIC|AIV}_1_0");
ASCC_PHRASE(DeclarationOfKernelType, "the kernel's type is declared here");

// launch
ASCC_ERROR(Launch, KeywordTakesOneInteger, "{keyword} takes one integer");
ASCC_ERROR(Launch, KeywordOutOfRange, "{keyword} is {value}; its range is 1 to {max}");
ASCC_ERROR(Launch, TwoThreadBounds, "__maxnreg__ and __launch_bounds__ cannot stand on one function");
ASCC_ERROR(Launch, RegisterBoundOutsideSimt, "__maxnreg__ can stand only on a kernel that is compiled with --enable-simt");
ASCC_ERROR(Launch, GridOutsideSimt, "a launch takes <<<blocks, ubBytes, stream>>>; one with a grid and a number of threads needs --npu-arch={needed} and --enable-simt");

// not-modelled
ASCC_ERROR(NotModelled, ApiNotModelled, "'{api}' is not modelled by ascc yet");
ASCC_ERROR(NotModelled, OverloadNotModelled, "'{api}' {form} is not modelled by ascc yet");
ASCC_ERROR(NotModelled, ScalarAtomicNotModelled, "'{api}' outside SIMT code is not modelled by ascc yet");
ASCC_ERROR(NotModelled, HeaderNotModelled, "the header '{api}' is not modelled by ascc yet");
ASCC_ERROR(NotModelled, LibraryHeaderNotModelled, "the header '{api}' is not modelled by ascc; if opbase has it, name a checkout of opbase with --with");
ASCC_ERROR(NotModelled, LibraryApiNotModelled, "'{api}' is not modelled by ascc; if opbase has it, name a checkout of opbase with --with");
ASCC_ERROR(NotModelled, KernelResultNotModelled, "ascc can launch only kernels that return 'void', and so no __aicpu__ kernel");

// offset-overflow
ASCC_WARNING(OffsetOverflow, OffsetWidenedLate, "this offset into global memory is multiplied as {type} and widened only afterwards; widen an operand first");
ASCC_PHRASE(UseOfOffset, "it is added to an address here");

// scalar-access
ASCC_ERROR(ScalarAccess, ScalarAccessToMemory, "this {isStore:loads from|stores into} {memory}, which only copies and fills can reach");
ASCC_ERROR(ScalarAccess, InitialiserInMemory, "the initialiser of {variable} stores into {memory}, which only copies and fills can reach");

// signature
ASCC_ERROR(Signature, EntryPointReturnsValue, "{function} returns {type}, but has to return 'void'");
ASCC_ERROR(Signature, KernelIsMember, "{function} cannot be a member of a class");
ASCC_ERROR(Signature, EntryPointIsInstanceMember, "{function} can be a member of a class only if it is static");
ASCC_ERROR(Signature, EntryPointIsVariadic, "{function} cannot take a variable number of arguments");
ASCC_ERROR(Signature, KernelHasTwoCoreKinds, "{function} has more than one of __vector__, __cube__ and __mix__");
ASCC_WARNING(Signature, KernelHasNoCoreKind, "{function} does not say where it runs: add __vector__, __cube__ or __mix__, or compile with --enable-simt");
ASCC_ERROR(Signature, KernelHasBadRatio, "{function} needs a __mix__ ratio of (1, 0), (0, 1), (1, 1) or (1, 2)");
ASCC_ERROR(Signature, KernelHasBadSchedMode, "{function} needs a __schedmode__ of 0 or 1");
ASCC_ERROR(Signature, KernelIsAlsoHost, "{function} cannot also be __host__");
ASCC_ERROR(Signature, KernelIsAlsoCallee, "{function} cannot also be a vector function or a callee");
ASCC_WARNING(Signature, KernelKeywordIgnored, "{function} is not __global__, so __{keyword}__ has no effect on it");
ASCC_ERROR(Signature, AiCpuKernelNotGlobal, "{function} has to be __global__");
ASCC_ERROR(Signature, AiCpuKernelReturnsVoid, "{function} has to return a value");
ASCC_ERROR(Signature, AiCpuKernelDefined, "{function} can only be declared in an Ascend C file, not defined");
ASCC_ERROR(Signature, AiCpuKernelParameters, "{function} has to take exactly one pointer");
ASCC_ERROR(Signature, KernelTakesReference, "{parameter} is a reference; a kernel takes values and pointers to global memory");
ASCC_ERROR(Signature, KernelTakesCodePointer, "{parameter} points to code or to a member, which means nothing on the device");
ASCC_ERROR(Signature, KernelTakesOnChipPointer, "{parameter} points into {memory}, which the host cannot address");
ASCC_WARNING(Signature, KernelTakesPlainPointer, "{parameter} points into global memory, but lacks '__gm__'");
ASCC_ERROR(Signature, KernelTakesNonTrivialType, "{parameter} has type {type}, which cannot be copied to the device as bytes");
ASCC_ERROR(Signature, VfTakesReference, "{parameter} cannot be a reference");
ASCC_ERROR(Signature, VfTakesFunctionPointer, "{parameter} cannot point to a function");
ASCC_ERROR(Signature, VfTakesWrongPointer, "{parameter} points into {memory}, but has to be {isSimt:|'__gm__' or }'__ubuf__'");
ASCC_ERROR(Signature, VfTakesStructure, "{parameter} cannot be a structure");
ASCC_ERROR(Signature, VfTakesNonTrivialType, "{parameter} has type {type}, which cannot be copied as bytes");

// Clang or a header of the API has the words for these, under any rule.
ASCC_PHRASE(WordedByClang, "{text}");
ASCC_PHRASE(UnmetRequirement, "'{api}' {text}");
ASCC_PHRASE(ErrorInsideApi, "the API cannot take these arguments: {text}");

// Why an error of plain C++ keeps a kernel from being checked.
ASCC_PHRASE(HeaderOutsideProject, "it includes '{header}', which is not in the project");
ASCC_PHRASE(TypeMacroUndefined, "no OpDef under op_host gives {macro}; pass it with -D");
ASCC_PHRASE(TilingStructUnregistered, "it uses GET_TILING_DATA, but registers no tiling struct");

} // namespace ascc::msg
// clang-format on

#endif // ASCC_FINDINGS_MESSAGES_LANGUAGE_H
