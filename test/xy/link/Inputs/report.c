// Prints where each object of object.inc lies, and fails if one is misaligned
// or has the wrong content: at first, or after overwriting the banks and
// filling them again.

#include <stdint.h>
#include <stdio.h>
#include <string.h>
#include <xise/xy.h>

struct object {
  const char *name;
  uint8_t *start;
  uint32_t size, alignment, value;
};

extern const struct object __start_objects[], __stop_objects[];

static const char *place(const struct object *object) {
  uintptr_t address = (uintptr_t)object->start;
  return address >= 0xE0000000 ? "Y" : address >= 0xC0000000 ? "X" : "ordinary";
}

static int count_faults(void) {
  int faults = 0;
  for (const struct object *o = __start_objects; o != __stop_objects; o++) {
    faults += (uintptr_t)o->start % o->alignment != 0;
    for (uint32_t i = 0; i < o->size; i++)
      faults += o->start[i] != o->value;
  }
  return faults;
}

int main(void) {
  int faults = count_faults();
  for (const struct object *o = __start_objects; o != __stop_objects; o++) {
    printf("%s%s:%s", o == __start_objects ? "" : " ", o->name, place(o));
    if (strcmp(place(o), "ordinary") != 0)
      memset(o->start, 0xFF, o->size);
  }
  printf("\n");
  xise_xy_init();
  return faults + count_faults() != 0;
}
