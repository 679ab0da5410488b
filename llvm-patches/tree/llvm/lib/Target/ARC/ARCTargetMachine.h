//===-- ARCTargetMachine.h - The ARC target machine -------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The entry point of the ARC back end.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCTARGETMACHINE_H
#define LLVM_LIB_TARGET_ARC_ARCTARGETMACHINE_H

#include "ARCSubtarget.h"
#include "llvm/Target/TargetMachine.h"

namespace llvm {

class ARCTargetMachine : public LLVMTargetMachine {
public:
  ARCTargetMachine(const Target &T, const Triple &TT, StringRef CPU,
                   StringRef Features, const TargetOptions &Options,
                   std::optional<Reloc::Model>, std::optional<CodeModel::Model>,
                   CodeGenOptLevel Level, bool JIT);

  const ARCSubtarget *getSubtargetImpl(const Function &F) const override;
  TargetPassConfig *createPassConfig(PassManagerBase &PM) override;
  void registerPassBuilderCallbacks(PassBuilder &PB) override;
  TargetTransformInfo getTargetTransformInfo(const Function &F) const override;
  MachineFunctionInfo *
  createMachineFunctionInfo(BumpPtrAllocator &Allocator, const Function &F,
                            const TargetSubtargetInfo *STI) const override;
  TargetLoweringObjectFile *getObjFileLowering() const override {
    return Sections.get();
  }
  bool targetSchedulesPostRAScheduling() const override { return true; }
  /// All address spaces are the same memory.
  bool isNoopAddrSpaceCast(unsigned, unsigned) const override { return true; }

private:
  std::unique_ptr<TargetLoweringObjectFile> Sections;
  mutable StringMap<std::unique_ptr<ARCSubtarget>> Subtargets;
};

} // namespace llvm

#endif
