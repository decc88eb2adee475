// A reduction whose default block needs more registers than an SM has.
#include "program.cuh"

enum { SUMS = 144, ROWS = 8, COUNT = 1 << 17 };

static __global__ void reduce(const float *in, float *out, int rows) {
  const int i = (int)(blockIdx.x * blockDim.x + threadIdx.x);
  float sums[SUMS] = {};
  for (int row = 0; row < rows; row++) {
    const float value = in[row * COUNT + i];
#pragma unroll
    for (int k = 0; k < SUMS; k++) {
      sums[k] = fmaf(sums[k], value, (float)k);
    }
  }
  float total = 0;
#pragma unroll
  for (int k = 0; k < SUMS; k++) {
    total += sums[k];
  }
  out[i] = total;
}

int main(void) {
  const int threads = MENDED ? 256 : 512;
  reduce<<<COUNT / threads, threads>>>((float *)on_device(sizeof(float) * ROWS * COUNT),
                                       (float *)on_device(sizeof(float) * COUNT), ROWS);
  finish();
}
