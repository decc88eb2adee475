// The count of elements serves as the size of the only block.
#include "program.cuh"

enum { COUNT = 2000 };

static __global__ void square(float *values) {
  const int i = (int)(blockIdx.x * blockDim.x + threadIdx.x);
  if (i < COUNT) {
    values[i] *= values[i];
  }
}

int main(void) {
  const int threads = MENDED ? 256 : COUNT;
  square<<<(COUNT + threads - 1) / threads, threads>>>((float *)on_device(COUNT * sizeof(float)));
  check(cudaDeviceSynchronize());
}
