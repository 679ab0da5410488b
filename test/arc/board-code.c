// What board packages write compiles as with GCC, and GNU as takes the result.
// RUN: %arc -O2 -Wall -Werror -mllvm -verify-machineinstrs -S %s -o %t.s \
// RUN:   -mno-global-merge
// RUN: FileCheck %s <%t.s
// RUN: arc-linux-gnu-as %t.s -o %t.o
// RUN: %arc -O0 -g -mllvm -verify-machineinstrs -c %s -o %t.o
// RUN: %arc -xc++ -Oz -g -mllvm -verify-machineinstrs -c %s -o %t.o
// RUN: %arc -xc++ -O2 -S %s -o - | FileCheck %s --check-prefix=CXX
// RUN: %arc -mcpu=em9d+xcrf -O2 -S %s -o - | FileCheck %s --check-prefix=CRF

#if !__has_attribute(interrupt) || !__has_attribute(uncached) ||               \
    !__has_attribute(aux) || !__has_builtin(__builtin_arc_lr)
#error "a program that asks must find them"
#endif

//===----------------------------------------------------------------------===//
// uncached
//===----------------------------------------------------------------------===//

#define UNCACHED __attribute__((uncached))
typedef volatile unsigned port UNCACHED;

// CHECK-LABEL: {{^}}send:
// CHECK:       st.di r1, [r0]
void send(port *p, unsigned v) { *p = v; }

// A local variable of that type stays in a register.
// CHECK-LABEL: {{^}}twice:
// CHECK-NOT:   sp
// CHECK:       ld.di {{r[0-9]+}}, [r0, 4]
// CHECK-NOT:   sp
// CHECK:       .size
int twice(int UNCACHED *p) {
  int UNCACHED local = p[1];
  return 2 * local;
}

// CHECK-LABEL:   {{^}}shared_local:
// CHECK-DAG:     st.di 1, [sp]
// CHECK-DAG:     @update
// CHECK:         ld.di {{.*}}sp
void update(port *);
unsigned shared_local(void) {
  port local = 1;
  update(&local);
  return local;
}

// CHECK-LABEL: {{^}}cast:
// CHECK:       ldh.x.di r0, [256]
int cast(void) { return *(volatile short UNCACHED *)0x100; }

// CHECK-LABEL: {{^}}of_pointer:
// CHECK:       ldb.di r0, [r0, r1]
int of_pointer(char *UNCACHED p, int i) { return *(p + i); }

// CHECK-LABEL: {{^}}variables:
// CHECK-DAG:   ld.di {{.*}}@before
// CHECK-DAG:   ld.di {{.*}}@after
// CHECK-DAG:   ld.di {{.*}}@row+8
// CHECK-DAG:   ld.di {{.*}}@bracketed
// CHECK-DAG:   ld{{(_s)?}} {{.*}}@plain
UNCACHED int before;
int after UNCACHED, plain;
int UNCACHED row[4];
[[gnu::uncached]] int bracketed;
int variables(void) { return before + after + row[2] + bracketed + plain; }

struct UNCACHED device {
  int status;
  unsigned mode : 3;
  long long time;
  int buffer[20];
};

// CHECK-LABEL:   {{^}}members:
// CHECK:         ld{{b?}}.di {{.*}}[r0, 4]
// CHECK:         st{{b?}}.di {{.*}}[r0, 4]
// CHECK-COUNT-3: ld{{(.as)?}}.di
long long members(struct device *d, int i) {
  d->mode = 5;
  return d->time + d->buffer[i];
}

// The pointer is uncached, and what it points to is not.
// CHECK-LABEL: {{^}}mixed:
// CHECK:       ld.di [[P:r[0-9]+]], [r0, 4]
// CHECK:       ld{{(_s)?}} r0, {{\[}}[[P]]]
struct descriptor {
  int length, *data;
} UNCACHED;
int mixed(struct descriptor *d) { return *d->data; }

// A whole struct goes word by word.
// CHECK-LABEL: {{^}}copy:
// CHECK-NOT:   {{memcpy|ldb|stb|ld |st |ld_s|st_s}}
// CHECK:       ld{{(.as)?}}.di
// CHECK:       st.di
// CHECK-NOT:   {{memcpy|ldb|stb|ld |st |ld_s|st_s}}
// CHECK:       .size
void copy(struct device *to, const struct device *from) { *to = *from; }

// CHECK-LABEL: {{^}}pass:
// CHECK:       ld{{(.as)?}}.di
// CHECK:       bl{{.*}}take
void take(struct device);
void pass(struct device *d) { take(*d); }

// So does one with an uncached member, whose other members are cached alone.
// CHECK-LABEL:   {{^}}fill:
// CHECK-COUNT-3: st.di
// CHECK:         st{{(_s)?}} r1, [r0, 20]
// CHECK:         st.di r1, [r0, 12]
struct channel {
  port control, address;
  unsigned spare;
};
void fill(struct channel *c, unsigned address) {
  *c = (struct channel){1, address, 2};
  c[1].spare = address;
  c[1].control = address;
}

// CHECK-LABEL: {{^}}either:
// CHECK:       ld.di
unsigned either(int first, port *p, volatile unsigned *q) {
  return *(first ? p : q);
}

#ifdef __cplusplus
// CXX-LABEL:   {{^}}_Z7deduced{{.*}}:
// CXX-COUNT-3: st.di
port pair[2];
void deduced(port *p) {
  auto &one = *p;
  one = 1;
  for (auto &each : pair)
    each = 2;
}
#endif

// CRF-LABEL:   {{^}}vector:
// CRF-COUNT-4: ld.di
// CRF-COUNT-4: st.di
typedef unsigned lanes __attribute__((vector_size(16), uncached));
void vector(lanes *p) { p[0] = p[1]; }

// CHECK-LABEL: {{^}}in_assembly:
// CHECK:       st.di r2, [r0]
// CHECK:       st r2, [r1]
void in_assembly(port *p, unsigned *q, unsigned v) {
  __asm__ volatile("st%U0%V0 %2, %0\n\tst%U1%V1 %2, %1"
                   : "=m"(*p), "=m"(*q)
                   : "r"(v));
}

//===----------------------------------------------------------------------===//
// aux
//===----------------------------------------------------------------------===//

enum { CONTROL0 = 0x22 };
static volatile int count __attribute__((aux(0x21)));
static volatile union {
  unsigned word;
  struct {
    unsigned enable : 1, rest : 2, pending : 1;
  } bits;
} control __attribute__((aux(CONTROL0)));

// CHECK-LABEL: {{^}}now:
// CHECK:       lr r0, [count0]
int now(void) { return count; }

// CHECK-LABEL: {{^}}acknowledge:
// CHECK-NOT:   {{ld|st}}
// CHECK:       lr [[R:r[0-9]+]], [control0]
// CHECK-NEXT:  bclr{{(_s)?}} [[R]], [[R]], 3
// CHECK:       sr [[R]], [control0]
// CHECK-NOT:   lr
// CHECK:       sr {{r[0-9]+}}, [control0]
void acknowledge(unsigned word) {
  control.bits.pending = 0;
  control.word = word;
}

// Without a number, the symbol's value is the register's.
// CHECK-LABEL: {{^}}by_symbol:
// CHECK-DAG:   mov{{(_s)?}} [[P:r[0-9]+]], @chosen
// CHECK-DAG:   mov{{(_s)?}} [[V:r[0-9]+]], @by_link
// CHECK:       sr [[V]], {{\[}}[[P]]]
// CHECK:       lr [[A:r[0-9]+]], {{\[}}[[P]]]
// CHECK:       sr r0, {{\[}}[[A]]]
extern int by_link __attribute__((aux)), *chosen __attribute__((aux));
void by_symbol(int value) {
  chosen = &by_link;
  *chosen = value;
}

//===----------------------------------------------------------------------===//
// Builtins
//===----------------------------------------------------------------------===//

// Not even a static variable's access leaves a critical section.
// CHECK-LABEL: {{^}}masked:
// CHECK:       clri [[S:r[0-9]+]]
// CHECK:       ld
// CHECK:       st
// CHECK:       seti [[S]]
// CHECK:       clri
// CHECK:       ld
static int shared;
int masked(void) {
  int state = __builtin_arc_clri();
  shared++;
  __builtin_arc_seti(state);
  __builtin_arc_clri();
  return shared;
}

// CHECK-LABEL: {{^}}controls:
// CHECK:       sr r0, [limit0]
// CHECK:       sr r0, [769]
// CHECK:       sr r0, [-2032]
// CHECK:       sr r0, [r{{[0-9]+}}]
// CHECK-NEXT:  flag 1
// CHECK-NEXT:  kflag r0
// CHECK-NEXT:  sleep 16
// CHECK-NEXT:  seti r0
// CHECK-NEXT:  trap_s 63
// CHECK-NEXT:  sync
// CHECK-NEXT:  nop
// CHECK-NEXT:  swi
// CHECK-NEXT:  brk
// CHECK-NEXT:  unimp_s
// CHECK-NEXT:  rtie
// CHECK:       mov r44, r0
void controls(unsigned x) {
  __builtin_arc_sr(x, 0x23);
  __builtin_arc_sr(x, 0x301);
  __builtin_arc_sr(x, 0xfffff810);
  __builtin_arc_sr(x, 0x810);
  __builtin_arc_flag(1);
  __builtin_arc_kflag(x);
  __builtin_arc_sleep(16);
  __builtin_arc_seti(x);
  __builtin_arc_trap_s(63);
  __builtin_arc_sync();
  __builtin_arc_nop();
  __builtin_arc_swi();
  __builtin_arc_brk();
  __builtin_arc_unimp_s();
  __builtin_arc_rtie();
  __builtin_arc_core_write(44, x);
}
