//===-- ARCInstrInfoBoard.td - For board code --------------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// What GCC's builtins, the attribute "uncached" and interrupt handlers select.
//
//===----------------------------------------------------------------------===//

def ARCrtie : SDNode<"ARCISD::RTIE", SDTNone, [SDNPHasChain]>;

let isReturn = 1, isTerminator = 1, isBarrier = 1, SchedRW = [WriteJump] in
def HANDLER_RET : Alias<RTIE, (outs), (ins)>;
def : Pat<(ARCrtie), (HANDLER_RET)>;

//===----------------------------------------------------------------------===//
// Builtins
//===----------------------------------------------------------------------===//

class Ordered<Operation Op, dag Outs, dag Ins> : Alias<Op, Outs, Ins> {
  let hasSideEffects = 1;
  let mayLoad = 1;
  let mayStore = 1;
}

let SchedRW = [WriteAuxRead] in
def BUILTIN_LR : Ordered<LR, (outs GPR:$a), (ins Src:$c)>;
def BUILTIN_SR : Ordered<SR, (outs), (ins GPR:$b, Src:$c)>;
foreach Address = [GPR, s12] in {
  def : Pat<(int_xise_arc_lr (i32 Address:$c)), (BUILTIN_LR Address:$c)>;
  def : Pat<(int_xise_arc_sr GPR:$b, (i32 Address:$c)),
            (BUILTIN_SR GPR:$b, Address:$c)>;
}

def BUILTIN_CLRI : Ordered<CLRI, (outs GPR:$a), (ins)>;
def : Pat<(int_xise_arc_clri), (BUILTIN_CLRI)>;

multiclass WithSource<Intrinsic Builtin, Operation Op,
                      list<Register> Writes = []> {
  let Defs = Writes in
  def "" : Ordered<Op, (outs), (ins Src:$c)>;
  def : Pat<(Builtin src:$c), (!cast<Instruction>(NAME) src:$c)>;
}
defm BUILTIN_SETI : WithSource<int_xise_arc_seti, SETI>;
defm BUILTIN_SLEEP : WithSource<int_xise_arc_sleep, SLEEP>;
defm BUILTIN_FLAG : WithSource<int_xise_arc_flag, WRITE_FLAGS, [CC]>;
defm BUILTIN_KFLAG : WithSource<int_xise_arc_kflag, KFLAG, [CC]>;

multiclass WithNothing<Intrinsic Builtin, Operation Op> {
  def "" : Ordered<Op, (outs), (ins)>;
  def : Pat<(Builtin), (!cast<Instruction>(NAME))>;
}
defm BUILTIN_BRK : WithNothing<int_xise_arc_brk, BRK>;
defm BUILTIN_NOP : WithNothing<int_xise_arc_nop, NOP>;
defm BUILTIN_RTIE : WithNothing<int_xise_arc_rtie, RTIE>;
defm BUILTIN_SWI : WithNothing<int_xise_arc_swi, SWI>;
defm BUILTIN_SYNC : WithNothing<int_xise_arc_sync, SYNC>;
defm BUILTIN_UNIMP : WithNothing<int_xise_arc_unimp_s, UNIMP>;

def BUILTIN_TRAP : Ordered<TRAP_NUMBER, (outs), (ins i32imm:$number)>;
def : Pat<(int_xise_arc_trap_s timm:$number), (BUILTIN_TRAP timm:$number)>;

def : UnaryPat<int_xise_arc_ffs, FFS>;
def : UnaryPat<int_xise_arc_fls, FLS>;
def : UnaryPat<int_xise_arc_norm, NORM>;
def : UnaryPat<int_xise_arc_normw, NORMH>;

//===----------------------------------------------------------------------===//
// Accesses past the cache
//===----------------------------------------------------------------------===//

class PastCache<PatFrag Op>
    : PatFrag<Op.Operands, !setdagop(Op.Operands, Op),
              "return ARC::isUncached(*cast<MemSDNode>(N));">;

foreach I = [LD, LDH, LDHX, LDB, LDBX] in
let WrittenAs = I.WrittenAs, Suffixes = I.Suffixes # " | Uncached" in
def I # _DI : Load<I.AccessSizeLog2>;

foreach I = [ST, STH, STB] in
let WrittenAs = I, Suffixes = "Uncached", mayStore = 1,
    AccessSizeLog2 = I.AccessSizeLog2 in
def I # _DI : ARCInst<(outs), I.InOperandList, FormStore>;

let AddedComplexity = 100 in {
defm : LoadPats<[PastCache<load>], LD_DI>;
defm : LoadPats<[PastCache<zextloadi16>, PastCache<extloadi16>], LDH_DI>;
defm : LoadPats<[PastCache<sextloadi16>], LDHX_DI>;
defm : LoadPats<[PastCache<zextloadi8>, PastCache<extloadi8>], LDB_DI>;
defm : LoadPats<[PastCache<sextloadi8>], LDBX_DI>;
defm : StorePats<PastCache<store>, ST_DI>;
defm : StorePats<PastCache<truncstorei16>, STH_DI>;
defm : StorePats<PastCache<truncstorei8>, STB_DI>;
}
