//===-- ARCAttributes.cpp - Merge .ARC.attributes -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Each object says which core and ABI it is for. The program gets one such
// section for them all, and objects that cannot call each other are an error.
//
//===----------------------------------------------------------------------===//

#include "InputFiles.h"
#include "InputSection.h"
#include "Xise.h"
#include "lld/Common/CommonLinkerContext.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/EndianStream.h"
#include "llvm/Support/LEB128.h"
#include "llvm/Support/XiseARCAttributes.h"
#include <map>

using namespace llvm;
using namespace lld;
using namespace lld::elf;

namespace {

/// An attribute has either a number, or a list of names with commas.
struct TagValue {
  uint64_t number = 0;
  SmallSetVector<StringRef, 4> names;
  const InputFile *file = nullptr;
};
using TagValues = std::map<uint64_t, TagValue>;

class AttributeReader final : public ELFAttributeParser {
public:
  AttributeReader() : ELFAttributeParser({}, "arc") {}
  /// 0 is a value of this one: all registers.
  TagValues values{{ARCAttrs::ReducedRegisters, {}}};

private:
  Error handler(uint64_t tag, bool &handled) override {
    handled = true;
    if (ARCAttrs::holdsText(tag)) {
      for (StringRef name : split(de.getCStrRef(cursor), ','))
        if (!name.empty())
          values[tag].names.insert(name);
    } else {
      values[tag].number = de.getULEB128(cursor);
    }
    return cursor.takeError();
  }
};

} // namespace

/// What objects disagree about if they have different values of \p tag. Empty
/// if they may, and the greater value then holds.
static StringRef describeConflict(uint64_t tag) {
  switch (tag) {
  case ARCAttrs::ReducedRegisters:
    return "the number of registers (-mrf16)";
  case ARCAttrs::SmallData:
    return "the ABI of small data";
  case ARCAttrs::PositionIndependence:
    return "the ABI of position-independent code";
  case ARCAttrs::ThreadPointer:
    return "the thread pointer";
  case ARCAttrs::EnumSize:
    return "the size of enumerations";
  case ARCAttrs::Exceptions:
    return "the ABI of exceptions";
  case ARCAttrs::DoubleSize:
    return "the size of double";
  default:
    return "";
  }
}

static void mergeValue(uint64_t tag, TagValue &merged, const TagValue &value,
                       const InputFile *file) {
  if (!value.number && value.names.empty() && tag != ARCAttrs::ReducedRegisters)
    return;
  if (!merged.file) {
    merged = value;
    merged.file = file;
    return;
  }
  if (tag == ARCAttrs::Platform || tag == ARCAttrs::CoreName)
    return;
  StringRef conflict = describeConflict(tag);
  if (!conflict.empty() && merged.number != value.number)
    fatal("'" + toString(file) + "' and '" + toString(merged.file) +
          "' differ in " + conflict);
  merged.number = std::max(merged.number, value.number);
  merged.names.set_union(value.names);
}

/// The format's version, the vendor's part, and in that the whole file's part.
static std::string encodeAttributes(const TagValues &values) {
  std::string list, section;
  raw_string_ostream listOut(list), out(section);
  for (const auto &[tag, value] : values) {
    if (!value.number && value.names.empty())
      continue;
    encodeULEB128(tag, listOut);
    if (value.number)
      encodeULEB128(value.number, listOut);
    else
      listOut << join(value.names, ",") << '\0';
  }
  constexpr StringRef vendor("ARC\0", 4);
  uint32_t fileSize = 1 + 4 + list.size();
  support::endian::Writer words(out, endianness::little);
  out << char(ELFAttrs::Format_Version);
  words.write<uint32_t>(4 + vendor.size() + fileSize);
  out << vendor << char(ELFAttrs::File);
  words.write(fileSize);
  out << list;
  return section;
}

void elf::mergeARCAttributesSections() {
  TagValues merged;
  auto holdsAttributes = [](const InputSectionBase *sec) {
    return sec->type == ARCAttrs::SectionType;
  };
  auto *first = find_if(ctx.inputSections, holdsAttributes);
  if (first == ctx.inputSections.end())
    return;
  for (InputSectionBase *sec :
       make_filter_range(ctx.inputSections, holdsAttributes)) {
    AttributeReader reader;
    if (Error e = reader.parse(sec->content(), endianness::little))
      fatal(toString(sec) + ": " + toString(std::move(e)));
    for (const auto &[tag, value] : reader.values)
      mergeValue(tag, merged[tag], value, sec->file);
  }

  *first = make<InputSection>(
      ctx.internalFile, /*flags=*/0, ARCAttrs::SectionType, /*addralign=*/1,
      arrayRefFromStringRef(saver().save(encodeAttributes(merged))),
      ".ARC.attributes");
  (*first)->markLive();
  ctx.inputSections.erase(
      std::remove_if(first + 1, ctx.inputSections.end(), holdsAttributes),
      ctx.inputSections.end());
}
