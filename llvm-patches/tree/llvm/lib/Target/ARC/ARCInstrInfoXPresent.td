//===-- ARCInstrInfoXPresent.td - xpresent on ARC ----------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The rounds and the key schedule of PRESENT.
//
//===----------------------------------------------------------------------===//

def XPresent : Extension<"PRESENT rounds">;

foreach I = !range(2) in {
def AUX_BLK # I : AuxRegister<XPresent, !add(0x810, I)>;
def AUX_IBLK # I : AuxRegister<XPresent, !add(0x812, I)>;
}
foreach I = !range(4) in
def AUX_KEY # I : AuxRegister<XPresent, !add(0x814, I)>;

let Uses = [XISE_BLK], Defs = [XISE_BLK] in
def ENC64 : APEX3<XPresent, 0x00, "enc64", (outs), (ins SrcB:$b, SrcC:$c)>,
            XiseSelects<int_xise_enc64>;
let Uses = [XISE_IBLK], Defs = [XISE_IBLK] in
def DEC64 : APEX3<XPresent, 0x01, "dec64", (outs), (ins SrcB:$b, SrcC:$c)>,
            XiseSelects<int_xise_dec64>;
let Uses = [XISE_KEY], Defs = [XISE_KEY], SchedRW = [WriteALU, WriteAlso] in
def KEYSCH : APEX2<XPresent, 0x00, "keysch", (outs GPR:$a), (ins SrcC:$c)>,
             XiseSelects<int_xise_keysch>;

defm BLK : StateAccess<XISE_BLK, AUX_BLK0, int_xise_present_get_block,
                       int_xise_present_set_block>;
defm IBLK : StateAccess<XISE_IBLK, AUX_IBLK0, int_xise_present_get_iblock,
                        int_xise_present_set_iblock>;
defm KEY : StateAccess<XISE_KEY, AUX_KEY0, int_xise_present_get_key,
                       int_xise_present_set_key>;
