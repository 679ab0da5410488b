# SPDX-License-Identifier: GPL-2.0-or-later

specific_ss.add(when: 'CONFIG_XISE', if_true: files(
  'mmul.c',
  'montgomery.c',
  'timing.c',
))
