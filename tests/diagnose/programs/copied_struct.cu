// A struct that was copied whole keeps a host's address, which is later given to cudaFree.
#include "program.cuh"

typedef struct {
  float *values;
  float *weights;
} Field;

static __global__ void clear(Field field) {
  field.values[threadIdx.x] = 0;
}

int main(void) {
  const Field field = {(float *)on_host(1024), (float *)on_host(1024)};
  Field copy = field;
  copy.values = (float *)on_device(1024);
  if (MENDED) {
    copy.weights = (float *)on_device(1024);
  }
  clear<<<1, 256>>>(copy);
  finish();
  cudaFree(copy.values);
  cudaFree(copy.weights);
  free(field.values);
  free(field.weights);
}
