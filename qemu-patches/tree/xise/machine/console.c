/*
 * The standard streams, as the UART's line
 *
 * A byte of input is ready as soon as the host has it, and so at the same cycle
 * on every run if it comes from a file.  Nothing is read from standard input
 * until the program takes a byte, so one that takes none leaves it to others.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qemu/main-loop.h"
#include "qemu/timer.h"
#include "xise/machine/run.h"
#include "xise/observer/trace.h"
#include <poll.h>
#include <sys/ioctl.h>

/* The longest time for which output is held back. */
#define FLUSH_MS 10

#define CTRL_D 4

typedef struct Buffer {
    uint8_t bytes[PIPE_BUF];
    size_t start, end;
} Buffer;

static Buffer input, output;

static bool has_looked;
static XiseInput state;
static void (*notify)(void);

static QEMUTimer *flush_timer;
static int interrupt_descriptor, output_error;

/* *** Input *** */

static void wake(void *opaque);

static short poll_input(void)
{
    struct pollfd request = { STDIN_FILENO, POLLIN };

    return poll(&request, 1, 0) > 0 ? request.revents : 0;
}

static XiseInput fill(void)
{
    short events = poll_input();
    ssize_t count;

    if (!events) {
        return XISE_INPUT_SILENT;
    }
    count = read(STDIN_FILENO, input.bytes, sizeof(input.bytes));
    if (count < 0 && (errno == EAGAIN || errno == EINTR)) {
        return XISE_INPUT_SILENT;
    }
    /* A terminal that edits lines makes this key an end of file, for once. */
    if (!count && !(events & POLLHUP) && isatty(STDIN_FILENO)) {
        input.bytes[count++] = CTRL_D;
    }
    input.start = 0;
    input.end = MAX(count, 0);
    return count > 0 ? XISE_INPUT_READY : XISE_INPUT_ENDED;
}

/* With the buffer empty.  While the input is silent, the main loop watches. */
static void look(void)
{
    int count;

    state = !ioctl(STDIN_FILENO, FIONREAD, &count) && count > 0
            ? XISE_INPUT_READY : fill();
    has_looked = true;
    qemu_set_fd_handler(STDIN_FILENO, state == XISE_INPUT_SILENT ? wake : NULL,
                        NULL, NULL);
}

static void wake(void *opaque)
{
    look();
    notify();
}

XiseInput xise_console_input(void)
{
    if (!has_looked) {
        look();
    }
    return state;
}

uint8_t xise_console_take(void)
{
    uint8_t byte = 0;

    /* This fails only if another process has taken the input meanwhile. */
    if (input.start < input.end || fill() == XISE_INPUT_READY) {
        byte = input.bytes[input.start++];
    }
    if (input.start == input.end) {
        look();
    }
    return byte;
}

/* *** Output *** */

/* False if the run is to end before standard output has room. */
static bool await_room(void)
{
    struct pollfd requests[] = {
        { STDOUT_FILENO, POLLOUT }, { interrupt_descriptor, POLLIN },
    };

    return poll(requests, ARRAY_SIZE(requests), -1) < 0 || requests[0].revents;
}

int xise_console_flush(void)
{
    while (output.start < output.end && !output_error && await_room()) {
        ssize_t count = write(STDOUT_FILENO, output.bytes + output.start,
                              output.end - output.start);

        if (count >= 0) {
            output.start += count;
        } else if (errno != EAGAIN && errno != EINTR) {
            output_error = errno;
            kill(getpid(), SIGPIPE);
        }
    }
    output.start = output.end = 0;
    return output_error;
}

static void flush_late(void *opaque)
{
    xise_console_flush();
}

void xise_console_put(uint8_t byte)
{
    output.bytes[output.end++] = byte;
    if (xise_is_tracing && byte == '\n') {
        /* Keep the trace and the program's own output in order. */
        xise_trace_flush();
        xise_console_flush();
    } else if (output.end == sizeof(output.bytes)) {
        xise_console_flush();
    } else if (!timer_pending(flush_timer)) {
        timer_mod(flush_timer,
                  qemu_clock_get_ms(QEMU_CLOCK_REALTIME) + FLUSH_MS);
    }
}

void xise_console_start(void (*on_input)(void), int interrupt)
{
    notify = on_input;
    interrupt_descriptor = interrupt;
    flush_timer = timer_new_ms(QEMU_CLOCK_REALTIME, flush_late, NULL);
}
