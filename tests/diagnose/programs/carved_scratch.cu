// A part of a scratch buffer that starts at any float is written as float4.
#include "program.cuh"

static __global__ void store_wide(float4 *out) {
  out[blockIdx.x * blockDim.x + threadIdx.x] = make_float4(1, 2, 3, 4);
}

int main(void) {
  const int first_part = 2 * 3 * 7 * 7;
  float *const scratch = (float *)on_device(1 << 20);
  store_wide<<<8, 128>>>((float4 *)(scratch + (MENDED ? (first_part + 3) / 4 * 4 : first_part)));
  finish();
}
