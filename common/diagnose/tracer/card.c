// Asks the driver about the card, and about memory.
#define _GNU_SOURCE // NOLINT: for process_vm_readv
#include "diagnose/tracer/tracer.h"

#include <string.h>
#include <sys/uio.h>
#include <unistd.h>

static int attribute(CUdevice_attribute which, CUdevice device) {
  int value = 0;
  return nvidia.cuDeviceGetAttribute(&value, which, device) == CUDA_SUCCESS ? value : 0;
}

void note_card(void) {
  CUdevice device = 0;
  char name[NAME_BYTES] = "";
  if (nvidia.cuCtxGetDevice(&device) != CUDA_SUCCESS ||
      nvidia.cuDeviceGetName(name, sizeof name, device) != CUDA_SUCCESS) {
    return;
  }
  const int capability = 10 * attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device) +
                         attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
  const int sms = attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT, device);
  const bool reads_pageable = attribute(CU_DEVICE_ATTRIBUTE_PAGEABLE_MEMORY_ACCESS, device) != 0;
  Tally *const tally = lock_tally();
  if (tally->sms == 0 || sms < tally->sms) { // of several cards, the easiest to fill
    memcpy(tally->card, name, sizeof name);
    tally->capability = capability;
    tally->sms = sms;
    tally->reads_pageable = reads_pageable;
  }
  unlock_tally();
}

bool is_pageable(const void *address) {
  unsigned type = 0;
  if (nvidia.cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, (CUdeviceptr)address) ==
          CUDA_SUCCESS &&
      type != 0) {
    return false;
  }
  // The system reads a byte for us, and refuses where reading it ourselves would crash.
  char byte = 0;
  const struct iovec to = {&byte, 1};
  const struct iovec from = {(void *)address, 1};
  return process_vm_readv(getpid(), &to, 1, &from, 1, 0) == 1;
}
