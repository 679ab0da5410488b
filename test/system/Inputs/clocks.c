// Prints the time and some entropy in each way that there is.

#include <sys/time.h>
#include <sys/times.h>
#include <time.h>
#include <unistd.h>
#include <xise/sim.h>

#include "show.h"

static void spin(void) {
  for (volatile int i = 0; i < 200000; i++)
    ;
}

int main(void) {
  // Each of these five reads the cycles a little later.
  struct timespec monotonic;
  struct tms spent;
  spin();
  uint64_t before = xise_cycles();
  clock_t ticks = clock();
  (void)times(&spent);
  int error = clock_gettime(CLOCK_MONOTONIC, &monotonic);
  uint64_t after = xise_cycles();
  printf("%llu %lu %lu %lld %llu\n", (unsigned long long)before, ticks,
         spent.tms_utime,
         monotonic.tv_sec * 1000000LL + monotonic.tv_nsec / 1000,
         (unsigned long long)after);

  // Their cycles may not depend on the values.
  static unsigned char bytes[258];
  struct timeval rough;
  struct timespec first, last;
  before = xise_cycles();
  time_t now = time(NULL);
  error |= clock_gettime(CLOCK_REALTIME, &first) | gettimeofday(&rough, NULL) |
           (timespec_get(&last, TIME_UTC) - TIME_UTC) | getentropy(bytes, 256);
  printf("%llu\n", (unsigned long long)(xise_cycles() - before));
  printf("%lld %lld %lld %lld\n", now * 1000000LL,
         first.tv_sec * 1000000LL + first.tv_nsec / 1000,
         rough.tv_sec * 1000000LL + rough.tv_usec,
         last.tv_sec * 1000000LL + last.tv_nsec / 1000);
  for (size_t i = 0; i < sizeof bytes; i++)
    printf("%02x", bytes[i]);

  // From here on, the output is the same as glibc's.
  printf("\n");
  SHOW(CLOCKS_PER_SEC);
  SHOW(getentropy(bytes, 0));
  FAILS(getentropy(bytes, 257));
  FAILS(clock_gettime(999, &first));
  SHOW(timespec_get(&first, 0));
  static const time_t moments[] = {0, 951782400, 4102444800};
  for (size_t i = 0; i < sizeof moments / sizeof *moments; i++) {
    char text[64];
    SHOW(strftime(text, sizeof text, "%a %F %T %j", gmtime(&moments[i])));
    puts(text);
    SHOW(mktime(localtime(&moments[i])));
  }
  return error;
}
