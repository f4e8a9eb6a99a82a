//===- TargetForwards.inc - The host's answers ------------------*- C++ -*-===//
//
// Every public virtual function of TargetInfo, passed on to Host. A test fails
// if Clang has one that is missing here.
//
//===----------------------------------------------------------------------===//

IntType getIntTypeByWidth(unsigned int A0, bool A1) const override {
  return Host->getIntTypeByWidth(A0, A1);
}
IntType getLeastIntTypeByWidth(unsigned int A0, bool A1) const override {
  return Host->getLeastIntTypeByWidth(A0, A1);
}
uint64_t getMaxPointerWidth() const override {
  return Host->getMaxPointerWidth();
}
uint64_t getNullPointerValue(LangAS A0) const override {
  return Host->getNullPointerValue(A0);
}
bool hasMustTail() const override { return Host->hasMustTail(); }
bool hasInt128Type() const override { return Host->hasInt128Type(); }
bool hasBitIntType() const override { return Host->hasBitIntType(); }
size_t getMaxBitIntWidth() const override { return Host->getMaxBitIntWidth(); }
bool hasFastHalfType() const override { return Host->hasFastHalfType(); }
bool allowHalfArgsAndReturns() const override {
  return Host->allowHalfArgsAndReturns();
}
bool hasFloat128Type() const override { return Host->hasFloat128Type(); }
bool hasFloat16Type() const override { return Host->hasFloat16Type(); }
bool hasBFloat16Type() const override { return Host->hasBFloat16Type(); }
bool hasFullBFloat16Type() const override {
  return Host->hasFullBFloat16Type();
}
bool hasIbm128Type() const override { return Host->hasIbm128Type(); }
bool hasLongDoubleType() const override { return Host->hasLongDoubleType(); }
bool hasFPReturn() const override { return Host->hasFPReturn(); }
bool hasStrictFP() const override { return Host->hasStrictFP(); }
unsigned int getMinGlobalAlign(uint64_t A0, bool A1) const override {
  return Host->getMinGlobalAlign(A0, A1);
}
const char *getLongDoubleMangling() const override {
  return Host->getLongDoubleMangling();
}
const char *getFloat128Mangling() const override {
  return Host->getFloat128Mangling();
}
const char *getIbm128Mangling() const override {
  return Host->getIbm128Mangling();
}
const char *getBFloat16Mangling() const override {
  return Host->getBFloat16Mangling();
}
LangOptions::FPEvalMethodKind getFPEvalMethod() const override {
  return Host->getFPEvalMethod();
}
bool supportSourceEvalMethod() const override {
  return Host->supportSourceEvalMethod();
}
void setMaxAtomicWidth() override { return Host->setMaxAtomicWidth(); }
bool hasBuiltinAtomic(uint64_t A0, uint64_t A1) const override {
  return Host->hasBuiltinAtomic(A0, A1);
}
unsigned int getExnObjectAlignment() const override {
  return Host->getExnObjectAlignment();
}
unsigned int getUnwindWordWidth() const override {
  return Host->getUnwindWordWidth();
}
unsigned int getRegisterWidth() const override {
  return Host->getRegisterWidth();
}
bool useFP16ConversionIntrinsics() const override {
  return Host->useFP16ConversionIntrinsics();
}
void getTargetDefines(const LangOptions &A0, MacroBuilder &A1) const override {
  return Host->getTargetDefines(A0, A1);
}
SmallVector<Builtin::InfosShard> getTargetBuiltins() const override {
  return Host->getTargetBuiltins();
}
std::optional<std::pair<unsigned int, unsigned int>>
getVScaleRange(const LangOptions &A0, ArmStreamingKind A1,
               llvm::StringMap<bool> *A2) const override {
  return Host->getVScaleRange(A0, A1, A2);
}
bool isCLZForZeroUndef() const override { return Host->isCLZForZeroUndef(); }
BuiltinVaListKind getBuiltinVaListKind() const override {
  return Host->getBuiltinVaListKind();
}
unsigned int getARMLDREXMask() const override {
  return Host->getARMLDREXMask();
}
bool isValidGCCRegisterName(StringRef A0) const override {
  return Host->isValidGCCRegisterName(A0);
}
bool isSPRegName(StringRef A0) const override { return Host->isSPRegName(A0); }
StringRef getConstraintRegister(StringRef A0, StringRef A1) const override {
  return Host->getConstraintRegister(A0, A1);
}
bool validateGlobalRegisterVariable(StringRef A0, unsigned int A1,
                                    bool &A2) const override {
  return Host->validateGlobalRegisterVariable(A0, A1, A2);
}
bool validateOutputSize(const llvm::StringMap<bool> &A0, StringRef A1,
                        unsigned int A2) const override {
  return Host->validateOutputSize(A0, A1, A2);
}
bool validateInputSize(const llvm::StringMap<bool> &A0, StringRef A1,
                       unsigned int A2) const override {
  return Host->validateInputSize(A0, A1, A2);
}
bool validateConstraintModifier(StringRef A0, char A1, unsigned int A2,
                                std::string &A3) const override {
  return Host->validateConstraintModifier(A0, A1, A2, A3);
}
bool validateAsmConstraint(const char *&A0,
                           TargetInfo::ConstraintInfo &A1) const override {
  return Host->validateAsmConstraint(A0, A1);
}
std::string convertConstraint(const char *&A0) const override {
  return Host->convertConstraint(A0);
}
std::optional<std::string> handleAsmEscapedChar(char A0) const override {
  return Host->handleAsmEscapedChar(A0);
}
std::string_view getClobbers() const override { return Host->getClobbers(); }
bool isNan2008() const override { return Host->isNan2008(); }
std::optional<std::string> getTargetID() const override {
  return Host->getTargetID();
}
bool hasProtectedVisibility() const override {
  return Host->hasProtectedVisibility();
}
bool shouldDLLImportComdatSymbols() const override {
  return Host->shouldDLLImportComdatSymbols();
}
bool hasPS4DLLImportExport() const override {
  return Host->hasPS4DLLImportExport();
}
void adjust(DiagnosticsEngine &A0, LangOptions &A1,
            const TargetInfo *A2) override {
  return Host->adjust(A0, A1, A2);
}
bool initFeatureMap(llvm::StringMap<bool> &A0, DiagnosticsEngine &A1,
                    StringRef A2,
                    const std::vector<std::string> &A3) const override {
  return Host->initFeatureMap(A0, A1, A2, A3);
}
StringRef getABI() const override { return Host->getABI(); }
bool setCPU(const std::string &A0) override { return Host->setCPU(A0); }
void fillValidCPUList(SmallVectorImpl<StringRef> &A0) const override {
  return Host->fillValidCPUList(A0);
}
void fillValidTuneCPUList(SmallVectorImpl<StringRef> &A0) const override {
  return Host->fillValidTuneCPUList(A0);
}
bool isValidCPUName(StringRef A0) const override {
  return Host->isValidCPUName(A0);
}
bool isValidTuneCPUName(StringRef A0) const override {
  return Host->isValidTuneCPUName(A0);
}
ParsedTargetAttr parseTargetAttr(StringRef A0) const override {
  return Host->parseTargetAttr(A0);
}
bool supportsTargetAttributeTune() const override {
  return Host->supportsTargetAttributeTune();
}
bool setABI(const std::string &A0) override { return Host->setABI(A0); }
bool setFPMath(StringRef A0) override { return Host->setFPMath(A0); }
bool hasFeatureEnabled(const llvm::StringMap<bool> &A0,
                       StringRef A1) const override {
  return Host->hasFeatureEnabled(A0, A1);
}
void setFeatureEnabled(llvm::StringMap<bool> &A0, StringRef A1,
                       bool A2) const override {
  return Host->setFeatureEnabled(A0, A1, A2);
}
bool isValidFeatureName(StringRef A0) const override {
  return Host->isValidFeatureName(A0);
}
bool doesFeatureAffectCodeGen(StringRef A0) const override {
  return Host->doesFeatureAffectCodeGen(A0);
}
bool isBranchProtectionSupportedArch(StringRef A0) const override {
  return Host->isBranchProtectionSupportedArch(A0);
}
bool validateBranchProtection(StringRef A0, StringRef A1,
                              BranchProtectionInfo &A2, const LangOptions &A3,
                              StringRef &A4) const override {
  return Host->validateBranchProtection(A0, A1, A2, A3, A4);
}
bool handleTargetFeatures(std::vector<std::string> &A0,
                          DiagnosticsEngine &A1) override {
  return Host->handleTargetFeatures(A0, A1);
}
bool hasFeature(StringRef A0) const override { return Host->hasFeature(A0); }
bool supportsCpuSupports() const override {
  return Host->supportsCpuSupports();
}
bool supportsCpuIs() const override { return Host->supportsCpuIs(); }
bool supportsCpuInit() const override { return Host->supportsCpuInit(); }
bool validateCpuSupports(StringRef A0) const override {
  return Host->validateCpuSupports(A0);
}
llvm::APInt getFMVPriority(ArrayRef<StringRef> A0) const override {
  return Host->getFMVPriority(A0);
}
bool validateCpuIs(StringRef A0) const override {
  return Host->validateCpuIs(A0);
}
bool validateCPUSpecificCPUDispatch(StringRef A0) const override {
  return Host->validateCPUSpecificCPUDispatch(A0);
}
char CPUSpecificManglingCharacter(StringRef A0) const override {
  return Host->CPUSpecificManglingCharacter(A0);
}
StringRef getCPUSpecificTuneName(StringRef A0) const override {
  return Host->getCPUSpecificTuneName(A0);
}
void getCPUSpecificCPUDispatchFeatures(
    StringRef A0, llvm::SmallVectorImpl<StringRef> &A1) const override {
  return Host->getCPUSpecificCPUDispatchFeatures(A0, A1);
}
std::optional<unsigned int> getCPUCacheLineSize() const override {
  return Host->getCPUCacheLineSize();
}
int getEHDataRegisterNumber(unsigned int A0) const override {
  return Host->getEHDataRegisterNumber(A0);
}
const char *getStaticInitSectionSpecifier() const override {
  return Host->getStaticInitSectionSpecifier();
}
bool validatePointerAuthKey(const llvm::APSInt &A0) const override {
  return Host->validatePointerAuthKey(A0);
}
LangAS getOpenCLBuiltinAddressSpace(unsigned int A0) const override {
  return Host->getOpenCLBuiltinAddressSpace(A0);
}
LangAS getCUDABuiltinAddressSpace(unsigned int A0) const override {
  return Host->getCUDABuiltinAddressSpace(A0);
}
std::optional<LangAS> getConstantAddressSpace() const override {
  return Host->getConstantAddressSpace();
}
const llvm::omp::GV &getGridValue() const override {
  return Host->getGridValue();
}
bool supportsExtendIntArgs() const override {
  return Host->supportsExtendIntArgs();
}
bool checkArithmeticFenceSupported() const override {
  return Host->checkArithmeticFenceSupported();
}
CallingConv getDefaultCallingConv() const override {
  return Host->getDefaultCallingConv();
}
CallingConvCheckResult checkCallingConvention(CallingConv A0) const override {
  return Host->checkCallingConvention(A0);
}
CallingConvKind getCallingConvKind(bool A0) const override {
  return Host->getCallingConvKind(A0);
}
bool areDefaultedSMFStillPOD(const LangOptions &A0) const override {
  return Host->areDefaultedSMFStillPOD(A0);
}
bool callGlobalDeleteInDeletingDtor(const LangOptions &A0) const override {
  return Host->callGlobalDeleteInDeletingDtor(A0);
}
bool emitVectorDeletingDtors(const LangOptions &A0) const override {
  return Host->emitVectorDeletingDtors(A0);
}
bool hasSjLjLowering() const override { return Host->hasSjLjLowering(); }
bool checkCFProtectionBranchSupported(DiagnosticsEngine &A0) const override {
  return Host->checkCFProtectionBranchSupported(A0);
}
CFBranchLabelSchemeKind getDefaultCFBranchLabelScheme() const override {
  return Host->getDefaultCFBranchLabelScheme();
}
bool checkCFBranchLabelSchemeSupported(const CFBranchLabelSchemeKind A0,
                                       DiagnosticsEngine &A1) const override {
  return Host->checkCFBranchLabelSchemeSupported(A0, A1);
}
bool checkCFProtectionReturnSupported(DiagnosticsEngine &A0) const override {
  return Host->checkCFProtectionReturnSupported(A0);
}
bool allowsLargerPreferedTypeAlignment() const override {
  return Host->allowsLargerPreferedTypeAlignment();
}
bool defaultsToAIXPowerAlignment() const override {
  return Host->defaultsToAIXPowerAlignment();
}
void setSupportedOpenCLOpts() override {
  return Host->setSupportedOpenCLOpts();
}
void supportAllOpenCLOpts(bool A0) override {
  return Host->supportAllOpenCLOpts(A0);
}
void setCommandLineOpenCLOpts() override {
  return Host->setCommandLineOpenCLOpts();
}
void setDependentOpenCLOpts() override {
  return Host->setDependentOpenCLOpts();
}
LangAS getOpenCLTypeAddrSpace(OpenCLTypeKind A0) const override {
  return Host->getOpenCLTypeAddrSpace(A0);
}
unsigned int getVtblPtrAddressSpace() const override {
  return Host->getVtblPtrAddressSpace();
}
std::optional<unsigned int>
getDWARFAddressSpace(unsigned int A0) const override {
  return Host->getDWARFAddressSpace(A0);
}
bool validateTarget(DiagnosticsEngine &A0) const override {
  return Host->validateTarget(A0);
}
bool validateOpenCLTarget(const LangOptions &A0,
                          DiagnosticsEngine &A1) const override {
  return Host->validateOpenCLTarget(A0, A1);
}
void setAuxTarget(const TargetInfo *A0) override {
  return Host->setAuxTarget(A0);
}
bool allowDebugInfoForExternalRef() const override {
  return Host->allowDebugInfoForExternalRef();
}
bool hasHIPImageSupport() const override { return Host->hasHIPImageSupport(); }
std::pair<unsigned int, unsigned int>
hardwareInterferenceSizes() const override {
  return Host->hardwareInterferenceSizes();
}
