// A release build that was given -G.
#include "program.cuh"

enum { COUNT = 1 << 22 };

static __global__ void relax(float *values) {
  const int i = (int)(blockIdx.x * blockDim.x + threadIdx.x);
  values[i] = churn(values[i], 4000);
}

int main(void) {
  relax<<<COUNT / 256, 256>>>((float *)on_device(COUNT * sizeof(float)));
  finish();
}
