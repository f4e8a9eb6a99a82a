//===- Sort.td - Sort and TopK -----------------------------*- tablegen -*-===//

def NoIndices : Choice {
  string IndexType = "";
  string Operands = "const LocalTensor<T> &srcTensor";
  string Indices = "";
}
def GivesIndices : Choice {
  string IndexType = "";
  string Operands = "const LocalTensor<uint32_t> &dstIndexTensor, const LocalTensor<T> &srcTensor";
  string Indices = "Call.DstIndices = ASCC_TENSOR(dstIndexTensor);";
}
def MovesIndices : Choice {
  string IndexType = "typename U";
  string Operands = [{const LocalTensor<U> &dstIndexTensor, const LocalTensor<T> &srcTensor,
                      const LocalTensor<U> &srcIndexTensor}];
  string Indices = [{static_assert(__is_integral(U) && sizeof(U) >= sizeof(uint32_t),
                                   "Sort takes only indices of 32 or 64 bits [ascc-arch-support]");
                     Call.DstIndices = ASCC_TENSOR(dstIndexTensor);
                     Call.SrcIndices = ASCC_TENSOR(srcIndexTensor);}];
}

def SortByConfig : HighLevel<"sort", [
  Call<"const LocalTensor<T> &dstTensor, $Operands, $Tmp, const uint32_t calCount", [{
    if constexpr (config.type == SortType::MERGE_SORT)
      ascc::detail::requireMultiple("'calCount'", calCount, ascc::detail::RecordsPerRepeat);
    auto Call = ascc::detail::sorting(1, calCount, ascc::detail::Constant<config.isDescend>, $Scratch,
                                      ASCC_TENSOR(dstTensor), ASCC_TENSOR(srcTensor));
    Call.Reuses = isReuseSource;
    $Indices
    __ascc_sort_rows(Call);
  }]>]> {
  let Doc = "Sorts the first 'calCount' elements, and keeps equal ones in their order";
  let Variant = "Configured";
  let Choices = [[NoIndices, GivesIndices, MovesIndices], EitherScratch];
  let Head = "typename T, $IndexType, bool isReuseSource = false, const SortConfig &config = DEFAULT_SORT_CONFIG";
  let Requires = [{ASCC_REQUIRES(config.type == SortType::RADIX_SORT || ascc::detail::CanMerge<T>, "arch-support",
                                 "with MERGE_SORT takes only 'half' and 'float'")}];
}

let Family = CppApi, IsOptional = true in {

foreach name = ["SortConfig", "SortType", "TopKAlgo", "TopKConfig", "TopKInfo", "TopKMode", "TopKOrder"] in
  def : Api<"AscendC::" # name>;

def : Api<"AscendC::GetSortLen">;
def : Api<"AscendC::GetSortOffset">;

let Types = HalfAndFloat in {
def : Api<"AscendC::Concat", MostProducts>;
def : Api<"AscendC::Extract", MostProducts>;

def : Api<"AscendC::Sort", MostProducts>, HighLevel<"sort", [
  Call<[{const LocalTensor<T> &dst, const LocalTensor<T> &concat, const LocalTensor<uint32_t> &index,
         const LocalTensor<T> &tmp, const int32_t repeatTime}], [{
    const int64_t Count = ascc::detail::recordsIn(repeatTime);
    auto Call = ascc::detail::sorting(isFullSort ? 1 : repeatTime, isFullSort ? Count : ascc::detail::RecordsPerRepeat,
                                      true, isFullSort ? ASCC_TENSOR(tmp) : ascc::detail::Operand{}, ASCC_TENSOR(dst),
                                      ASCC_TENSOR(concat));
    Call.Makes = ascc::detail::SortRecord;
    Call.SrcIndices = ASCC_TENSOR(index);
    __ascc_sort_rows(Call);
  }]>]> {
  let Doc = "Sorts scores, greatest first, into records that have their 'index'";
  let Note = "A repeat has 32 scores, and 16 on dav-2002. Without 'isFullSort' each repeat is sorted alone.";
  let Choices = [[NoScratch]];
  let Head = "typename T, bool isFullSort";
  let More = [SortByConfig];
  let Variants = [Variant<"Configured", [On<[Dav3510], [Integers, Floats]>]>];
}
}

def : Api<"AscendC::TopK", MostProducts>, HighLevel<"sort", [
  Call<[{const LocalTensor<T> &dstValueLocal, const LocalTensor<int32_t> &dstIndexLocal, const LocalTensor<T> &srcLocal,
         const LocalTensor<int32_t> &srcIndexLocal, const LocalTensor<bool> &finishLocal, $Tmp, const int32_t k,
         const TopkTiling & /*tilling*/, const TopKInfo &topKInfo, const bool isLargest = true}], [{
    constexpr TopKOrder Order = config.order;
    auto Call = ascc::detail::keepingFirst<T, topkMode, config.algo>(
        k, topKInfo, Order == TopKOrder::UNSET ? isLargest : Order == TopKOrder::LARGEST, $Scratch,
        ASCC_TENSOR(dstValueLocal), ASCC_TENSOR(srcLocal));
    Call.Reuses = isReuseSrc && __is_same(T, float) && ASCC_HAS(HighLevelOnRegisters);
    Call.DstIndices = ASCC_TENSOR(dstIndexLocal);
    if constexpr (isInitIndex)
      Call.SrcIndices = ASCC_TENSOR(srcIndexLocal);
    if constexpr (isHasfinish)
      Call.Finished = ASCC_TENSOR(finishLocal);
    __ascc_sort_rows(Call);
  }]>]> {
  let Doc = "Gives the 'k' greatest or least elements of each row in their order, and their indices";
  let Note = "In TOPK_NORMAL each row of results starts on a 32-byte boundary.";
  let Types = [On<[Dav2201, Dav2002], [F16, F32]>, On<[Dav3510], [Integers, Floats]>];
  let Choices = [[ScratchIn<"tmpLocal">, BorrowedScratch]];
  let Head = [{typename T, bool isInitIndex = false, bool isHasfinish = false, bool isReuseSrc = false,
               TopKMode topkMode = TopKMode::TOPK_NORMAL, const TopKConfig &config = defaultTopKConfig}];
  let Requires = [{ASCC_REQUIRES(config.algo == TopKAlgo::RADIX_SELECT || ascc::detail::CanMerge<T>, "arch-support",
                                 "with MERGE_SORT takes only 'half' and 'float'")}];
}

}
