//===-- ARCInstrInfo.h - ARC instructions -----------------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What target-independent passes ask about instructions.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_LIB_TARGET_ARC_ARCINSTRINFO_H
#define LLVM_LIB_TARGET_ARC_ARCINSTRINFO_H

#include "MCTargetDesc/ARCBaseInfo.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/XiseDebug.h"

#define GET_INSTRINFO_HEADER
#include "ARCGenInstrInfo.inc"

namespace llvm {

class ARCInstrInfo : public ARCGenInstrInfo {
public:
  ARCInstrInfo()
      : ARCGenInstrInfo(ARC::ADJCALLSTACKDOWN, ARC::ADJCALLSTACKUP) {}

  /// Emits To = From + Value in one instruction, or none if that is no change.
  void addConstant(MachineBasicBlock &MBB, MachineBasicBlock::iterator Before,
                   const DebugLoc &DL, Register To, Register From,
                   int32_t Value,
                   MachineInstr::MIFlag Flag = MachineInstr::NoFlags) const;

  unsigned getInstSizeInBytes(const MachineInstr &MI) const override;
  bool verifyInstruction(const MachineInstr &MI,
                         StringRef &Error) const override;
  /// Makes verifyInstruction an invariant that \p After leaves.
  void checkInstructions(const xise::NamedPass &After,
                         const MachineFunction &MF) const;

  bool isSchedulingBoundary(const MachineInstr &MI,
                            const MachineBasicBlock *MBB,
                            const MachineFunction &MF) const override;

  // The names of operand flags in MIR.
  std::pair<unsigned, unsigned>
  decomposeMachineOperandsTargetFlags(unsigned Flags) const override {
    return {Flags, 0};
  }
  ArrayRef<std::pair<unsigned, const char *>>
  getSerializableDirectMachineOperandTargetFlags() const override;

  // Copies and spills.
  void copyPhysReg(MachineBasicBlock &MBB, MachineBasicBlock::iterator Before,
                   const DebugLoc &DL, MCRegister To, MCRegister From,
                   bool Kill) const override;
  void storeRegToStackSlot(MachineBasicBlock &MBB,
                           MachineBasicBlock::iterator Before, Register Reg,
                           bool Kill, int FrameIndex,
                           const TargetRegisterClass *RC,
                           const TargetRegisterInfo *, Register) const override;
  void loadRegFromStackSlot(MachineBasicBlock &MBB,
                            MachineBasicBlock::iterator Before, Register Reg,
                            int FrameIndex, const TargetRegisterClass *RC,
                            const TargetRegisterInfo *,
                            Register) const override;
  Register isLoadFromStackSlot(const MachineInstr &MI,
                               int &FrameIndex) const override;
  Register isStoreToStackSlot(const MachineInstr &MI,
                              int &FrameIndex) const override;

  // Operands.
  bool isAsCheapAsAMove(const MachineInstr &MI) const override;
  bool shouldHoist(const MachineInstr &MI, const MachineLoop *) const override;
  /// Makes the immediate or global symbol \p Value the operand \p Index of \p
  /// Use, if that may be a long immediate.
  bool foldOperand(MachineInstr &Use, unsigned Index,
                   const MachineOperand &Value) const;
  bool foldImmediate(MachineInstr &Use, MachineInstr &Def, Register Reg,
                     MachineRegisterInfo *MRI) const override;
  bool findCommutedOpIndices(const MachineInstr &MI, unsigned &First,
                             unsigned &Second) const override;
  MachineInstr *commuteInstructionImpl(MachineInstr &MI, bool NewMI,
                                       unsigned First,
                                       unsigned Second) const override;

  // Branches. A condition is one operand: an ARCCC::CondCode.
  bool analyzeBranch(MachineBasicBlock &MBB, MachineBasicBlock *&Taken,
                     MachineBasicBlock *&Otherwise,
                     SmallVectorImpl<MachineOperand> &Condition,
                     bool AllowModify) const override;
  unsigned removeBranch(MachineBasicBlock &MBB, int *Bytes) const override;
  unsigned insertBranch(MachineBasicBlock &MBB, MachineBasicBlock *Taken,
                        MachineBasicBlock *Otherwise,
                        ArrayRef<MachineOperand> Condition, const DebugLoc &DL,
                        int *Bytes) const override;
  bool reverseBranchCondition(
      SmallVectorImpl<MachineOperand> &Condition) const override;
  MachineBasicBlock *getBranchDestBlock(const MachineInstr &MI) const override {
    return MI.getOperand(0).getMBB();
  }
  bool isBranchOffsetInRange(unsigned Opcode, int64_t Offset) const override;

  // Conditional execution.
  bool analyzeSelect(const MachineInstr &MI,
                     SmallVectorImpl<MachineOperand> &Condition, unsigned &Then,
                     unsigned &Otherwise, bool &Optimizable) const override;
  MachineInstr *optimizeSelect(MachineInstr &MI,
                               SmallPtrSetImpl<MachineInstr *> &Seen,
                               bool) const override;
  bool expandPostRAPseudo(MachineInstr &MI) const override;
  bool isPredicated(const MachineInstr &MI) const override;
  bool isPredicable(const MachineInstr &MI) const override;
  bool PredicateInstruction(MachineInstr &MI,
                            ArrayRef<MachineOperand> Condition) const override;
  bool ClobbersPredicate(MachineInstr &MI, std::vector<MachineOperand> &Found,
                         bool SkipDead) const override;
  bool isProfitableToIfCvt(MachineBasicBlock &MBB, unsigned Cycles, unsigned,
                           BranchProbability Runs) const override;
  bool isProfitableToIfCvt(MachineBasicBlock &, unsigned TrueCycles, unsigned,
                           MachineBasicBlock &, unsigned FalseCycles, unsigned,
                           BranchProbability IsTrue) const override;
};

} // namespace llvm

#endif
