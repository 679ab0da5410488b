/*
 * Find out that a handler, or a wait for input, will never end
 *
 * A check steps through the program, and hashes the registers at each boundary.
 * The loop is endless if the same sequence of hashes comes twice, the second
 * round leaves memory as it was, and no interrupt can come.  A loop that reads
 * a clock fails that test, as the time passes through a register.
 *
 * Checks run only after traps or while the program wants input, and ever more
 * rarely.  They follow the model's clock, so a run ends at the same cycle
 * every time.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/cutils.h"
#include "xise/machine/run.h"
#include "xise/registers.h"
#include "exec/cpu-common.h"

/* The instructions of the longest loop that is found. */
#define MAX_PERIOD 4096

/* The cycles from a trap to the check that it causes. */
#define FIRST_DELAY     (1 << 14)
#define LONGEST_DELAY   (1 << 24)

/* What has happened since the start of the run. */
typedef struct Events {
    XiseTrapCounts traps;
    XiseUartCounts uart;
    uint64_t csr_accesses, loads, asleep;
} Events;

static struct {
    bool is_running;
    /* Whether the program wants input.  Only then may it leave handlers. */
    bool is_for_input;

    uint64_t hashes[2 * MAX_PERIOD + 1];
    unsigned steps;
    /* 0 until the first hash has come again. */
    unsigned period;
    /* At the end of the first round. */
    uint64_t memory;
    Events events;

    /* Whether any instruction has completed outside a handler. */
    bool has_progressed;
    /* What could interrupt at any of the steps. */
    unsigned wakers;
} check;

static uint64_t delay = FIRST_DELAY;

static void step(CPUArchState *env);
static XiseAlarm alarm_for_step = { step, .is_passive = true };

/* @bytes is a multiple of 4.  A change of any one word changes the result. */
static uint64_t mix(uint64_t hash, const void *data, size_t bytes)
{
    for (size_t i = 0; i < bytes; i += 4) {
        hash = rol64((hash ^ ldl_he_p(data + i)) * 0x9e3779b97f4a7c15, 23);
    }
    return hash;
}

static uint64_t hash_registers(CPUArchState *env, uint64_t pc)
{
    const GArray *all = xise_registers(env);
    uint64_t hash = mix(0, &pc, sizeof(pc));

    for (unsigned i = 0; i < all->len; i++) {
        const XiseRegister *reg = &g_array_index(all, XiseRegister, i);

        hash = mix(hash, (char *)env + reg->offset, reg->bytes);
    }
    /* No register shows how far a multiplication in partial mode has come. */
    return mix(hash, &env->xise.mmul, sizeof(env->xise.mmul));
}

/* Most of the RAM has never been touched, and is not in the host's memory. */
static int hash_block(RAMBlock *block, void *opaque)
{
    size_t page = qemu_real_host_page_size();
    size_t pages = DIV_ROUND_UP(qemu_ram_get_used_length(block), page);
    uint8_t *host = qemu_ram_get_host_addr(block);
    g_autofree unsigned char *is_present = g_malloc(pages);
    uint64_t *hash = opaque;

    if (mincore(host, pages * page, is_present)) {
        memset(is_present, 1, pages);
    }
    for (size_t i = 0; i < pages; i++) {
        if (is_present[i] & 1 && !buffer_is_zero(host + i * page, page)) {
            *hash = mix(*hash + i, host + i * page, page);
        }
    }
    return 0;
}

static uint64_t hash_memory(void)
{
    uint64_t hash = 0;

    qemu_ram_foreach_block(hash_block, &hash);
    return hash;
}

static Events events_of(const CPUArchState *env)
{
    const XiseState *xise = &env->xise;

    return (Events){
        xise_trap_counts, xise_uart_counts,
        xise_tally(xise, XISE_KIND_CSR).instructions,
        xise_tally(xise, XISE_KIND_LOAD).instructions, xise->timing.asleep,
    };
}

/* The second round was like the first, and now the core is at @pc again. */
static void conclude(CPUArchState *env, uint64_t pc)
{
    Events now = events_of(env), then = check.events;
    bool traps = now.traps.entries != then.traps.entries;
    bool is_stuck_in_trap = !check.has_progressed &&
                            (traps || xise_open_trap());
    bool polls = now.uart.empty_polls != then.uart.empty_polls &&
                 now.uart.bytes == then.uart.bytes;
    /* It may be asking a CSR, or a device, whether an interrupt is pending. */
    bool reads_csr = now.csr_accesses != then.csr_accesses && !traps;
    bool loads = now.loads != then.loads && !traps;
    bool needs_input = polls ||
                       ((reads_csr || loads || check.wakers & XISE_BY_UART) &&
                        xise_uart_listens());

    if (now.asleep != then.asleep ||
        (reads_csr && xise_alarms_next_active() != XISE_NEVER) ||
        (needs_input && (xise_uart_is_receiving() ||
                         xise_console_input() == XISE_INPUT_READY)) ||
        hash_memory() != check.memory) {
        return;
    }
    if (needs_input && xise_console_input() == XISE_INPUT_SILENT) {
        xise_await_input(env_cpu(env));
    } else if (polls || (needs_input && !is_stuck_in_trap)) {
        xise_machine_give_up(XISE_END_INPUT, pc);
    } else if (is_stuck_in_trap) {
        xise_machine_give_up(!traps ? XISE_END_SPINS :
                             now.traps.returns != then.traps.returns
                             ? XISE_END_RETRIES : XISE_END_TRAPS_AGAIN, pc);
    }
}

/* Returns whether the check goes on. */
static bool take_step(CPUArchState *env)
{
    CPUState *cpu = env_cpu(env);
    uint64_t pc = (target_ulong)cpu->cc->get_pc(cpu);
    unsigned index = check.steps++;

    check.wakers |= xise_target_wakers(env, false);
    check.has_progressed |= !xise_open_trap() && (!xise_trap_counts.entries ||
                                                  pc != xise_last_trap()->pc);
    if (check.wakers & XISE_BY_TIMER ||
        (check.has_progressed && !check.is_for_input)) {
        return false;
    }
    check.hashes[index] = hash_registers(env, pc);
    if (!check.period) {
        if (index && check.hashes[index] == check.hashes[0]) {
            check.period = index;
            check.memory = hash_memory();
            check.events = events_of(env);
        }
        return check.period || index < MAX_PERIOD;
    }
    if (check.hashes[index] != check.hashes[index - check.period]) {
        return false;
    }
    if (index == 2 * check.period) {
        conclude(env, pc);
    }
    return index < 2 * check.period;
}

static void begin(bool is_for_input)
{
    check.is_running = true;
    check.is_for_input = is_for_input;
    check.steps = check.period = check.wakers = 0;
    check.has_progressed = false;
}

static void step(CPUArchState *env)
{
    if (!check.is_running) {
        begin(xise_uart_listens());
    }
    check.is_running = take_step(env);
    if (check.is_running) {
        xise_alarm_set(env, &alarm_for_step, env->xise.timing.now + 1);
    } else if (xise_open_trap() || xise_uart_listens()) {
        xise_endless_check_later(env);
    }
}

void xise_endless_check_later(CPUArchState *env)
{
    if (!xise_alarm_is_set(&alarm_for_step)) {
        xise_alarm_set(env, &alarm_for_step, env->xise.timing.now + delay);
        delay = MIN(2 * delay, LONGEST_DELAY);
    }
}

void xise_endless_check_now(CPUArchState *env)
{
    if (!check.is_running) {
        begin(true);
        xise_alarm_set(env, &alarm_for_step, env->xise.timing.now);
    }
}

void xise_endless_forget(void)
{
    check.is_running = false;
}
