//===-- XiseISel.h - Select the xise intrinsics -----------------*- C++ -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Selects the intrinsics that no TableGen pattern can cover. Each target
// derives from IntrinsicSelector, and supplies its own opcodes and registers.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_CODEGEN_XISEISEL_H
#define LLVM_CODEGEN_XISEISEL_H

#include "llvm/CodeGen/SelectionDAGNodes.h"

namespace llvm {

class CallInst;
class MCOperandInfo;

/// A row of the table in XiseSelection.td.
struct XiseSelection {
  unsigned IntrinsicID;
  uint16_t Selected;
  uint16_t FirstCSR;
};

/// A row of the table of users' instructions there.
struct XiseUserForm {
  uint16_t Kinds;
  uint16_t Selected;
};

namespace xise {

struct MMulCall {
  bool IsPartial;
  SDValue Chain, Result, A, B, Modulus;
  /// The operands' length, in words of a register's width.
  unsigned Words;
};

/// mmul and users' instructions have several memory operands, but a
/// SelectionDAG node can carry only one. So this gives their nodes the IR
/// pointers as extra operands.
void addPointerOperands(const CallInst &Call,
                        SmallVectorImpl<SDValue> &Operands, SelectionDAG &DAG);

class IntrinsicSelector {
public:
  explicit IntrinsicSelector(SelectionDAG &DAG) : DAG(DAG) {}
  virtual ~IntrinsicSelector() = default;

  /// Returns null for a node that it leaves to the patterns. The last results
  /// are those of \p Node.
  SDNode *select(SDNode *Node) const;

protected:
  virtual const XiseSelection *find(unsigned IntrinsicID) const = 0;
  virtual const XiseUserForm *findUserForm(unsigned Key) const = 0;
  virtual MachineSDNode *selectMMul(const MMulCall &Call,
                                    const SDLoc &DL) const = 0;
  virtual MCRegister getTableRow(unsigned Row) const = 0;
  /// \p Argument as an immediate, if the operand has room for it.
  virtual SDValue selectArgument(SDValue Argument,
                                 const MCOperandInfo &) const {
    return Argument;
  }

  SelectionDAG &DAG;

private:
  SDNode *selectProduct(SDNode *Node, bool IsPartial) const;
  SDNode *selectUser(SDNode *Node) const;
  MachineSDNode *build(unsigned Opcode, SDNode *Node,
                       SmallVectorImpl<SDValue> &Ops) const;
  SDNode *selectTableRow(SDNode *Node) const;
  SDNode *selectByTable(SDNode *Node, const XiseSelection &Selection) const;
};

} // namespace xise
} // namespace llvm

#endif
