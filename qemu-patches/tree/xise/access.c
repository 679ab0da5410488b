/*
 * The checks that let a wide access fault before it changes anything
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/access.h"
#include "exec/exec-all.h"
#include "hw/core/tcg-cpu-ops.h"

#ifdef CONFIG_USER_ONLY

void xise_check_alignment(CPUArchState *env, target_ulong address,
                          unsigned alignment, MMUAccessType type, uintptr_t ra)
{
    if (address & (alignment - 1)) {
        cpu_loop_exit_sigbus(env_cpu(env), address, type, ra);
    }
}

void xise_check_access(CPUArchState *env, target_ulong address, unsigned bytes,
                       MMUAccessType type, uintptr_t ra)
{
    while (bytes) {
        target_ulong in_page = MIN(bytes, -(address | TARGET_PAGE_MASK));

        probe_access(env, address, in_page, type, cpu_mmu_index(env, false),
                     ra);
        address += in_page;
        bytes -= in_page;
    }
}

#else

void xise_check_alignment(CPUArchState *env, target_ulong address,
                          unsigned alignment, MMUAccessType type, uintptr_t ra)
{
    CPUState *cpu = env_cpu(env);

    if (address & (alignment - 1)) {
        cpu->cc->tcg_ops->do_unaligned_access(cpu, address, type,
                                              cpu_mmu_index(env, false), ra);
    }
}

/* The address is mapped and is not RAM: ask the bus if anything answers. */
static void check_bus(CPUArchState *env, target_ulong address, unsigned bytes,
                      MMUAccessType type, int mmu_idx, uintptr_t ra)
{
    CPUState *cpu = env_cpu(env);
    CPUTLBEntryFull *entry;
    hwaddr physical;
    void *host;

    probe_access_full(env, address, type, mmu_idx, false, &host, &entry, ra);
    physical = entry->phys_addr | (address & ~TARGET_PAGE_MASK);
    if (!address_space_access_valid(cpu->as, physical, bytes,
                                    type == MMU_DATA_STORE, entry->attrs)) {
        cpu->cc->tcg_ops->do_transaction_failed(cpu, physical, address, bytes,
                                                type, mmu_idx, entry->attrs,
                                                MEMTX_DECODE_ERROR, ra);
    }
}

/* Protection and devices may end anywhere in a page, so go word by word. */
void xise_check_access(CPUArchState *env, target_ulong address, unsigned bytes,
                       MMUAccessType type, uintptr_t ra)
{
    int mmu_idx = cpu_mmu_index(env, false);

    for (unsigned i = 0, part; i < bytes; i += part) {
        part = xise_aligned_part(address + i, bytes - i);
        if (!probe_access(env, address + i, part, type, mmu_idx, ra)) {
            check_bus(env, address + i, part, type, mmu_idx, ra);
        }
    }
}

#endif
