// A product is given the host's vector in place of its copy on the card.
#include "program.cuh"

enum { SIZE = 512 };

static __global__ void multiply(const float *matrix, const float *vector, float *product) {
  const unsigned row = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = 0;
  for (int column = 0; column < SIZE; column++) {
    sum += matrix[column * SIZE + row] * vector[column];
  }
  product[row] = sum;
}

int main(void) {
  const size_t bytes = SIZE * sizeof(float);
  float *const vector = (float *)on_host(bytes);
  float *const copy = (float *)on_device(bytes);
  check(cudaMemcpy(copy, vector, bytes, cudaMemcpyHostToDevice));
  multiply<<<SIZE / 128, 128>>>((float *)on_device(SIZE * bytes), MENDED ? copy : vector,
                                (float *)on_device(bytes));
  finish();
  free(vector);
}
