// The grid is rounded up to whole blocks, and the kernel has no count to test against.
#include "program.cuh"

enum { COUNT = 90 };

static __global__ void increment(int *values) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (!MENDED || i < COUNT) {
    values[i]++;
  }
}

int main(void) {
  increment<<<1, 256>>>((int *)on_device(COUNT * sizeof(int)));
  finish();
}
