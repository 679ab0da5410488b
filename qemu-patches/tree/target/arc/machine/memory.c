/*
 * The core's accesses to the bus, and the exceptions that they raise
 *
 * There is no MMU, so every address is physical.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "machine.h"
#include "exec/address-spaces.h"
#include "exec/cpu_ldst.h"
#include "exec/exec-all.h"
#include "exec/helper-proto.h"
#include "xise/access.h"

/* The rights to the page of @address.  Code runs only from RAM. */
static int rights_at(uint32_t address)
{
    MemoryRegion *region = memory_region_find(get_system_memory(),
                                              address & TARGET_PAGE_MASK,
                                              TARGET_PAGE_SIZE).mr;
    int rights = 0;

    if (region) {
        rights = PAGE_READ | PAGE_WRITE |
                 (memory_region_is_ram(region) ? PAGE_EXEC : 0);
        memory_region_unref(region);
    }
    return rights;
}

static G_NORETURN void raise_memory_error(CPUState *cs, uint32_t address,
                                          MMUAccessType type, uintptr_t ra)
{
    arc_raise(cs->env_ptr,
              type == MMU_INST_FETCH ? ARC_ECR_FETCH_ERROR : ARC_ECR_DATA_ERROR,
              address, ra);
}

/*
 * An empty page faults here and not on the bus, so that a misaligned store
 * that reaches into it writes none of its bytes.
 */
bool arc_tlb_fill(CPUState *cs, vaddr address, int size, MMUAccessType type,
                  int mmu_idx, bool probe, uintptr_t ra)
{
    uint32_t page = address & TARGET_PAGE_MASK;
    int rights = rights_at(address);

    if (rights & (type == MMU_INST_FETCH ? PAGE_EXEC : PAGE_READ)) {
        tlb_set_page(cs, page, page, rights, mmu_idx, TARGET_PAGE_SIZE);
        return true;
    }
    if (!probe) {
        raise_memory_error(cs, address, type, ra);
    }
    return false;
}

void arc_transaction_failed(CPUState *cs, hwaddr physical, vaddr address,
                            unsigned size, MMUAccessType type, int mmu_idx,
                            MemTxAttrs attrs, MemTxResult response,
                            uintptr_t ra)
{
    raise_memory_error(cs, address, type, ra);
}

void arc_unaligned_access(CPUState *cs, vaddr address, MMUAccessType type,
                          int mmu_idx, uintptr_t ra)
{
    arc_raise(cs->env_ptr, ARC_ECR_MISALIGNED, address, ra);
}

static void check_limits(CPUArcState *env, uint32_t address, unsigned bytes,
                         bool is_user_stack, MMUAccessType type, uintptr_t ra)
{
    const ArcMachine *m = &env->machine;
    ArcStackLimits limits = is_user_stack ? m->user_stack : m->kernel_stack;

    if (m->mode & R_STATUS32_SC_MASK &&
        (address < limits.top || (uint64_t)address + bytes > limits.base)) {
        arc_raise(env, type == MMU_DATA_STORE ? ARC_ECR_STACK_WRITE
                                              : ARC_ECR_STACK_READ,
                  address < limits.top ? address : MAX(address, limits.base),
                  ra);
    }
}

void helper_check_stack(CPUArcState *env, uint32_t address, uint32_t bytes,
                        uint32_t type)
{
    check_limits(env, address, bytes, arc_is_in_user_mode(env), type, GETPC());
}

/* Whether these @bytes are in one page of RAM. */
static bool is_plain_ram(CPUArcState *env, uint32_t address, unsigned bytes,
                         MMUAccessType type)
{
    return bytes <= -(address | TARGET_PAGE_MASK) &&
           tlb_vaddr_to_host(env, address, type, MMU_USER_IDX);
}

void arc_check_frame(CPUArcState *env, uint32_t address, unsigned words,
                     bool is_user_stack, MMUAccessType type, uintptr_t ra)
{
    check_limits(env, address, 4 * words, is_user_stack, type, ra);
    if (!(env->machine.mode & R_STATUS32_AD_MASK)) {
        xise_check_alignment(env, address, 4, type, ra);
    }
    if (!is_plain_ram(env, address, 4 * words, type)) {
        xise_check_access(env, address, 4 * words, type, ra);
    }
}

void helper_check_frame(CPUArcState *env, uint32_t address, uint32_t words,
                        uint32_t type)
{
    arc_check_frame(env, address, words, arc_is_in_user_mode(env), type,
                    GETPC());
}

uint32_t arc_read_vector(CPUArcState *env, ArcVector vector)
{
    void *entry;

    probe_access_flags(env, env->machine.vector_base + 4 * vector,
                       MMU_INST_FETCH, MMU_USER_IDX, true, &entry, 0);
    return entry ? ldl_p(entry) & ~1 : 0;
}
