// Prints the least cost of any assignment of banks, by trying them all.
//
// The input is words: the number of objects, the bytes in X and in Y, then for
// each object its size, whether it may be copied, its cost outside the banks
// and its row of conflicts.

#include <limits.h>
#include <stdio.h>

enum { MOST = 14, OUTSIDE = 0, X = 1, Y = 2, BOTH = X | Y };

static struct {
  int count, room[2];
  struct {
    int size, may_copy, outside, conflicts[MOST];
  } objects[MOST];
} input;

static int banks[MOST];

// NOLINTNEXTLINE(misc-no-recursion)
static int least(int next, int room_x, int room_y, int cost) {
  if (room_x < 0 || room_y < 0)
    return INT_MAX;
  if (next == input.count)
    return cost;
  int best = INT_MAX, size = input.objects[next].size;
  for (int bank = OUTSIDE; bank < BOTH + input.objects[next].may_copy; bank++) {
    int more = bank == OUTSIDE ? input.objects[next].outside : bank == BOTH;
    for (int other = 0; other < next; other++)
      if ((bank == X || bank == Y) && banks[other] == bank)
        more += input.objects[next].conflicts[other];
    banks[next] = bank;
    int total = least(next + 1, room_x - (bank & X ? size : 0),
                      room_y - (bank & Y ? size : 0), cost + more);
    best = total < best ? total : best;
  }
  return best;
}

int main(void) {
  if (fread(&input, 1, sizeof input, stdin) == 0)
    return 1;
  printf("%d\n", least(0, input.room[0], input.room[1], 0));
  return 0;
}
