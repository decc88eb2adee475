// Several threads each feed a stream of their own from pageable buffers.
#include "program.cuh"

#include <pthread.h>

enum { THREADS = 4, EVENTS = 50, COUNT = 1 << 20 };

static __global__ void reconstruct(float *hits) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  hits[i] = churn(hits[i], 100);
}

static void *feed(void *unused) {
  const size_t bytes = COUNT * sizeof(float);
  char *host = NULL;
  if (MENDED) {
    check(cudaMallocHost(&host, 2 * bytes));
  } else {
    host = (char *)on_host(2 * bytes);
  }
  float *const hits = (float *)on_device(bytes);
  cudaStream_t stream = NULL;
  check(cudaStreamCreate(&stream));
  for (int event = 0; event < EVENTS; event++) {
    check(cudaMemcpyAsync(hits, host, bytes, cudaMemcpyHostToDevice, stream));
    reconstruct<<<COUNT / 256, 256, 0, stream>>>(hits);
    check(cudaMemcpyAsync(host + bytes, hits, bytes, cudaMemcpyDeviceToHost, stream));
    check(cudaStreamSynchronize(stream));
  }
  return unused;
}

int main(void) {
  pthread_t threads[THREADS];
  int failures = 0;
  for (int i = 0; i < THREADS && failures == 0; i++) {
    failures += pthread_create(&threads[i], NULL, feed, NULL) != 0;
  }
  for (int i = 0; i < THREADS && failures == 0; i++) {
    failures += pthread_join(threads[i], NULL) != 0;
  }
  return failures;
}
