# make        builds app.elf, and app.bin for the flash
# make run    runs app.elf on the emulator

# What stands before each tool's name, as in PREFIX="/opt/my tools/bin/xise-".
PREFIX = xise-
# The core: a value of -march for RV32, or of -mcpu for ARC, such as em9d or em+xcrf.
ARCH = rv32imc
CFLAGS = -O2 -g -Wall -Wextra
LDLIBS = -lxise
APP = main.c
# Options of xise-run, such as --stats.
RUNFLAGS =
# With QEMU=qemu-system-riscv32, `make run` has that program boot app.bin, with this -cpu.
QEMU =
CPU = rv32

ifneq ($(filter em%,$(ARCH)),)
target = -mcpu=$(ARCH) -T board.ld -T arc.ld
else ifneq ($(filter rv32%,$(ARCH)),)
target = -march=$(ARCH) -T board.ld
else
$(error ARCH is '$(ARCH)', but must start with rv32, or for ARC with em)
endif

sources = start.S board.c uart.c hooks.c $(APP)
flags = $(target) $(CFLAGS) -ffunction-sections -fdata-sections \
	-nostartfiles -Wl,--gc-sections $(LDFLAGS)
headers = $(wildcard $(foreach folder,$(sort $(dir $(sources))),$(folder)*.h $(folder)*.inc))

app.bin: app.elf
	"$(PREFIX)objcopy" -O binary $< $@

app.elf: $(sources) $(headers) $(wildcard *.ld) app.flags
	"$(PREFIX)clang" $(flags) $(sources) $(LDLIBS) -o $@
	"$(PREFIX)size" $@

# This file records the compiler's command, so that a change of ARCH causes a rebuild.
app.flags: FORCE
	@echo $(flags) $(sources) $(LDLIBS) >$@.new; cmp -s $@.new $@ && rm $@.new || mv $@.new $@

run: app.bin
ifeq ($(QEMU),)
	"$(PREFIX)run" --machine $(RUNFLAGS) app.elf
else
	"$(QEMU)" -M virt -cpu $(CPU) -nographic -bios app.bin
endif

clean:
	rm -f app.elf app.bin app.flags

.PHONY: run clean FORCE
.DELETE_ON_ERROR:
