/*
 * The start and the ends of a run of xise-run on the whole machine
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/error-report.h"
#include "qemu/main-loop.h"
#include "exec/gdbstub.h"
#include "sysemu/cpus.h"
#include "sysemu/reset.h"
#include "sysemu/runstate.h"
#include "xise/machine/run.h"
#include "xise/report.h"
#include "xise/settings.h"
#include <sys/signalfd.h>

#define FINISHER 0x100000

/* That of a timeout, which is what the run would otherwise have come to. */
#define ENDLESS_STATUS 124

static const char *const ending_names[XISE_END_COUNT] = {
    [XISE_END_FINISHER]    = "finisher",
    [XISE_END_SIGNAL]      = "signal",
    [XISE_END_NO_HANDLER]  = "no-handler",
    [XISE_END_TRAPS_AGAIN] = "traps-again",
    [XISE_END_RETRIES]     = "retries",
    [XISE_END_SPINS]       = "spins",
    [XISE_END_SLEEPS]      = "sleeps",
    [XISE_END_HALTS]       = "halts",
    [XISE_END_INPUT]       = "input",
};

static bool is_enabled;

/* The signals that stop a run.  They stay blocked, and so pending. */
static sigset_t stopping;

/* The end that GDB is being shown. */
static struct {
    bool is_due;
    XiseEnding ending;
    uint64_t pc;
} postponed;

bool xise_machine_is_enabled(void)
{
    return is_enabled;
}

bool xise_machine_is_output(uint64_t address)
{
    return address == FINISHER || xise_uart_sends_from(address);
}

/* *** Ends *** */

/* @number is the finisher's status, or the signal. */
static G_NORETURN void end_run(XiseEnding ending, uint64_t pc, int number)
{
    CPUArchState *env = first_cpu->env_ptr;
    int output_error = xise_console_flush();
    const XiseTrap *trap;
    JSONWriter *json;
    int status;

    if (output_error && ending != XISE_END_SIGNAL) {
        ending = XISE_END_SIGNAL;
        number = SIGPIPE;
    }
    trap = xise_traps_blame(ending, number);
    status = ending == XISE_END_FINISHER ? number :
             ending == XISE_END_SIGNAL ? 128 + number :
             !trap ? ENDLESS_STATUS :
             128 + (trap->kind == XISE_TRAP_FAULT ? trap->signal : SIGTRAP);

    json = xise_report_begin(env, ending == XISE_END_FINISHER && !trap);
    if (ending == XISE_END_SIGNAL) {
        xise_report_stop(json, env, number, NULL);
    }
    json_writer_start_object(json, "machine");
    json_writer_str(json, "ending", ending_names[ending]);
    json_writer_uint64(json, "pc", pc);
    json_writer_int64(json, "output_error", output_error);
    xise_traps_report(json, env);
    json_writer_end_object(json);
    xise_report_end(json);
    gdb_exit(status);
    _exit(status);
}

/* For the calls that may come from the CPU's thread without the lock. */
static void lock_for_good(void)
{
    if (!qemu_mutex_iothread_locked()) {
        qemu_mutex_lock_iothread();
    }
}

static uint64_t last_pc(void)
{
    return ((CPUArchState *)first_cpu->env_ptr)->xise.timing.pc;
}

void xise_machine_finish(int status)
{
    if (is_enabled) {
        /* A process's status has 8 bits, and a failure must stay one. */
        end_run(XISE_END_FINISHER, last_pc(),
                status && !(status & UINT8_MAX) ? UINT8_MAX : status);
    }
}

static void end_when_resumed(void *opaque, bool is_running, RunState state)
{
    if (is_running) {
        end_run(postponed.ending, postponed.pc, 0);
    }
}

/* This runs once the CPU has left its loop, before any further instruction. */
static void show_to_gdb(CPUState *cpu, run_on_cpu_data data)
{
    cpu_set_pc(cpu, postponed.pc);
    qemu_add_vm_change_state_handler(end_when_resumed, NULL);
    cpu_handle_guest_debug(cpu);
}

void xise_machine_give_up(XiseEnding ending, uint64_t pc)
{
    if (!gdb_is_attached()) {
        lock_for_good();
        end_run(ending, pc, 0);
    }
    if (!postponed.is_due) {
        postponed = (typeof(postponed)){ true, ending, pc };
        cpu_exit(first_cpu);
        async_run_on_cpu(first_cpu, show_to_gdb, RUN_ON_CPU_NULL);
    }
}

void xise_machine_halt(CPUArchState *env)
{
    if (is_enabled) {
        xise_machine_give_up(XISE_END_HALTS, env->xise.timing.pc);
    }
}

static void stop_by_signal(void *opaque)
{
    static const int numbers[] = { SIGINT, SIGTERM, SIGHUP, SIGPIPE };
    sigset_t pending;

    pause_all_vcpus();
    sigpending(&pending);
    for (int i = 0; i < ARRAY_SIZE(numbers); i++) {
        if (sigismember(&pending, numbers[i])) {
            end_run(XISE_END_SIGNAL, last_pc(), numbers[i]);
        }
    }
    g_assert_not_reached();
}

/* GDB's "kill" leaves through exit(). */
static void report_other_end(void)
{
    xise_console_flush();
    xise_report_end(xise_report_begin(first_cpu->env_ptr, false));
}

/* *** The start *** */

/*
 * Keep QEMU's own descriptors from taking the place of a closed stream.  It
 * opens some before it reads its options.
 */
static void __attribute__((constructor)) fill_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", O_RDWR) != stream) {
            exit(EXIT_FAILURE);
        }
    }
}

void xise_machine_enable(const char *report_path)
{
    static const int unless_ignored[] = { SIGINT, SIGHUP };

    is_enabled = true;
    xise_report_choose(report_path);

    sigemptyset(&stopping);
    sigaddset(&stopping, SIGTERM);
    sigaddset(&stopping, SIGPIPE);
    for (int i = 0; i < ARRAY_SIZE(unless_ignored); i++) {
        struct sigaction action;

        sigaction(unless_ignored[i], NULL, &action);
        if (action.sa_handler != SIG_IGN) {
            sigaddset(&stopping, unless_ignored[i]);
        }
    }
    pthread_sigmask(SIG_BLOCK, &stopping, NULL);
}

void xise_machine_reset(CPUArchState *env)
{
    xise_alarms_cancel(env);
    xise_traps_forget();
    xise_endless_forget();
    if (xise_is_observed) {
        xise_observer_reset();
    }
}

/* The memory is like a flash: it has only the bytes that are in the file. */
static void load(void *file)
{
    const GArray *loads = xise_settings.loads;

    for (unsigned i = 0; i < loads->len; i++) {
        XiseSegment segment = g_array_index(loads, XiseSegment, i);

        if (segment.offset + segment.size > g_mapped_file_get_length(file)) {
            error_report("%s is cut short", xise_settings.program);
            exit(EXIT_FAILURE);
        }
        cpu_physical_memory_write(segment.address,
                                  g_mapped_file_get_contents(file) +
                                  segment.offset, segment.size);
    }
}

void xise_machine_start(void)
{
    g_autoptr(GError) error = NULL;
    GMappedFile *file;
    int signals;

    if (!is_enabled) {
        return;
    }
    xise_settings_take(first_cpu->env_ptr, (XiseStackArea){ });
    if (!xise_settings.program) {
        error_report("-xise-report needs -xise-settings, with a program");
        exit(EXIT_FAILURE);
    }
    file = g_mapped_file_new(xise_settings.program, false, &error);
    signals = signalfd(-1, &stopping, SFD_CLOEXEC);
    if (!file || signals < 0) {
        error_report("%s", file ? strerror(errno) : error->message);
        exit(EXIT_FAILURE);
    }
    qemu_set_fd_handler(signals, stop_by_signal, NULL, NULL);
    xise_uart_start(signals);

    /* A CPU may read memory at its reset, and QEMU's ROMs are put in after. */
    load(file);
    qemu_register_reset(load, file);
    qemu_system_reset(SHUTDOWN_CAUSE_NONE);
    atexit(report_other_end);
}
