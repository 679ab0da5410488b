# SPDX-License-Identifier: GPL-2.0-or-later

specific_ss.add(when: 'CONFIG_XISE', if_true: files(
  'access.c',
  'crf.c',
  'gdb.c',
  'malu-queue.c',
  'malu.c',
  'mmul.c',
  'montgomery.c',
  'mword.c',
  'operation.c',
  'present.c',
  'registers.c',
  'state.c',
  'timing.c',
  'user.c',
))
specific_ss.add(when: ['CONFIG_XISE', 'CONFIG_USER_ONLY'], if_true: files(
  'observer/calls.c',
  'observer/findings.c',
  'observer/observer.c',
  'observer/profile.c',
  'observer/shadow.c',
  'observer/system-calls.c',
  'observer/trace.c',
  'observer/units.c',
  'translate-timing.c',
))
