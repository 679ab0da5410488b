/*
 * The properties, the set-up and the reset of what xise adds to a CPU
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#include "qemu/osdep.h"
#include "qapi/error.h"
#include "hw/qdev-properties.h"
#include "xise/unit.h"
#ifndef CONFIG_USER_ONLY
#include "xise/machine/run.h"
#endif

/* A unit has at most two, and the list ends with an entry without a name. */
static Property properties[2 * XISE_UNIT_COUNT + 3];

static void list_properties(DeviceState *dev, XiseConfig *config)
{
    Property *next = properties;

    for (int i = 0; i < XISE_UNIT_COUNT; i++) {
        const XiseUnit *unit = xise_units[i];

        if (!(unit->targets & XISE_THIS_ARCHITECTURE)) {
            continue;
        }
        *next++ = (Property){
            unit->name, &qdev_prop_bool,
            (char *)&config->has_unit[i] - (char *)dev, .set_default = true,
        };
        if (unit->option.name) {
            *next++ = (Property){
                unit->option.name, &qdev_prop_uint8,
                (char *)&config->option[i] - (char *)dev, .set_default = true,
                .defval.u = unit->option.standard,
            };
        }
    }
    *next++ = (Property){
        "xuser-elf", &qdev_prop_string, (char *)&config->user_elf - (char *)dev
    };
    *next = (Property){
        "xise-core", &qdev_prop_string, (char *)&config->core - (char *)dev
    };
}

void xise_add_properties(DeviceState *dev, XiseConfig *config)
{
    if (!properties[0].name) {
        list_properties(dev, config);
    }
    XISE_FOR_EACH(property, properties) {
        qdev_property_add_static(dev, property);
    }
}

bool xise_state_realize(XiseState *xise, const XiseConfig *config,
                        const char *default_core, Error **errp)
{
    const char *core = config->core ?: default_core;

    for (int i = 0; i < XISE_UNIT_COUNT; i++) {
        const XiseOption *option = &xise_units[i]->option;
        unsigned value = config->option[i];

        if (xise_units[i]->targets & XISE_THIS_ARCHITECTURE &&
            (value < option->least || value > option->most)) {
            error_setg(errp, "%s must be from %u to %u", option->name,
                       option->least, option->most);
            return false;
        }
        if (xise_units[i]->realize && !xise_units[i]->realize(config, errp)) {
            return false;
        }
    }
    xise->config = *config;
    if (core) {
        xise->timing.core = xise_core_find(XISE_ARCHITECTURE_NAME, core, errp);
        return xise->timing.core;
    }
    return true;
}

void xise_state_reset(XiseState *xise)
{
    const XiseState before = *xise;
    XiseTiming *timing = &xise->timing;

    *xise = (XiseState){
        .timing = before.timing, .stack = before.stack, .config = before.config,
        .batch_runs = before.batch_runs,
    };
    timing->start = timing->now;
    timing->cycles_bias = -timing->now;
    timing->instructions_bias = -xise_instructions(xise);
#ifndef CONFIG_USER_ONLY
    xise_machine_reset(container_of(xise, CPUArchState, xise));
#endif
    for (int i = 0; i < XISE_UNIT_COUNT; i++) {
        if (xise_units[i]->keep_counts) {
            xise_units[i]->keep_counts(xise, &before);
        }
        XISE_FOR_EACH(set, xise_units[i]->registers) {
            *(uint32_t *)xise_register_in(xise, set, 0) = set->one_bits;
        }
    }
}
