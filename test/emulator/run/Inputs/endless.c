// Never ends, and writes four bytes once it runs.

#include <unistd.h>

int main(void) {
  write(STDOUT_FILENO, "runs", 4);
  for (;;)
    ;
}
