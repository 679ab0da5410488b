/*
 * A board for ARC EM, with the memory map of RISC-V's virt machine
 *
 * xise/machine/ loads the firmware.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qapi/error.h"
#include "qemu/units.h"
#include "cpu.h"
#include "exec/address-spaces.h"
#include "hw/boards.h"
#include "hw/char/serial.h"
#include "hw/misc/sifive_test.h"
#include "sysemu/reset.h"
#include "sysemu/sysemu.h"
#include "xise/unit.h"

#define FINISHER_BASE   0x00100000
#define UART_BASE       0x10000000
#define UART_BAUD_BASE  399193
#define RAM_BASE        ARC_RESET_VECTOR_BASE

/* As for a process, the rest of a bank's last page is memory too. */
static void add_banks(const ArcCPU *cpu)
{
    static const char *const names[ARC_BANK_COUNT] = { "bank-x", "bank-y" };

    for (ArcBank bank = 0; bank < ARC_BANK_COUNT; bank++) {
        if (cpu->bank_size[bank]) {
            MemoryRegion *memory = g_new(MemoryRegion, 1);

            memory_region_init_ram(memory, NULL, names[bank],
                                   TARGET_PAGE_ALIGN(cpu->bank_size[bank]),
                                   &error_fatal);
            memory_region_add_subregion(get_system_memory(),
                                        arc_bank_base(bank), memory);
        }
    }
}

/* The core reads its first vector, so the firmware must be loaded before. */
static void reset_board(MachineState *machine, ShutdownCause cause)
{
    qemu_devices_reset(cause);
    cpu_reset(first_cpu);
}

static void init_board(MachineState *machine)
{
    ArcCPU *cpu = ARC_CPU(cpu_create(machine->cpu_type));
    MemoryRegion *bus = get_system_memory();

    memory_region_add_subregion(bus, RAM_BASE, machine->ram);
    if (xise_has(&cpu->xise, &xise_xy_unit)) {
        add_banks(cpu);
    }
    sifive_test_create(FINISHER_BASE);
    serial_mm_init(bus, UART_BASE, 0, qdev_get_gpio_in(DEVICE(cpu), 0),
                   UART_BAUD_BASE, serial_hd(0), DEVICE_LITTLE_ENDIAN);
}

static void init_board_class(MachineClass *mc)
{
    mc->desc = "ARC EM with RAM, a UART and a finisher";
    mc->init = init_board;
    mc->reset = reset_board;
    mc->is_default = true;
    mc->default_cpu_type = TYPE_ARC_CPU;
    mc->default_ram_size = 128 * MiB;
    mc->default_ram_id = "ram";
    mc->no_parallel = mc->no_floppy = mc->no_cdrom = mc->no_sdcard = true;
}

DEFINE_MACHINE("virt", init_board_class)
