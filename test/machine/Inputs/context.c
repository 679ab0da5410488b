// Prints the state that each hook of context-hooks-*.S leaves.

#include "state.h"
#include <string.h>
#include <xise/context.h>

extern const uint32_t first[];
void only_save(void *), save_and_restore(void *), init_and_restore(void *);

int main(void) {
  // The guard also leaves the context aligned to a word only.
  _Alignas(16) struct {
    uint32_t before;
    xise_context context;
    uint32_t after;
  } guarded;
  memset(&guarded, 0xaa, sizeof guarded);

  print_around("saved", first, only_save, &guarded.context);
  memset(&guarded.context, 0xaa, sizeof guarded.context);
  print_around("restored", first, save_and_restore, &guarded.context);
  print_around("new", first, init_and_restore, &guarded.context);
  return guarded.before != 0xaaaaaaaa || guarded.after != 0xaaaaaaaa;
}
