// One kernel for each thing that the compiled code tells, and one that only looks as if it spilled.
#include "program.cuh"

enum { SUMS = 80 };

template <int BOUND> __global__ void __launch_bounds__(BOUND) crowded(float *values, int rows) {
  float sums[SUMS] = {};
  for (int row = 0; row < rows; row++) {
#pragma unroll
    for (int k = 0; k < SUMS; k++) {
      sums[k] = fmaf(sums[k], values[row], (float)k);
    }
  }
#pragma unroll
  for (int k = 0; k < SUMS; k++) {
    values[k] = sums[k];
  }
}

template __global__ void crowded<1024>(float *values, int rows);

__global__ void allocate(void **out) {
  *out = malloc(64);
}

__global__ void forget(const float *in) {
  (void)churn(in[threadIdx.x], 100);
}

__global__ void divide(unsigned long *values, unsigned long divisor, int rounds) {
  unsigned long value = *values;
  for (int round = 0; round < rounds; round++) {
    value = (value * 77 + 1) % divisor;
  }
  *values = value;
}

__global__ void sine(double *values) {
  values[threadIdx.x] = sin(values[threadIdx.x]);
}

int main(void) {
  return 0;
}
