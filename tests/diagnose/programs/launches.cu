// For make bench. Usage: launches COUNT MICROSECONDS [wait]
// Prints the seconds that its launches took, and the most kilobytes of memory that it held.
#include "program.cuh"

#include <sys/resource.h>
#include <time.h>

static __global__ void mark(int *value) {
  *value = 1;
}

static __global__ void last_for(long long cycles) {
  for (const long long start = clock64(); clock64() - start < cycles;) {
  }
}

static double seconds(void) {
  struct timespec now = {};
  check(clock_gettime(CLOCK_MONOTONIC, &now) == 0 ? cudaSuccess : cudaErrorOperatingSystem);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
  if (argc < 3) {
    return 2;
  }
  int kilohertz = 0;
  check(cudaDeviceGetAttribute(&kilohertz, cudaDevAttrClockRate, 0));
  const long count = strtol(argv[1], NULL, 10);
  const long long cycles = strtoll(argv[2], NULL, 10) * kilohertz / 1000;
  int *const value = (int *)on_device(sizeof *value);
  const double start = seconds();
  for (long i = 0; i < count; i++) {
    if (cycles > 0) {
      last_for<<<1, 32>>>(cycles);
    } else {
      mark<<<1, 1>>>(value);
    }
    check(argc > 3 ? cudaDeviceSynchronize() : cudaSuccess);
  }
  finish();
  struct rusage usage = {};
  return getrusage(RUSAGE_SELF, &usage) != 0 ||
         printf("%f %ld\n", seconds() - start, usage.ru_maxrss) < 0;
}
