// A softmax uses one shared array for two reductions, with no barrier between them.
#include "program.cuh"

enum { THREADS = 128, ROWS = 4 };

static __device__ float block_sum(float *shared, float value) {
  shared[threadIdx.x] = value;
  __syncthreads();
  for (unsigned half = THREADS / 2; half > 0; half /= 2) {
    if (threadIdx.x < half) {
      shared[threadIdx.x] += shared[threadIdx.x + half];
    }
    __syncthreads();
  }
  return shared[0];
}

static __global__ void softmax(float *rows) {
  __shared__ float shared[THREADS];
  float *const mine = &rows[blockIdx.x * THREADS + threadIdx.x];
  const float raised = expf(*mine - block_sum(shared, *mine) / THREADS);
  if (MENDED) {
    __syncthreads();
  }
  *mine = raised / block_sum(shared, raised);
}

int main(void) {
  softmax<<<ROWS, THREADS>>>((float *)on_device(sizeof(float) * ROWS * THREADS));
  finish();
}
