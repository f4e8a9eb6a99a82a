//===- ApiTableTest.cpp - Finding the record of an API --------------------===//

#include "ascc/Api/ApiTable.h"
#include <gtest/gtest.h>

using namespace ascc;

static bool isOn(const Api *Record, ProductId Id) {
  return Record && Record->Products & setOf(infoOf(Id));
}

TEST(ApiTable, TellsNamesakesApartByScope) {
  EXPECT_TRUE(isOn(findApi("AscendC::Add"), ProductId::Dav2201));
  EXPECT_TRUE(isOn(findApi("AscendC::Reg::Add"), ProductId::Dav3510));
  EXPECT_FALSE(isOn(findApi("AscendC::Reg::Add"), ProductId::Dav2201));
  EXPECT_NE(findApi("AscendC::TPipe::InitBuffer"), nullptr);
  EXPECT_EQ(findApi("AscendC::InitBuffer"), nullptr);
  EXPECT_EQ(findApi("Add"), nullptr);
}

TEST(ApiTable, TellsNamesakesApartByUnit) {
  EXPECT_TRUE(isOn(findApi("asc_add"), ProductId::Dav2201));
  EXPECT_FALSE(isOn(findApi("asc_add"), ProductId::Dav3510));
  EXPECT_TRUE(isOn(findApi("asc_add", ApiUnit::Register), ProductId::Dav3510));
  EXPECT_FALSE(isOn(findApi("asc_add", ApiUnit::Register), ProductId::Dav2201));
}

TEST(ApiTable, FindsTwinsAndRoundingModes) {
  EXPECT_EQ(findApi("asc_add_sync"), findApi("asc_add"));
  EXPECT_TRUE(isOn(findApi("asc_float2half_rd_sync"), ProductId::Dav2201));
  EXPECT_EQ(findApi("asc_add_rd"), nullptr);
}

TEST(ApiTable, KeepsTheNarrowTypesForRepeats) {
  const Product &Chip = infoOf(ProductId::Dav3510);
  const Api &Add = *findApi("AscendC::Add");
  EXPECT_TRUE(Add.elementsOn(Chip, {"", false}) & setOf(ElementType::I64));
  EXPECT_FALSE(Add.elementsOn(Chip, {"", true}) & setOf(ElementType::I64));
  EXPECT_TRUE(Add.elementsOn(Chip, {"", true}) & setOf(ElementType::F32));
}
