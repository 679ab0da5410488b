//===-- XiseARCAttributes.h - The tags of .ARC.attributes -------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// In this section an object says which core and ABI it is for. The assembler
// writes it, the linker merges it, and readelf prints it.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SUPPORT_XISEARCATTRIBUTES_H
#define LLVM_SUPPORT_XISEARCATTRIBUTES_H

#include "llvm/BinaryFormat/ELF.h"
#include "llvm/Support/ELFAttributeParser.h"

namespace llvm::ARCAttrs {

constexpr unsigned SectionType = ELF::SHT_LOPROC + 1;

enum Tag : unsigned {
  Platform = 4,
  CoreBase = 5,
  CoreVariation = 6,
  CoreName = 7,
  ReducedRegisters = 8,
  VersionOfABI = 9,
  SmallData = 10,
  PositionIndependence = 11,
  ThreadPointer = 12,
  EnumSize = 13,
  Exceptions = 14,
  DoubleSize = 15,
  Features = 16,
  Extensions = 17,
  Multiplier = 18,
  VersionOfTags = 20,
};

/// As .arc_attribute spells them.
inline constexpr TagNameItem Names[] = {
    {Platform, "Tag_ARC_PCS_config"},
    {CoreBase, "Tag_ARC_CPU_base"},
    {CoreVariation, "Tag_ARC_CPU_variation"},
    {CoreName, "Tag_ARC_CPU_name"},
    {ReducedRegisters, "Tag_ARC_ABI_rf16"},
    {VersionOfABI, "Tag_ARC_ABI_osver"},
    {SmallData, "Tag_ARC_ABI_sda"},
    {PositionIndependence, "Tag_ARC_ABI_pic"},
    {ThreadPointer, "Tag_ARC_ABI_tls"},
    {EnumSize, "Tag_ARC_ABI_enumsize"},
    {Exceptions, "Tag_ARC_ABI_exceptions"},
    {DoubleSize, "Tag_ARC_ABI_double_size"},
    {Features, "Tag_ARC_ISA_config"},
    {Extensions, "Tag_ARC_ISA_apex"},
    {Multiplier, "Tag_ARC_ISA_mpy_option"},
    {VersionOfTags, "Tag_ARC_ATR_version"}};

/// Whether the value is a string, and not a number. From 32 on, that holds for
/// every odd tag, as on other targets.
constexpr bool holdsText(uint64_t Tag) {
  return Tag == CoreName || Tag == Features || Tag == Extensions ||
         (Tag >= 32 && Tag % 2);
}

class Printer final : public ELFAttributeParser {
public:
  explicit Printer(ScopedPrinter &Out)
      : ELFAttributeParser(&Out, Names, "arc") {}

private:
  Error handler(uint64_t Tag, bool &Handled) override {
    Handled = true;
    return holdsText(Tag) ? stringAttribute(Tag) : integerAttribute(Tag);
  }
};

} // namespace llvm::ARCAttrs

#endif
