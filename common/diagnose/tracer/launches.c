// Counts launches, and finds out what a first or a refused one asked for.
#include "diagnose/tracer/tracer.h"

#include <stdio.h>
#include <string.h>

enum { MOST_ARGUMENTS = 64 };

static _Thread_local cuLaunchKernel_params seen;
static _Thread_local const char *seen_symbol;

void forget_driver_launch(void) {
  seen.f = NULL;
  seen_symbol = NULL;
}

void see_driver_launch(const CUpti_CallbackData *data) {
  seen_symbol = data->symbolName;
  if (strstr(data->functionName, "KernelEx") != NULL) {
    const cuLaunchKernelEx_params *const ex = data->functionParams;
    const CUlaunchConfig config = ex->config != NULL ? *ex->config : (CUlaunchConfig){0};
    seen = (cuLaunchKernel_params){ex->f,
                                   config.gridDimX,
                                   config.gridDimY,
                                   config.gridDimZ,
                                   config.blockDimX,
                                   config.blockDimY,
                                   config.blockDimZ,
                                   config.sharedMemBytes,
                                   config.hStream,
                                   ex->kernelParams,
                                   NULL};
  } else if (strstr(data->functionName, "MultiDevice") == NULL) {
    // A cooperative launch has the same members, but for the last.
    memcpy(&seen, data->functionParams, sizeof(cuLaunchCooperativeKernel_params));
  }
}

// The driver takes a CUkernel in place of a CUfunction, but not in its queries.
static CUfunction seen_function(void) {
  int unused = 0;
  CUfunction function = seen.f;
  const bool is_known =
      function != NULL &&
      (nvidia.cuFuncGetAttribute(&unused, CU_FUNC_ATTRIBUTE_NUM_REGS, function) == CUDA_SUCCESS ||
       nvidia.cuKernelGetFunction(&function, (CUkernel)seen.f) == CUDA_SUCCESS);
  return is_known ? function : NULL;
}

static void find_host_pointer(FirstLaunch *first) {
  CUfunction function = seen_function();
  size_t offset = 0;
  size_t size = 0;
  if (function == NULL || seen.kernelParams == NULL || nvidia.cuFuncGetParamInfo == NULL) {
    return;
  }
  for (size_t i = 0;
       i < MOST_ARGUMENTS && nvidia.cuFuncGetParamInfo(function, i, &offset, &size) == CUDA_SUCCESS;
       i++) {
    // A struct is left alone: its padding may hold any stale address.
    const void *address = NULL;
    if (size == sizeof address) {
      memcpy((void *)&address, seen.kernelParams[i], size);
    }
    if (address != NULL && is_pageable(address)) {
      first->host_argument = (int)i + 1;
      first->host_address = (uintptr_t)address;
      return;
    }
  }
}

static size_t limit(CUlimit which) {
  size_t value = 0;
  return nvidia.cuCtxGetLimit(&value, which) == CUDA_SUCCESS ? value : 0;
}

// After a fault the driver answers nothing, so it is asked now.
static void look_at_first_launch(Kernel *kernel) {
  FirstLaunch first = {.heap_bytes = limit(CU_LIMIT_MALLOC_HEAP_SIZE),
                       .stack_bytes = limit(CU_LIMIT_STACK_SIZE)};
  find_host_pointer(&first);
  note_card();
  (void)lock_tally();
  kernel->first = first;
  unlock_tally();
}

// The runtime has no name for a kernel whose launch is the process's first call.
const char *symbol_of(const Call *call) {
  const char *const symbol = call->data->symbolName != NULL ? call->data->symbolName : seen_symbol;
  return call->kind == LAUNCH && symbol != NULL ? symbol : "";
}

void count_launch(const Call *call) {
  Tally *const tally = lock_tally();
  Kernel *const kernel = kernel_named(tally, symbol_of(call));
  const bool is_first = kernel != NULL && kernel->launches++ == 0;
  tally->launches++;
  tally->launch_ns += is_first ? 0 : call->ns; // a first launch loads its code too
  if (kernel != NULL && !tally->faulted) {
    kernel->last_launch = tally->launches;
  }
  unlock_tally();
  if (is_first) {
    look_at_first_launch(kernel);
  }
}

static void set_shape(Refusal *refusal, dim3 grid, dim3 block, size_t shared_bytes) {
  memcpy(refusal->grid, &grid, sizeof refusal->grid);
  memcpy(refusal->block, &block, sizeof refusal->block);
  refusal->shared_bytes = shared_bytes;
}

static int attribute(CUfunction_attribute which) {
  CUfunction function = seen_function();
  int value = 0;
  return function != NULL && nvidia.cuFuncGetAttribute(&value, which, function) == CUDA_SUCCESS
             ? value
             : 0;
}

void describe_refusal(const Call *call, Refusal *refusal) {
  const char *const name = call->data->functionName;
  snprintf(refusal->symbol, sizeof refusal->symbol, "%s", symbol_of(call));
  if (seen.f != NULL) {
    set_shape(refusal, (dim3){seen.gridDimX, seen.gridDimY, seen.gridDimZ},
              (dim3){seen.blockDimX, seen.blockDimY, seen.blockDimZ}, seen.sharedMemBytes);
    refusal->registers = attribute(CU_FUNC_ATTRIBUTE_NUM_REGS);
    refusal->largest_block = attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
    refusal->shared_limit = attribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
  } else if (strstr(name, "cudaLaunchKernelEx") == name) {
    const cudaLaunchKernelExC_v11060_params *const ex = call->data->functionParams;
    const cudaLaunchConfig_t config = ex->config != NULL ? *ex->config : (cudaLaunchConfig_t){0};
    set_shape(refusal, config.gridDim, config.blockDim, config.dynamicSmemBytes);
    locate(ex->func, refusal);
  } else if (strstr(name, "cudaLaunch") == name && strstr(name, "MultiDevice") == NULL) {
    const cudaLaunchKernel_v7000_params *const plain = call->data->functionParams;
    set_shape(refusal, plain->gridDim, plain->blockDim, plain->sharedMem);
    locate(plain->func, refusal);
  }
}
