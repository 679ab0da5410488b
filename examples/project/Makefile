# The same project for make, with the xise tools on PATH:
#
#   make run
#   make clean run CORE='--target=arc-unknown-elf -mcpu=em9d'

CORE = -march=rv32ec_xmmul -mtune=xise-e2
CC = xise-clang
CFLAGS = -O2 -g -Wall -ffunction-sections -fdata-sections
LDFLAGS = -Wl,--gc-sections
LDLIBS = -lxise

# The link needs CORE too: it chooses the libraries.
app.elf: app.o
	$(CC) $(CORE) $(LDFLAGS) $^ $(LDLIBS) -o $@
	xise-size $@

%.o: %.c
	$(CC) $(CORE) $(CFLAGS) -c $< -o $@

run: app.elf
	xise-run --stats $<

clean:
	rm -f app.elf app.o

.PHONY: run clean
