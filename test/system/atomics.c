// Atomic operations of every size compute on RISC-V what they do on the host.
// RUN: clang-19 -O1 -w %s -latomic -o %t.host && %t.host >%t.expected
// DEFINE: %{check} = -Wno-atomic-alignment -Wno-sync-fetch-and-nand-semantics-changed \
// DEFINE:   -o %t.elf && xise-run %t.elf | diff %t.expected -
// RUN: xise-clang -mcpu=xise-e2 -O0 %s %{check}
// RUN: xise-clang -mcpu=xise-i5 -O2 -flto %s %{check}
// RUN: xise-clang -march=rv32imac -O2 %s %{check}
// RUN: xise-clang -march=rv64im -O2 %s %{check}
// RUN: xise-clang -march=rv64gc -Os %s %{check}
//
// The stock compiler calls the library for all of them.
// DEFINE: %{stock} = clang-19 -O2 -w -isystem %build/lib/xise/riscv/include -c %s -o %t.o
// RUN: %{stock} --target=riscv32-unknown-elf -march=rv32imc
// RUN: xise-clang -march=rv32imc %t.o %{check}
// RUN: %{stock} --target=riscv64-unknown-elf -march=rv64im
// RUN: xise-clang -march=rv64im %t.o %{check}
//
// So does GCC, for the operations that it has.
// RUN: gcc -O1 -w %s -latomic -o %t.host && %t.host >%t.expected
// RUN: riscv64-unknown-elf-gcc -march=rv32imc -mabi=ilp32 -O1 -isystem %build/lib/xise/riscv/include -c %s -o %t.o
// RUN: xise-clang -march=rv32imc %t.o %{check}

#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>

enum { ROUNDS = 20, ORDER = __ATOMIC_SEQ_CST };

static uint32_t digest, seed = 1;

static void note(const void *value, size_t size) {
  for (size_t i = 0; i < size; i++)
    digest = digest * 31 + ((const uint8_t *)value)[i];
}

static void draw(void *value, size_t size) {
  for (size_t i = 0; i < size; i++) {
    seed = seed * 1664525 + 1013904223;
    ((uint8_t *)value)[i] = seed >> 24;
  }
}

#define NOTE(expression)                                                       \
  do {                                                                         \
    __typeof__(expression) result = (expression);                              \
    note(&result, sizeof result);                                              \
  } while (0)

// Works on the middle one of three objects, to show that the others stay. An
// exchange that compares fails once, and then succeeds.
#define TEST(name, type, alignment, UPDATES)                                   \
  static void name(void) {                                                     \
    typedef type value;                                                        \
    static _Alignas(alignment) value row[3];                                   \
    value *object = &row[1], x, y;                                             \
    for (int round = 0; round < ROUNDS; round++) {                             \
      draw(row, sizeof row), draw(&x, sizeof x), draw(&y, sizeof y);           \
      NOTE(__atomic_compare_exchange(object, &x, &y, 0, ORDER, ORDER));        \
      NOTE(__atomic_compare_exchange(object, &x, &y, 0, ORDER, ORDER));        \
      __atomic_exchange(object, &x, &x, ORDER);                                \
      __atomic_load(object, &y, ORDER);                                        \
      note(&x, sizeof x), note(&y, sizeof y);                                  \
      __atomic_store(object, &x, ORDER);                                       \
      UPDATES;                                                                 \
      note(row, sizeof row);                                                   \
    }                                                                          \
    printf("%s %08lx\n", #name, (unsigned long)digest);                        \
  }

// The sum leaves other bits above a narrow operand.
#define UPDATE(operation)                                                      \
  draw(&x, sizeof x);                                                          \
  NOTE(__atomic_fetch_##operation(object, (value)(x + y), ORDER));             \
  NOTE(__atomic_##operation##_fetch(object, y, ORDER) > x)
#define INTEGER                                                                \
  UPDATE(add);                                                                 \
  UPDATE(sub);                                                                 \
  UPDATE(and);                                                                 \
  UPDATE(xor);                                                                 \
  UPDATE(or);                                                                  \
  UPDATE(nand);                                                                \
  EXTREMES
#ifdef __clang__
#define EXTREMES                                                               \
  UPDATE(min);                                                                 \
  UPDATE(max)
#define FLOATING                                                               \
  *object = (value)round;                                                      \
  NOTE(__atomic_fetch_add(object, 1.5, ORDER))
#else
#define EXTREMES
#define FLOATING
#endif

#define BYTES(size)                                                            \
  struct {                                                                     \
    char bytes[size];                                                          \
  }

// NOLINTBEGIN(bugprone-macro-parentheses)
TEST(i8, int8_t, 1, INTEGER)
TEST(u8, uint8_t, 1, INTEGER)
TEST(i16, int16_t, 2, INTEGER)
TEST(u16, uint16_t, 2, INTEGER)
TEST(i32, int32_t, 4, INTEGER)
TEST(u32, uint32_t, 4, INTEGER)
TEST(i64, int64_t, 8, INTEGER)
TEST(u64, uint64_t, 8, INTEGER)
TEST(f32, float, 4, FLOATING)
TEST(f64, double, 8, FLOATING)
TEST(three, BYTES(3), 1, )
TEST(unaligned_word, BYTES(4), 1, )
TEST(forty, BYTES(40), 4, )
// NOLINTEND(bugprone-macro-parentheses)
typedef struct {
  _Alignas(16) char bytes[16];
} aligned_block;
TEST(sixteen, aligned_block, 16, )

int main(void) {
  i8(), u8(), i16(), u16(), i32(), u32(), i64(), u64(), f32(), f64();
  three(), unaligned_word(), forty(), sixteen();

  static atomic_flag flag = ATOMIC_FLAG_INIT;
  static _Atomic(BYTES(40)) large;
  static atomic_int word;
  int first = atomic_flag_test_and_set(&flag);
  int second = atomic_flag_test_and_set(&flag);
  atomic_flag_clear(&flag);
  printf("%d %d %d\n", first, second, atomic_flag_test_and_set(&flag));
  printf("%d %d\n", atomic_is_lock_free(&word), atomic_is_lock_free(&large));
}
