# SPDX-License-Identifier: GPL-2.0-or-later

linux_user_ss.add(when: 'TARGET_ARC', if_true: files('banks.c'))
