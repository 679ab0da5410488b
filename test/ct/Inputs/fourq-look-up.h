// A lookup whose index is in memory, where it can be marked as secret.

#include <xise/fourq.h>

static inline void test_look_up(xise_fourq_point *r,
                                const xise_fourq_entry *table, uint32_t count,
                                const uint32_t *index) {
  xise_fourq_point_look_up(r, table, count, *index);
}
