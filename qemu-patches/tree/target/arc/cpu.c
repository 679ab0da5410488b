/*
 * The ARC EM core as a QEMU object
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qapi/error.h"
#include "qemu/qemu-print.h"
#include "cpu.h"
#include "exec/exec-all.h"
#include "hw/core/tcg-cpu-ops.h"
#include "hw/qdev-properties.h"
#include "machine/machine.h"
#include "xise/registers.h"

uint32_t arc_get_status32(const CPUArcState *env)
{
    uint32_t slot = env->slot == ARC_SLOT_INDEXED ? R_STATUS32_ES_MASK :
                    env->slot >= ARC_SLOT_JUMP ? R_STATUS32_DE_MASK : 0;

    return (ARC_IS_MACHINE ? env->machine.mode : R_STATUS32_U_MASK) | slot |
           (env->vf >> 31) << R_STATUS32_V_SHIFT |
           env->cf << R_STATUS32_C_SHIFT |
           (env->nf >> 31) << R_STATUS32_N_SHIFT |
           !env->zf << R_STATUS32_Z_SHIFT;
}

void arc_set_flags(CPUArcState *env, uint32_t status32)
{
    env->vf = -FIELD_EX32(status32, STATUS32, V);
    env->cf = FIELD_EX32(status32, STATUS32, C);
    env->nf = -FIELD_EX32(status32, STATUS32, N);
    env->zf = !FIELD_EX32(status32, STATUS32, Z);
}

void arc_step_over(CPUArcState *env, unsigned length)
{
    uint32_t *count = &env->r[ARC_LP_COUNT];

    env->pc += length;
    if (env->slot >= ARC_SLOT_JUMP) {
        env->pc = env->bta;
    } else if (arc_is_loop_end(env, env->pc) && *count && --*count) {
        env->pc = env->lp_start;
    }
    env->slot = ARC_SLOT_NONE;
}

static void arc_cpu_set_pc(CPUState *cs, vaddr value)
{
    CPUArcState *env = cs->env_ptr;

    /* GDB writes back an unchanged pc, which must not cancel a delay slot. */
    if (env->pc != value) {
        env->pc = value & ~1;
        env->slot = ARC_SLOT_NONE;
    }
}

static vaddr arc_cpu_get_pc(CPUState *cs)
{
    return ARC_CPU(cs)->env.pc;
}

static void arc_cpu_synchronize_from_tb(CPUState *cs,
                                        const TranslationBlock *tb)
{
    ARC_CPU(cs)->env.pc = tb_pc(tb);
}

static void arc_restore_state_to_opc(CPUState *cs, const TranslationBlock *tb,
                                     const uint64_t *data)
{
    ARC_CPU(cs)->env.pc = data[0];
    arc_xy_unwind(&ARC_CPU(cs)->env.xise.xy);
}

static void arc_cpu_dump_state(CPUState *cs, FILE *f, int flags)
{
    CPUArcState *env = cs->env_ptr;

    qemu_fprintf(f, "pc  %08x status32 %08x bta %08x loop %08x..%08x\n",
                 env->pc, arc_get_status32(env), env->bta, env->lp_start,
                 env->lp_end);
    for (int i = 0; i < ARC_REG_COUNT; i++) {
        if (arc_has_register(i)) {
            qemu_fprintf(f, "r%-2d %08x%c", i, env->r[i],
                         i % 4 == 3 && i != ARC_ACCH ? '\n' : ' ');
        }
    }
    qemu_fprintf(f, "\n");
}

static void arc_cpu_reset(DeviceState *dev)
{
    CPUArcState *env = &ARC_CPU(dev)->env;

    ARC_CPU_GET_CLASS(dev)->parent_reset(dev);
    memset(env, 0, offsetof(CPUArcState, xise));
    arc_set_flags(env, 0);
    xise_state_reset(&env->xise);
    if (ARC_IS_MACHINE) {
        arc_machine_reset(env);
    }
}

static void arc_cpu_realize(DeviceState *dev, Error **errp)
{
    ERRP_GUARD();
    ArcCPU *cpu = ARC_CPU(dev);
    CPUState *cs = CPU(dev);
    XiseConfig config = cpu->xise;
    const char *default_core = "em";

    for (ArcBank bank = 0; bank < ARC_BANK_COUNT; bank++) {
        if (cpu->bank_size[bank] % 4 ||
            cpu->bank_size[bank] > ARC_BANK_MAX_SIZE) {
            error_setg(errp, "a bank's size is a multiple of 4, up to 0x%x",
                       ARC_BANK_MAX_SIZE);
            return;
        }
    }
    /* A process can run without the model, to show what that costs. */
    if (!ARC_IS_MACHINE && !g_strcmp0(config.core, "none")) {
        config.core = NULL;
        default_core = NULL;
    }
    if (!xise_state_realize(&cpu->env.xise, &config, default_core, errp)) {
        return;
    }
    cpu_exec_realizefn(cs, errp);
    if (*errp) {
        return;
    }
    arc_gdb_add_auxiliary(cs);
    xise_gdb_add_registers(cs);
    if (ARC_IS_MACHINE) {
        arc_gdb_add_machine(cs);
    }
    qemu_init_vcpu(cs);
    cpu_reset(cs);
    ARC_CPU_GET_CLASS(dev)->parent_realize(dev, errp);
}

static void arc_cpu_init(Object *obj)
{
    cpu_set_cpustate_pointers(ARC_CPU(obj));
    xise_add_properties(DEVICE(obj), &ARC_CPU(obj)->xise);
    if (ARC_IS_MACHINE) {
        arc_machine_init(ARC_CPU(obj));
    }
}

static ObjectClass *arc_cpu_class_by_name(const char *model)
{
    return strcmp(model, "em") ? NULL : object_class_by_name(TYPE_ARC_CPU);
}

static gchar *arc_gdb_arch_name(CPUState *cs)
{
    return g_strdup("arc:ARCv2");
}

static Property arc_cpu_properties[] = {
    DEFINE_PROP_BOOL("accumulator", ArcCPU, has_accumulator, true),
    DEFINE_PROP_UINT32("bank-x-size", ArcCPU, bank_size[ARC_BANK_X],
                       ARC_BANK_DEFAULT_SIZE),
    DEFINE_PROP_UINT32("bank-y-size", ArcCPU, bank_size[ARC_BANK_Y],
                       ARC_BANK_DEFAULT_SIZE),
    DEFINE_PROP_END_OF_LIST(),
};

static const struct TCGCPUOps arc_tcg_ops = {
    .initialize = arc_translate_init,
    .synchronize_from_tb = arc_cpu_synchronize_from_tb,
    .restore_state_to_opc = arc_restore_state_to_opc,
#ifndef CONFIG_USER_ONLY
    .tlb_fill = arc_tlb_fill,
    .do_transaction_failed = arc_transaction_failed,
    .do_unaligned_access = arc_unaligned_access,
    .do_interrupt = arc_enter_exception,
    .cpu_exec_interrupt = arc_take_interrupt,
#endif
};

static void arc_cpu_class_init(ObjectClass *oc, void *data)
{
    ArcCPUClass *acc = ARC_CPU_CLASS(oc);
    CPUClass *cc = CPU_CLASS(oc);
    DeviceClass *dc = DEVICE_CLASS(oc);

    device_class_set_parent_realize(dc, arc_cpu_realize, &acc->parent_realize);
    device_class_set_parent_reset(dc, arc_cpu_reset, &acc->parent_reset);
    device_class_set_props(dc, arc_cpu_properties);

    cc->class_by_name = arc_cpu_class_by_name;
    cc->dump_state = arc_cpu_dump_state;
    cc->set_pc = arc_cpu_set_pc;
    cc->get_pc = arc_cpu_get_pc;
    cc->gdb_arch_name = arc_gdb_arch_name;
    cc->gdb_core_xml_file = "arc-core.xml";
    cc->gdb_get_dynamic_xml = xise_gdb_get_xml;
    cc->gdb_num_core_regs = ARC_GDB_CORE_REGS;
    cc->gdb_read_register = arc_gdb_read_register;
    cc->gdb_write_register = arc_gdb_write_register;
    cc->tcg_ops = &arc_tcg_ops;
    if (ARC_IS_MACHINE) {
        cc->gdb_get_dynamic_xml = arc_gdb_get_xml;
        cc->has_work = arc_has_work;
        cc->sysemu_ops = &arc_sysemu_ops;
    }
}

static const TypeInfo arc_cpu_types[] = {
    {
        .name = TYPE_ARC_CPU,
        .parent = TYPE_CPU,
        .instance_size = sizeof(ArcCPU),
        .instance_align = __alignof__(ArcCPU),
        .instance_init = arc_cpu_init,
        .class_size = sizeof(ArcCPUClass),
        .class_init = arc_cpu_class_init,
    },
};

DEFINE_TYPES(arc_cpu_types)
