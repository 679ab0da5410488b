/*
 * The settings with which xise-run starts a program
 *
 * SPDX-License-Identifier: GPL-2.0-or-later
 */

#ifndef XISE_SETTINGS_H
#define XISE_SETTINGS_H

#include "xise/observer/observer.h"

typedef struct XiseSegment {
    uint64_t address;
    uint64_t size;
    uint64_t offset;        /* in the program's file, if it is loaded */
} XiseSegment;

typedef struct XiseSettings {
    XiseStackArea stack;
    XiseCore core;
    XiseObserverSettings observer;

    /* For a process. */
    bool has_seed;
    uint64_t seed;

    /* For the whole machine: a path, and two arrays of XiseSegment. */
    char *program;
    GArray *loads, *constants;
} XiseSettings;

extern XiseSettings xise_settings;

/*
 * Read the file of -xise-settings, if there is one, and set up the cycle model
 * and the observer as it says.  A bad file ends QEMU.
 */
void xise_settings_take(CPUArchState *env, XiseStackArea loaded_stack);

#endif
