// A simulation whose hottest kernel has too few blocks to fill the card once.
#include "program.cuh"

enum { COUNT = 1 << 22 };

static __global__ void advance(float *cells) {
  for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < COUNT; i += gridDim.x * blockDim.x) {
    cells[i] = churn(cells[i], 500);
  }
}

int main(void) {
  int sms = 0;
  check(cudaDeviceGetAttribute(&sms, cudaDevAttrMultiProcessorCount, 0));
  float *const cells = (float *)on_device(COUNT * sizeof(float));
  for (int step = 0; step < 10; step++) {
    advance<<<MENDED ? 8 * sms : (sms + 3) / 4, 256>>>(cells);
  }
  finish();
}
