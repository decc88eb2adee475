// What the programs in this folder share. Each is built twice: with its mistake, and with MENDED=1.
#ifndef DIAGNOSE_PROGRAMS_PROGRAM_CUH
#define DIAGNOSE_PROGRAMS_PROGRAM_CUH

#include <cuda_runtime.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef MENDED
#define MENDED 0
#endif

static inline void check(cudaError_t status) {
  if (status != cudaSuccess) {
    fprintf(stderr, "CUDA error: %s\n", cudaGetErrorString(status));
    exit(1);
  }
}

static inline void finish(void) {
  check(cudaGetLastError());
  check(cudaDeviceSynchronize());
}

static inline void *on_device(size_t bytes) {
  void *memory = NULL;
  check(cudaMalloc(&memory, bytes));
  check(cudaMemset(memory, 0, bytes));
  return memory;
}

static inline void *on_host(size_t bytes) {
  void *const memory = calloc(bytes, 1);
  check(memory != NULL ? cudaSuccess : cudaErrorMemoryAllocation);
  return memory;
}

// Arithmetic that takes time in proportion to `rounds`.
static inline __device__ float churn(float value, int rounds) {
  for (int round = 0; round < rounds; round++) {
    value = fmaf(value, 0.999F, 0.5F);
  }
  return value;
}

#endif
