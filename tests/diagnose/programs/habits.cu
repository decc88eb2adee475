// One habit for each argument: those that no lab or report shows, and some that only look bad.
#include "program.cuh"

#include <string.h>

enum { COUNT = 1 << 22, BYTES = COUNT * sizeof(float) };

static __global__ void work(float *values, int rounds) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  values[i] = churn(values[i], rounds);
}

static __global__ void take_tickets(float *values, unsigned *next) {
  values[atomicAdd(next, 1)] = 1;
}

static void allocate_each_time(float * /*unused*/) {
  for (int i = 0; i < 100; i++) {
    float *const scratch = (float *)on_device(BYTES);
    work<<<COUNT / 256, 256>>>(scratch, 10);
    check(cudaFree(scratch));
  }
}

static void short_launches(float *values) {
  for (int i = 0; i < 50000; i++) {
    work<<<1, 256>>>(values, 1);
  }
}

static void narrow_blocks(float *values) {
  work<<<COUNT / 8, 8>>>(values, 4000);
}

static void too_much_shared(float *values) {
  work<<<4, 256, 65536>>>(values, 1);
}

static void tall_grid(float *values) {
  work<<<dim3(1, 70000), 32>>>(values, 1);
}

static void no_blocks(float *values) {
  work<<<0, 32>>>(values, 1);
}

static void failed_allocation(float *values) {
  cudaMalloc(&values, 1UL << 40U);
  work<<<4, 256>>>(NULL, 1);
  for (int i = 0; i < 5; i++) {
    cudaDeviceSynchronize();
  }
}

static void time_too_soon(float *values) {
  cudaEvent_t start = NULL;
  cudaEvent_t stop = NULL;
  float milliseconds = 0;
  check(cudaEventCreate(&start));
  check(cudaEventCreate(&stop));
  check(cudaEventRecord(start));
  work<<<COUNT / 256, 256>>>(values, 20000);
  check(cudaEventRecord(stop));
  cudaEventElapsedTime(&milliseconds, start, stop);
}

// The rest are healthy.

static void try_block_sizes(float *values) {
  for (int threads = 2048; threads > 0; threads /= 2) {
    work<<<4, threads>>>(values, 1);
    if (cudaGetLastError() == cudaSuccess) {
      return;
    }
  }
}

static void try_allocations(float *values) {
  for (size_t bytes = 1UL << 40U; cudaMalloc(&values, bytes) != cudaSuccess && bytes > 0;) {
    bytes >>= 16U;
  }
}

static void work_queue(float *values) {
  take_tickets<<<64, 256>>>(values, (unsigned *)on_device(4));
}

static void poll_and_read_back(float *values) {
  for (int i = 0; i < 200; i++) {
    work<<<COUNT / 256, 256>>>(values, 200);
    cudaStreamQuery(0);
    float residual = 0;
    check(cudaMemcpy(&residual, values, sizeof residual, cudaMemcpyDeviceToHost));
  }
}

static void graph_of_short_launches(float *values) {
  cudaStream_t stream = NULL;
  cudaGraph_t graph = NULL;
  cudaGraphExec_t ready = NULL;
  check(cudaStreamCreate(&stream));
  check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  for (int i = 0; i < 100; i++) {
    work<<<1, 256, 0, stream>>>(values, 1);
  }
  check(cudaStreamEndCapture(stream, &graph));
  check(cudaGraphInstantiate(&ready, graph, 0));
  for (int i = 0; i < 500; i++) {
    check(cudaGraphLaunch(ready, stream));
  }
}

static void small_kernels_side_by_side(float *values) {
  for (size_t i = 0; i < 8; i++) {
    cudaStream_t stream = NULL;
    check(cudaStreamCreate(&stream));
    work<<<1, 256, 0, stream>>>(values + 256 * i, 1000000);
  }
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*run)(float *values);
  } habits[] = {{"allocate-each-time", allocate_each_time},
                {"short-launches", short_launches},
                {"narrow-blocks", narrow_blocks},
                {"too-much-shared", too_much_shared},
                {"tall-grid", tall_grid},
                {"no-blocks", no_blocks},
                {"failed-allocation", failed_allocation},
                {"time-too-soon", time_too_soon},
                {"try-block-sizes", try_block_sizes},
                {"try-allocations", try_allocations},
                {"work-queue", work_queue},
                {"poll", poll_and_read_back},
                {"graph", graph_of_short_launches},
                {"side-by-side", small_kernels_side_by_side}};
  for (size_t i = 0; argc == 2 && i < sizeof habits / sizeof habits[0]; i++) {
    if (strcmp(argv[1], habits[i].name) == 0) {
      habits[i].run((float *)on_device(BYTES));
      cudaDeviceSynchronize();
      return 0;
    }
  }
  return 2;
}
