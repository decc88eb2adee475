// A fill that does nothing, since it was built for another card and nothing checks the launch.
#include "program.cuh"

static __global__ void fill(int *values) {
  values[blockIdx.x * blockDim.x + threadIdx.x] = 7;
}

int main(void) {
  fill<<<128, 256>>>((int *)on_device(32768 * sizeof(int)));
  check(cudaDeviceSynchronize());
}
