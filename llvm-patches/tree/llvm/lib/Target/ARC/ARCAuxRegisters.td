//===-- ARCAuxRegisters.td - Auxiliary registers -----------*- tablegen -*-===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The names of ARCv2's auxiliary registers, as GNU as spells them. The
// emulator's core has only those of docs/isa.md.
//
//===----------------------------------------------------------------------===//

// The number is its address, as an s12.
class NamedAux<string Spelling, bits<12> N, string Owner = ""> {
  bits<12> Number = N;
  string Name = Spelling;
  string Extension = Owner;
}
def AuxRegisters : GenericTable {
  let FilterClass = "NamedAux";
  let CppTypeName = "AuxRegister";
  let Fields = ["Number", "Name", "Extension"];
}

multiclass AuxFrom<int First, list<string> Names> {
  foreach Index = !range(Names) in
  def : NamedAux<Names[Index], !add(First, Index)>;
}

defm : AuxFrom<0x002, ["lp_start", "lp_end", "identity", "debug", "pc"]>;
defm : AuxFrom<0x009, ["sec_stat", "status32", "status32_p0", "sec_extra",
    "aux_user_sp", "aux_irq_ctrl"]>;
defm : AuxFrom<0x010, ["ic_ivic", "ic_ctrl"]>;
defm : AuxFrom<0x013, ["ic_lil"]>;
defm : AuxFrom<0x019, ["ic_ivil", "ic_ram_address", "ic_tag", "ic_wp",
    "ic_data", "ic_ptag", "debugi"]>;
defm : AuxFrom<0x021, ["count0", "control0", "limit0"]>;
defm : AuxFrom<0x025, ["int_vector_base"]>;
defm : AuxFrom<0x030, ["acg_ctrl"]>;
defm : AuxFrom<0x038, ["aux_kernel_sp", "aux_sec_u_sp", "aux_sec_k_sp"]>;
defm : AuxFrom<0x03E, ["aux_sec_ctrl", "erp_control", "rferp_status0",
    "rferp_status1"]>;
defm : AuxFrom<0x043, ["aux_irq_act"]>;
defm : AuxFrom<0x047, ["dc_ivdc", "dc_ctrl", "dc_ldl", "dc_ivdl", "dc_flsh",
    "dc_fldl"]>;
defm : AuxFrom<0x058, ["dc_ram_addr", "dc_tag", "dc_wp", "dc_data"]>;
defm : AuxFrom<0x061, ["dccm_base_build", "crc_build", "bta_link_build",
    "vbfdw_build", "ea_build", "dataspace", "memsubsys", "vecbase_ac_build",
    "p_base_addr", "data_uncached_build", "fp_build", "dpfp_build", "mpu_build",
    "rf_build", "mmu_build", "sec_vecbase_build", "vecbase_build",
    "d_cache_build", "madi_build", "dccm_build", "timer_build", "ap_build",
    "i_cache_build", "iccm_build", "dspram_build", "mac_build",
    "multiply_build", "swap_build", "norm_build", "minmax_build",
    "barrel_build"]>;
defm : AuxFrom<0x0C0, ["bpu_build", "isa_config"]>;
defm : AuxFrom<0x0F4, ["hwp_build", "pct_build", "cc_build", "pm_bcr"]>;
defm : AuxFrom<0x0FE, ["ifetch_queue_build", "smart_build", "count1",
    "control1", "limit1"]>;
defm : AuxFrom<0x200, ["irq_priority_pending", "aux_irq_hint"]>;
defm : AuxFrom<0x206, ["irq_priority"]>;
defm : AuxFrom<0x268, ["nsc_table_top", "nsc_table_base"]>;
defm : AuxFrom<0x290, ["jli_base", "ldi_base", "ei_base"]>;
defm : AuxFrom<0x400, ["eret", "erbta", "erstatus", "ecr", "efa"]>;
defm : AuxFrom<0x406, ["ersec_stat", "aux_sec_except"]>;
defm : AuxFrom<0x409, ["mpuen", "icause1", "icause2", "aux_ienable",
    "aux_itrigger"]>;
defm : AuxFrom<0x410, ["xpu"]>;
defm : AuxFrom<0x412, ["bta"]>;
defm : AuxFrom<0x415, ["aux_irq_pulse_cancel", "aux_irq_pending"]>;
defm : AuxFrom<0x420, ["mpuic", "mpufa"]>;
defm : AuxFrom<0x700, ["smart_control"]>;

// The actionpoints, and the regions of the memory protection unit.
foreach I = !range(8) in
defm : AuxFrom<!add(0x220, !mul(3, I)), ["ap_amv" # I, "ap_amm" # I, "ap_ac" # I]>;
foreach I = !range(16) in
defm : AuxFrom<!add(0x422, !mul(2, I)), ["mpurdb" # I, "mpurdp" # I]>;
