// The fixes that more than one rule gives.
#ifndef DIAGNOSE_RULES_FIXES_H
#define DIAGNOSE_RULES_FIXES_H

#define FIX_REGISTERS "Launch smaller blocks: cudaFuncGetAttributes tells the largest that will do."
#define FIX_SPILLS                                                                                 \
  "Loosen or drop -maxrregcount and __launch_bounds__, or keep fewer values alive at once."
#define FIX_MALLOC                                                                                 \
  "Use fixed-size arrays or one cudaMalloc; else check for NULL, and raise "                       \
  "cudaLimitMallocHeapSize."
#define FIX_EMPTIED "Store its result where the host could read it, or its time means nothing."
#define FIX_DIVISION                                                                               \
  "Divide 32-bit numbers, or by a constant, or multiply by a reciprocal that is worked out once."
#define FIX_DEBUG "Build with -lineinfo in place of -G."
#define FIX_HOST_POINTER                                                                           \
  "Copy the data to memory from cudaMalloc, and pass that, also for pointers inside a struct."
#define FIX_MISALIGNED                                                                             \
  "Cast to a wide type, such as float4, only at an address that is a multiple of its size."
#define FIX_WRAPPED "Work out the index in size_t, and cast before the multiplication."
#define FIX_STACK                                                                                  \
  "Turn the recursion into a loop, or raise cudaLimitStackSize with cudaDeviceSetLimit."

#endif
