/*
 * xy: two memory banks, and operands that stream from memory
 *
 * xy has no instructions.  Its windows are operands of ARC's own, so
 * target/arc/xy.c makes their accesses, and target/arc/track.c follows their
 * secrets.  Its registers, its numbers in the model and its report are here.
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "xise/unit.h"

static XiseRegisterSet registers[] = {
    { XISE_REGISTER_ARRAY("agu_ap", xy.pointer), .aux = 0x5c0 },
    { XISE_REGISTER_ARRAY("agu_os", xy.offset), .aux = 0x5d0 },
    { XISE_REGISTER_ARRAY("agu_mod", xy.modifier), .aux = 0x5e0,
      .zero_bits = R_AGU_MOD_UNUSED_MASK },
    { }
};

XiseParameter xise_xy_parameters[] = {
    [XISE_BANK_CONFLICT] = {
        "bank-conflict", .standard = 1, .most = UINT16_MAX
    },
    [XISE_OUTSIDE_BANKS] = {
        "outside-banks", .standard = 1, .most = UINT16_MAX
    },
    { }
};

static void report(JSONWriter *json, XiseState *xise)
{
    const XiseXy *xy = &xise->xy;

    json_writer_start_object(json, "xy");
    json_writer_uint64(json, "accesses", xy->accesses);
    json_writer_uint64(json, "conflicts", xy->conflicts);
    json_writer_uint64(json, "outside_banks", xy->outside_banks);
    json_writer_end_object(json);
}

static void keep_counts(XiseState *xise, const XiseState *before)
{
    xise->xy.accesses = before->xy.accesses;
    xise->xy.conflicts = before->xy.conflicts;
    xise->xy.outside_banks = before->xy.outside_banks;
}

static void report_fault(JSONWriter *json, const XiseState *xise)
{
    const XiseXy *xy = &xise->xy;

    if (xy->has_interrupted) {
        uint32_t address = xise_window_address(xy->interrupted);

        json_writer_start_object(json, "window_access");
        json_writer_uint64(json, "window", xy->interrupted.window);
        json_writer_uint64(json, "pointer", xy->interrupted.pointer);
        json_writer_uint64(json, "address", address);
        json_writer_bool(json, "is_write", xy->interrupted.is_write);
        json_writer_end_object(json);
    }
}

XiseUnit xise_xy_unit = {
    .name = "xy",
    .targets = XISE_ARC,
    .registers = registers,
    .parameters = xise_xy_parameters,
    .report = report,
    .keep_counts = keep_counts,
    .report_fault = report_fault,
};
