//===-- ARCNames.cpp - The words of assembly ------------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Looks names up. All are in lower case.
//
//===----------------------------------------------------------------------===//

#include "ARCNames.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include <array>

namespace llvm::ARCAsm {

namespace {

#define GET_AuxRegisters_IMPL
#define GET_CoreRegisters_IMPL
#include "ARCGenSearchableTables.inc"

constexpr auto RegisterNumbers = [] {
  std::array<uint8_t, ARC::NUM_TARGET_REGS> Numbers{};
  for (const CoreRegister &Core : CoreRegisters)
    Numbers[Core.Register] = Core.Number;
  for (unsigned I = 0; I != 32; ++I)
    Numbers[ARC::C0 + I] = I;
  return Numbers;
}();

/// The first is the one that is printed.
constexpr StringRef Conditions[BuiltInConditions][3] = {{"al", "ra"},
                                                        {"eq", "z"},
                                                        {"ne", "nz"},
                                                        {"p", "pl"},
                                                        {"n", "mi"},
                                                        {"lo", "c", "cs"},
                                                        {"hs", "nc", "cc"},
                                                        {"v", "vs"},
                                                        {"nv", "vc"},
                                                        {"gt"},
                                                        {"ge"},
                                                        {"lt"},
                                                        {"le"},
                                                        {"hi"},
                                                        {"ls"},
                                                        {"pnz"}};

constexpr SuffixName SuffixNames[] = {{"x", Extends, Extends},
                                      {"a", AddressMode, UpdatesBefore},
                                      {"aw", AddressMode, UpdatesBefore},
                                      {"ab", AddressMode, UpdatesAfter},
                                      {"as", AddressMode, Scaled},
                                      {"di", Uncached, Uncached},
                                      {"f", SetsFlags, SetsFlags},
                                      {"d", Delayed, Delayed},
                                      {"nd", Delayed, 0},
                                      {"t", Hints, Taken},
                                      {"nt", Hints, NotTaken}};

constexpr StringRef Modifiers[] = {"",    "sda", "gotoff", "tpoff", "dtpoff",
                                   "pcl", "plt", "gotpc",  "tlsgd", "tlsie"};

} // namespace

bool hasExtension(const MCSubtargetInfo &STI, StringRef Extension) {
  return Extension.empty() || STI.checkFeatures(("+" + Extension).str());
}

ArrayRef<CoreRegister> getCoreRegisters() { return CoreRegisters; }

unsigned getRegisterNumber(MCRegister Register) {
  return RegisterNumbers[Register];
}

const CoreRegister *findCoreRegister(StringRef Name) {
  static const StringMap<unsigned> Numbers = [] {
    StringMap<unsigned> All{
        {"ilink1", 29}, {"ilink2", 30}, {"mlo", 57}, {"mmid", 58}, {"mhi", 59}};
    for (const CoreRegister &Core : CoreRegisters) {
      std::string Own = "r" + std::to_string(Core.Number);
      All[Own] = All[Core.Name] = Core.Number;
      // A pair goes by its first register.
      if (Core.Number % 2 == 0)
        All[Own + "r" + std::to_string(Core.Number + 1)] = Core.Number;
    }
    return All;
  }();
  auto Found = Numbers.find(Name);
  return Found == Numbers.end() ? nullptr : &CoreRegisters[Found->second];
}

ArrayRef<AuxRegister> getAuxRegisters() { return AuxRegisters; }

template <typename Test> static const AuxRegister *findAuxIf(Test Matches) {
  const AuxRegister *Found = find_if(AuxRegisters, Matches);
  return Found == std::end(AuxRegisters) ? nullptr : Found;
}

const AuxRegister *findAuxRegister(StringRef Name) {
  return findAuxIf([&](const AuxRegister &Aux) { return Aux.Name == Name; });
}

const AuxRegister *findAuxRegister(int64_t Address) {
  return findAuxIf(
      [&](const AuxRegister &Aux) { return Aux.getAddress() == Address; });
}

StringRef getConditionName(unsigned Code) { return Conditions[Code][0]; }

std::optional<unsigned> findCondition(StringRef Name) {
  for (auto [Code, Names] : enumerate(Conditions))
    if (!Name.empty() && is_contained(Names, Name))
      return Code;
  return std::nullopt;
}

ArrayRef<SuffixName> getSuffixNames() { return SuffixNames; }

StringRef getModifierName(Modifier M) { return Modifiers[M]; }

std::optional<Modifier> findModifier(StringRef Name) {
  const StringRef *Found = find(Modifiers, Name);
  if (Found == std::end(Modifiers))
    return std::nullopt;
  return Modifier(Found - Modifiers);
}

} // namespace llvm::ARCAsm
