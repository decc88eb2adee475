// A recursion needs more than a thread's default stack.
#include "program.cuh"

// NOLINTNEXTLINE(misc-no-recursion): it is the point
static __device__ __noinline__ float descend(const float *values, int depth) {
  return depth == 0 ? values[0] : sinf(descend(values, depth - 1)) * values[depth];
}

static __global__ void walk(float *values, int depth) {
  values[threadIdx.x] = descend(values, depth);
}

int main(void) {
  if (MENDED) {
    check(cudaDeviceSetLimit(cudaLimitStackSize, 16384));
  }
  walk<<<1, 32>>>((float *)on_device(4096), 150);
  finish();
}
