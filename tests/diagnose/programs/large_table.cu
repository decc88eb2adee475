// A gather holds the offset of a large table's row in an int.
#include "program.cuh"

enum { ROWS = 262144, WIDTH = 8960 };

static __global__ void gather(const char *table, char *out, int row) {
  const int column = (int)(blockIdx.x * blockDim.x + threadIdx.x);
  const int offset = row * WIDTH + column;
  out[column] = table[MENDED ? (long)row * WIDTH + column : offset];
}

int main(void) {
  char *const out = (char *)on_device(WIDTH);
  gather<<<WIDTH / 256, 256>>>((char *)on_device((size_t)ROWS * WIDTH), out, 255999);
  finish();
}
