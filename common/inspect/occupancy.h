// What a kernel's registers allow, on every card from sm_70 on. A test holds this
// arithmetic against NVIDIA's own calculator, cuda_occupancy.h.
#ifndef INSPECT_OCCUPANCY_H
#define INSPECT_OCCUPANCY_H

enum {
  WARP_THREADS = 32,
  MOST_BLOCK_THREADS = 1024,
  SM_REGISTERS = 65536,
  SM_QUARTERS = 4,   // each has its own registers, and a warp lives in one
  REGISTER_STEP = 8, // a thread's registers are rounded up to a multiple of this
};

typedef struct {
  int rounded_registers; // for a thread
  int warp_registers;
  int quarter_warps;
  int sm_warps;
  int largest_block; // in threads
} RegisterLimit;

RegisterLimit register_limit(int registers);

// `launch_bound` is what __launch_bounds__ allows, or 0.
int largest_block(int registers, int launch_bound);

// The most of an SM's warps, in percent, that the registers leave room for.
// NaN for an architecture, such as "sm_90", that it does not know.
double best_occupancy(int registers, const char *arch);

#endif
