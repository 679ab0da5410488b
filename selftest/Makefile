# make               builds each self-test that CORE's architecture has
# make run           runs them under xise-run
# make run-board     runs them on the whole machine, with the board example (RV32 or ARC)
# make objects       makes NAME.o, with main, for your own start-up code and script
#
# CORE is a base for -march, or em or em4_dmips for ARC. Each program adds its own extension.
# OPTIONS takes the macros of selftest.h, as in OPTIONS=-DSELFTEST_ROUNDS=100.

PREFIX = xise-
CORE = rv32imc
CFLAGS = -Os -g -Wall -Wextra
OPTIONS =
BOARD = ../examples/board
OUT = out/$(CORE)

ifneq ($(filter em%,$(CORE)),)
TESTS = xmmul xpresent xmword xcrf xy
target = --target=arc-unknown-elf -mcpu=$(CORE)+$* -mno-xy-banks -mno-xy-streams
scripts = board.ld arc.ld
else ifneq ($(filter rv32% rv64%,$(CORE)),)
TESTS = xmmul $(if $(filter rv32%,$(CORE)),xpresent xmword xcrf xmalu)
target = -march=$(CORE)_$*
scripts = board.ld
else
$(error CORE is '$(CORE)', but must be em, or start with rv32 or rv64)
endif

compile = "$(PREFIX)clang" $(target) $(CFLAGS) $(OPTIONS) -ffreestanding
board = $(addprefix $(BOARD)/,start.S board.c uart.c hooks.c)

all: $(TESTS:%=$(OUT)/%.elf)
objects: $(TESTS:%=$(OUT)/%.o)
run: $(TESTS:%=run-%)
run-board: $(TESTS:%=boot-%)

$(OUT)/%.o: %.c harness.c control.c $(wildcard *.h) $(OUT)/flags
	$(compile) -r -nostdlib $< harness.c control.c -o $@

$(OUT)/%.elf: $(OUT)/%.o console.c
	$(compile) $^ -o $@

$(OUT)/%.board: $(OUT)/%.o console.c $(board) $(wildcard $(addprefix $(BOARD)/*.,h inc ld))
	$(if $(filter rv64%,$(CORE)),$(error the board example is for RV32 and ARC, not for $(CORE)))
	$(compile) -nostartfiles $(scripts:%=-T $(BOARD)/%) $< console.c $(board) -o $@

run-%: $(OUT)/%.elf
	"$(PREFIX)run" $(RUNFLAGS) $<

boot-%: $(OUT)/%.board
	"$(PREFIX)run" --machine $(RUNFLAGS) $< </dev/null

# This file records the flags, so that a change of OPTIONS causes a rebuild.
$(OUT)/flags: FORCE
	@mkdir -p $(OUT); echo $(CFLAGS) $(OPTIONS) "$(BOARD) $(PREFIX)" >$@.new
	@cmp -s $@.new $@ && rm $@.new || mv $@.new $@

clean:
	rm -rf out

.PHONY: all objects run run-board clean FORCE
.SECONDARY:
.DELETE_ON_ERROR:
