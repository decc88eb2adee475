#include "inspect/occupancy.h"

#include "support/text.h"

#include <math.h>

RegisterLimit register_limit(int registers) {
  RegisterLimit limit;
  const int steps = registers > 0 ? (registers + REGISTER_STEP - 1) / REGISTER_STEP : 1;
  limit.rounded_registers = steps * REGISTER_STEP;
  limit.warp_registers = limit.rounded_registers * WARP_THREADS;
  limit.quarter_warps = SM_REGISTERS / SM_QUARTERS / limit.warp_registers;
  limit.sm_warps = limit.quarter_warps * SM_QUARTERS;
  const int threads = limit.sm_warps * WARP_THREADS;
  limit.largest_block = threads < MOST_BLOCK_THREADS ? threads : MOST_BLOCK_THREADS;
  return limit;
}

int largest_block(int registers, int launch_bound) {
  const int largest = register_limit(registers).largest_block;
  return launch_bound > 0 && launch_bound < largest ? launch_bound : largest;
}

double best_occupancy(int registers, const char *arch) {
  static const struct {
    const char *arch;
    int most_warps;
  } cards[] = {{"sm_70", 64}, {"sm_75", 32}, {"sm_80", 64},  {"sm_86", 48},  {"sm_87", 48},
               {"sm_89", 48}, {"sm_90", 64}, {"sm_100", 64}, {"sm_120", 48}, {"sm_121", 48}};
  for (size_t i = 0; i < COUNT_OF(cards); i++) {
    if (starts_with(arch, cards[i].arch)) {
      return fmin(100, 100.0 * register_limit(registers).sm_warps / cards[i].most_warps);
    }
  }
  return NAN;
}
