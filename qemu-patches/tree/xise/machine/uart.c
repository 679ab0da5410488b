/*
 * The 16550 under xise-run
 *
 * QEMU's own follows the host's clock, and drops input when its FIFO is reset.
 * This one takes its place and its interrupt line.  A byte stays in the console
 * until the program reads it, so none is ever lost, and a byte that the program
 * writes is sent at once.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "hw/char/serial.h"
#include "hw/irq.h"
#include "sysemu/reset.h"
#include "exec/address-spaces.h"
#include "xise/machine/run.h"

/* The registers.  With LCR_DIVISOR, the first two are the divisor's bytes. */
enum { DATA, IER, IIR, LCR, MCR, LSR, MSR, SCRATCH, REGISTER_COUNT };
enum { FCR = IIR };

enum { IER_RECEIVED = 0x01, IER_SENT = 0x02, IER_ALL = 0x0f };
enum { IIR_NONE = 0x01, IIR_SENT = 0x02, IIR_RECEIVED = 0x04, IIR_FIFO = 0xc0 };
enum { FCR_FIFO = 0x01, LCR_DIVISOR = 0x80 };
enum { MCR_OUT2 = 0x08, MCR_LOOP = 0x10, MCR_ALL = 0x1f };
enum { LSR_RECEIVED = 0x01, LSR_IDLE = 0x60, MSR_CONNECTED = 0xb0 };

#define FIFO_BYTES 16
#define RESET_DIVISOR 12

/* Ten bits of 16 ticks each, for each unit of the divisor. */
#define CYCLES_PER_BYTE 160

/* After so many polls in vain, check for an endless loop; and ever rarer. */
#define FIRST_CHECK     (1 << 8)
#define LONGEST_PAUSE   (1 << 20)

XiseUartCounts xise_uart_counts;

static struct {
    uint8_t ier, lcr, mcr, scratch;
    bool has_fifo;
    uint16_t divisor;
    /* The interrupt for an empty transmitter, until a read of IIR ends it. */
    bool has_sent;
    /* Since the last byte in either direction. */
    uint64_t empty_polls;
} uart;

static SerialMM *original;
static MemoryRegion registers;
static Fifo8 looped_back;

static void arrive(CPUArchState *env);

/*
 * A handler that takes bytes while there are any would never return, if a file
 * were there all at once.  So with the receiver's interrupt on, each byte takes
 * its time on the line, as if the UART had the core's clock.
 */
static XiseAlarm arrival = { arrive };

bool xise_uart_is_receiving(void)
{
    return xise_alarm_is_set(&arrival);
}

static bool has_byte(void)
{
    return uart.mcr & MCR_LOOP ? !fifo8_is_empty(&looped_back)
                               : !xise_uart_is_receiving() &&
                                 xise_console_input() == XISE_INPUT_READY;
}

bool xise_uart_listens(void)
{
    return uart.ier & IER_RECEIVED && !(uart.mcr & MCR_LOOP) && !has_byte();
}

bool xise_uart_sends_from(uint64_t address)
{
    return address == registers.addr + DATA && !(uart.lcr & LCR_DIVISOR) &&
           !(uart.mcr & MCR_LOOP);
}

static uint8_t interrupt_cause(void)
{
    if (uart.ier & IER_RECEIVED && has_byte()) {
        return IIR_RECEIVED;
    }
    return uart.ier & IER_SENT && uart.has_sent ? IIR_SENT : IIR_NONE;
}

static void update_interrupt(void)
{
    qemu_set_irq(original->serial.irq, interrupt_cause() != IIR_NONE);
}

static void arrive(CPUArchState *env)
{
    update_interrupt();
}

static void note_input(void)
{
    update_interrupt();
    uart.empty_polls = 0;
    qemu_cpu_kick(first_cpu);
}

static void count_byte(void)
{
    xise_uart_counts.bytes++;
    uart.empty_polls = 0;
}

static void count_empty_poll(void)
{
    uint64_t polls = ++uart.empty_polls;

    xise_uart_counts.empty_polls++;
    if (polls >= FIRST_CHECK &&
        (is_power_of_2(polls) || polls % LONGEST_PAUSE == 0)) {
        xise_endless_check_now(first_cpu->env_ptr);
    }
}

static uint8_t receive(void)
{
    CPUArchState *env = first_cpu->env_ptr;

    if (!has_byte()) {
        count_empty_poll();
        return 0;
    }
    count_byte();
    if (uart.mcr & MCR_LOOP) {
        return fifo8_pop(&looped_back);
    }
    if (uart.ier & IER_RECEIVED) {
        xise_alarm_set(env, &arrival, env->xise.timing.now +
                                      CYCLES_PER_BYTE * MAX(uart.divisor, 1));
    }
    return xise_console_take();
}

static void send_byte(uint8_t byte)
{
    count_byte();
    uart.has_sent = true;
    if (!(uart.mcr & MCR_LOOP)) {
        xise_console_put(byte);
    } else if (!fifo8_is_full(&looped_back)) {
        fifo8_push(&looped_back, byte);
    }
}

static uint8_t line_status(void)
{
    if (has_byte()) {
        return LSR_IDLE | LSR_RECEIVED;
    }
    count_empty_poll();
    return LSR_IDLE;
}

/* In loopback, DTR, RTS, OUT1 and OUT2 come back as DSR, CTS, RI and DCD. */
static uint8_t modem_status(void)
{
    return uart.mcr & MCR_LOOP
           ? (uart.mcr & 1) << 5 | (uart.mcr & 2) << 3 | (uart.mcr & 12) << 4
           : MSR_CONNECTED;
}

static uint64_t read_register(void *opaque, hwaddr number, unsigned size)
{
    uint8_t value;

    if (uart.lcr & LCR_DIVISOR && number <= IER) {
        return extract32(uart.divisor, 8 * number, 8);
    }
    switch (number) {
    case DATA:
        value = receive();
        break;
    case IIR:
        value = interrupt_cause();
        uart.has_sent &= value != IIR_SENT;
        value |= uart.has_fifo ? IIR_FIFO : 0;
        break;
    case IER:
        return uart.ier;
    case LCR:
        return uart.lcr;
    case MCR:
        return uart.mcr;
    case LSR:
        return line_status();
    case MSR:
        return modem_status();
    default:
        return uart.scratch;
    }
    if (uart.ier) {
        update_interrupt();
    }
    return value;
}

static void write_register(void *opaque, hwaddr number, uint64_t value,
                           unsigned size)
{
    bool could_interrupt = uart.ier;

    if (uart.lcr & LCR_DIVISOR && number <= IER) {
        uart.divisor = deposit32(uart.divisor, 8 * number, 8, value);
        return;
    }
    switch (number) {
    case DATA:
        send_byte(value);
        break;
    case IER:
        uart.has_sent |= value & ~uart.ier & IER_SENT;
        uart.ier = value & IER_ALL;
        if (value & IER_RECEIVED) {
            xise_endless_check_later(first_cpu->env_ptr);
        }
        break;
    case FCR:
        uart.has_fifo = value & FCR_FIFO;
        break;
    case LCR:
        uart.lcr = value;
        break;
    case MCR:
        uart.mcr = value & MCR_ALL;
        break;
    case SCRATCH:
        uart.scratch = value;
        break;
    }
    if (could_interrupt || uart.ier) {
        update_interrupt();
    }
}

static const MemoryRegionOps operations = {
    .read = read_register,
    .write = write_register,
    .valid.unaligned = true,
    .impl.max_access_size = 1,
    .endianness = DEVICE_LITTLE_ENDIAN,
};

static void reset(void *opaque)
{
    memset(&uart, 0, sizeof(uart));
    uart.mcr = MCR_OUT2;
    uart.divisor = RESET_DIVISOR;
    fifo8_reset(&looped_back);
}

void xise_uart_start(int interrupt)
{
    original = SERIAL_MM(object_resolve_path_type("", TYPE_SERIAL_MM, NULL));
    fifo8_create(&looped_back, FIFO_BYTES);
    memory_region_init_io(&registers, NULL, &operations, NULL, "xise-uart",
                          REGISTER_COUNT);
    memory_region_add_subregion_overlap(get_system_memory(),
                                        original->serial.io.addr, &registers,
                                        1);
    qemu_register_reset(reset, NULL);
    xise_console_start(note_input, interrupt);
}
