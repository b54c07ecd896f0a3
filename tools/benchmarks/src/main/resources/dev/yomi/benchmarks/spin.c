/* The control of Lateness: reads a number of milliseconds, spins for that long, and answers. */
#include <stdio.h>
#include <time.h>

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

int main(void) {
  double millis;
  while (scanf("%lf", &millis) == 1) {
    double end = now() + millis;
    while (now() < end) {
    }
    puts("done");
    fflush(stdout);
  }
  return 0;
}
