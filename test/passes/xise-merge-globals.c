// Small variables share a base, and keep their symbols and debug information.
// RUN: %arc -O2 -S %s -o - | FileCheck %s --check-prefixes=ARC,MERGED
// RUN: xise-clang -mcpu=xise-i5 -O2 -S %s -o - \
// RUN:   | FileCheck %s --check-prefixes=RISCV,MERGED
// RUN: %arc -O2 -flto -fno-inline %s -o %t -Wl,-u,step -Wl,-u,count \
// RUN:   -mllvm -xise-trace=xise-merge-globals 2>&1 | grep "puts 'count'"

// RUN: for core in -mcpu=em9d -mcpu=xise-i5; do \
// RUN:   xise-clang $core -O2 -g %s -o %t && xise-run %t && \
// RUN:   xise-nm -S %t | grep -E '^[0-9a-f]+ 00000002 B count$' >%t.symbol && \
// RUN:   llvm-dwarfdump --name count %t | grep DW_AT_location && \
// RUN:   llvm-symbolizer -e %t "DATA 0x$(cut -c1-8 %t.symbol)" \
// RUN:     | grep 'merge-globals.c:' || exit 1; \
// RUN: done

// A linker script may name a variable's section, and --gc-sections drop it.
// RUN: for flags in -fdata-sections -mno-global-merge; do \
// RUN:   for lto in -fno-lto -flto; do \
// RUN:     %arc -O2 $flags $lto %s -o %t -Wl,-u,step -Wl,-u,count \
// RUN:       -mllvm -xise-trace=xise-merge-globals 2>&1 | count 0 || exit 1; \
// RUN:   done; \
// RUN: done

short count;
int total;
static int last;
int first = 1, second = 2;
int large[100];
__attribute__((section(".own"))) int placed;
__attribute__((weak)) int replaceable;
_Thread_local int each;

// ARC-LABEL:   step:
// ARC:         mov_s {{r[0-9]+}}, @.Lglobals
// ARC-NOT:     globals
// RISCV-LABEL: step:
// RISCV:       lui
// RISCV-NOT:   lui
// MERGED:      .size step
__attribute__((noinline)) void step(int x) {
  count++;
  total += x - last;
  last = x;
}

int main(void) {
  step(first);
  step(second);
  return total + count + large[1] + placed + replaceable + each != 4;
}

// MERGED-DAG: {{^}}large:
// MERGED-DAG: {{^}}placed:
// MERGED-DAG: {{^}}replaceable:
// MERGED-DAG: {{^}}each:
// MERGED-DAG: .size count, 2
// MERGED-DAG: .set first, [[DATA:.Lglobals]]{{$}}
// MERGED-DAG: .set second, [[DATA]]+4
// MERGED-DAG: .set total, .Lglobals.{{[0-9]+}}+8
