//===-- RISCVXUserPrinter.cpp - Emit users' instructions ------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The part of the assembly printer for the instructions that a module defines.
//
//===----------------------------------------------------------------------===//

#include "MCTargetDesc/RISCVTargetStreamer.h"
#include "RISCVXise.h"
#include "llvm/CodeGen/XiseUser.h"

using namespace llvm;

void RISCVXise::declareUserInstructions(const Module &M, MCStreamer &Streamer) {
  auto &Target =
      static_cast<RISCVTargetStreamer &>(*Streamer.getTargetStreamer());
  xise::user::Catalog Own = xise::user::getCatalog(M);
  for (const xise::user::Definition &Def : Own.definitions())
    Target.UserInstructions.declare(RISCVXUser::Syntax(Def), Streamer);
}

std::optional<MCInst> RISCVXise::lowerUserInstruction(const MachineInstr &MI,
                                                      MCContext &Ctx) {
  std::optional<xise::user::Definition> Def = xise::user::getDefinition(MI);
  if (!Def)
    return std::nullopt;
  SmallVector<MCOperand, 3> Operands;
  for (const MachineOperand &MO : drop_end(MI.explicit_operands()))
    if (MO.isImm())
      Operands.push_back(MCOperand::createImm(MO.getImm()));
    else if (!MO.isTied() || MO.isDef())
      Operands.push_back(MCOperand::createReg(MO.getReg()));
  return RISCVXUser::Syntax(*Def).makeInst(Operands, Ctx);
}
