// GNU's tools find lines, variables and frames in our objects.
// RUN: echo 'int other;' >%t.c && %arc -O1 -g -flto %s %t.c -Wl,-u,other -o %t
// RUN: not xise-run %t 2>&1 | FileCheck %s --check-prefix=LINE
// RUN: %arc -O1 -g %s -o %t
// RUN: not xise-run %t 2>&1 | FileCheck %s --check-prefix=LINE
// RUN: %arc -O1 -g -c %s -o %t.o
// RUN: arc-linux-gnu-readelf --debug-dump=info %t.o | FileCheck %s --check-prefix=INFO
// RUN: arc-linux-gnu-readelf --debug-dump=loc %t | FileCheck %s --check-prefix=PLACE
// RUN: arc-linux-gnu-readelf --debug-dump=frames %t.o | FileCheck %s --check-prefix=FRAME

// Debug information changes no code.
// RUN: %arc -O2 -c %S/Inputs/c11.c -w -o %t.o
// RUN: arc-linux-gnu-objcopy -O binary -j .text %t.o %t.plain
// RUN: %arc -O2 -g -c %S/Inputs/c11.c -w -o %t.o
// RUN: arc-linux-gnu-objcopy -O binary -j .text %t.o %t.debug && cmp %t.plain %t.debug

_Thread_local int calls;
int *volatile nowhere;

__attribute__((noinline)) void inner(int *buffer) {
  // LINE: debug-information.c:[[@LINE+1]]
  *nowhere = *buffer + calls++;
}

// INFO:      DW_OP_fbreg: 0
// INFO-NEXT: DW_AT_name {{.*}} local
// PLACE:     DW_OP_reg0 (r0)
// FRAME:     DW_CFA_def_cfa: r28 ofs 0
// FRAME:     DW_CFA_offset: r31 at cfa-4
// FRAME:     DW_CFA_def_cfa_offset: 44
int main(void) {
  int local[10] = {0};
  inner(local);
  return local[1];
}
