// A handler saves what it may change, and no more. test/machine runs them.
// DEFINE: %{no-more} = --implicit-check-not='{{push_s|st\.a|lr.r}}'
// RUN: %arc -mcpu=em9d+xmmul -O2 -mllvm -verify-machineinstrs -S %s -o %t.s
// RUN: FileCheck %s %{no-more} <%t.s
// RUN: arc-linux-gnu-as %t.s -o %t.o
// RUN: %arc -mirq-ctrl-saved=r0-r11,blink,lp_count -DCALLS -O2 -S %s -o - | \
// RUN:   FileCheck %s --check-prefix=SAVED %{no-more}

#define HANDLER __attribute__((interrupt("ilink"))) void

#ifndef CALLS
volatile int ticks;
int samples[64], weights[64], sum;

// CHECK-LABEL: {{^}}tick:
// CHECK:       push_s r0
// CHECK-NEXT:  push_s r1
// CHECK:       sr r0, [control0]
// CHECK:       pop_s r0
// CHECK-NEXT:  rtie
HANDLER tick(void) {
  __builtin_arc_sr(1, 0x22);
  ticks++;
}

// An atomic operation changes no hidden state.
// CHECK-LABEL:   {{^}}atomic:
// CHECK-COUNT-3: push_s
// CHECK:         rtie
HANDLER atomic(void) { __atomic_fetch_add(&sum, 1, __ATOMIC_SEQ_CST); }

// CHECK-LABEL: {{^}}bare:
// CHECK:       rtie
// CHECK-NOT:   rtie
__attribute__((naked)) HANDLER bare(void) { __asm__("rtie"); }

// CHECK-LABEL:   {{^}}filter:
// CHECK-DAG:     push_s r0
// CHECK-DAG:     push_s r12
// CHECK-DAG:     st.a r58
// CHECK-DAG:     st.a r59
// CHECK-DAG:     st.a lp_count
// CHECK:         lr r12, [lp_start]
// CHECK-NEXT:    push_s r12
// CHECK:         lr r12, [lp_end]
// CHECK-NEXT:    push_s r12
// CHECK-COUNT-2: lr {{.*}}agu_ap
// CHECK-COUNT-2: lr {{.*}}agu_mod
// CHECK:         mac 0, agu_u{{.}}, agu_u{{.}}
// CHECK:         rtie
HANDLER filter(void) {
  int total = 0;
  for (int i = 0; i < 64; i++)
    total += samples[i] * weights[i];
  sum = total;
}

#else
void work(void);

// SAVED-LABEL: {{^}}usual:
// SAVED:       push_s r12
// SAVED-NEXT:  st.a r30
// SAVED-NEXT:  st.a r58
// SAVED-NEXT:  st.a r59
// SAVED-NEXT:  bl
// SAVED:       rtie
HANDLER usual(void) { work(); }

// The core saves nothing at a fast interrupt.
// SAVED-LABEL:    {{^}}fast:
// SAVED-COUNT-18: {{push_s|st.a}}
// SAVED-COUNT-4:  {{lr|push_s}}
// SAVED:          rtie
__attribute__((interrupt("firq"))) void fast(void) { work(); }
#endif
