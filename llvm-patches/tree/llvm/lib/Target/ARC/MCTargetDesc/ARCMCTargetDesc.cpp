//===-- ARCMCTargetDesc.cpp - The MC layer of ARC -------------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Describes the syntax, and registers the parts that print and encode.
//
//===----------------------------------------------------------------------===//

#include "ARCInstPrinter.h"
#include "ARCObjects.h"
#include "ARCTargetStreamer.h"
#include "TargetInfo/ARCTargetInfo.h"
#include "llvm/BinaryFormat/XiseUser.h"
#include "llvm/MC/MCAsmInfoELF.h"
#include "llvm/MC/MCDwarf.h"
#include "llvm/MC/MCInstrAnalysis.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"

using namespace llvm;

#define GET_INSTRINFO_MC_DESC
#include "ARCGenInstrInfo.inc"

#define GET_SUBTARGETINFO_MC_DESC
#include "ARCGenSubtargetInfo.inc"

#define GET_REGINFO_MC_DESC
#include "ARCGenRegisterInfo.inc"

namespace {

struct ARCMCAsmInfo : MCAsmInfoELF {
  ARCMCAsmInfo() {
    CommentString = ";";
    SeparatorString = "`";
    MaxInstLength = 8;
    MinInstAlignment = 2;
    Data32bitsDirective = "\t.word\t";
    Data64bitsDirective = nullptr;
    UsesELFSectionDirectiveForBSS = true;
    SupportsDebugInformation = true;
    ExceptionsType = ExceptionHandling::DwarfCFI;
  }
};

struct ARCInstrAnalysis : MCInstrAnalysis {
  using MCInstrAnalysis::MCInstrAnalysis;

  bool evaluateBranch(const MCInst &Inst, uint64_t Address, uint64_t,
                      uint64_t &Target) const override {
    ARCAsm::Statement S(Inst);
    if (!S.Op->isJump() || !S.Operands[S.Op->Count - 1].isNumber())
      return false;
    bool IsRelative = S.Op->Roles[S.Op->Count - 1] & ARCAsm::Label;
    Target = uint32_t(S.Operands[S.Op->Count - 1].Value +
                      (IsRelative ? alignDown(Address, 4) : 0));
    return true;
  }
};

} // namespace

extern "C" LLVM_EXTERNAL_VISIBILITY void LLVMInitializeARCTargetMC() {
  Target &T = getTheARCTarget();
  TargetRegistry::RegisterMCAsmInfo(
      T,
      [](const MCRegisterInfo &MRI, const Triple &,
         const MCTargetOptions &) -> MCAsmInfo * {
        auto *Info = new ARCMCAsmInfo;
        Info->addInitialFrameState(MCCFIInstruction::cfiDefCfa(
            nullptr, MRI.getDwarfRegNum(ARC::SP, true), 0));
        return Info;
      });
  TargetRegistry::RegisterMCInstrInfo(T, [] {
    auto *Info = new MCInstrInfo;
    InitARCMCInstrInfo(Info);
    return Info;
  });
  TargetRegistry::RegisterMCRegInfo(T, [](const Triple &) {
    auto *Info = new MCRegisterInfo;
    InitARCMCRegisterInfo(Info, ARC::BLINK);
    return Info;
  });
  TargetRegistry::RegisterMCSubtargetInfo(
      T, [](const Triple &TT, StringRef CPU, StringRef Features) {
        CPU = CPU.empty() ? "em" : CPU;
        return createARCMCSubtargetInfoImpl(TT, CPU, CPU, Features);
      });
  TargetRegistry::RegisterMCInstPrinter(
      T,
      [](const Triple &, unsigned, const MCAsmInfo &MAI, const MCInstrInfo &MII,
         const MCRegisterInfo &MRI) -> MCInstPrinter * {
        return new ARCInstPrinter(MAI, MII, MRI);
      });
  TargetRegistry::RegisterMCInstrAnalysis(
      T, [](const MCInstrInfo *Info) -> MCInstrAnalysis * {
        return new ARCInstrAnalysis(Info);
      });
  TargetRegistry::RegisterMCCodeEmitter(T, createARCCodeEmitter);
  TargetRegistry::RegisterMCAsmBackend(T, createARCAsmBackend);
  TargetRegistry::RegisterAsmTargetStreamer(T, createARCTextStreamer);
  TargetRegistry::RegisterObjectTargetStreamer(T, createARCObjectStreamer);
  TargetRegistry::RegisterNullTargetStreamer(
      T, [](MCStreamer &S) -> MCTargetStreamer * {
        return new ARCTargetStreamer(S);
      });
}
