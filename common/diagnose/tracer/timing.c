// Adds up CUPTI's records of how long each kernel ran.
#include "diagnose/tracer/tracer.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { BUFFER_BYTES = 1 << 18, COLLECT_EVERY_NS = 100000000 };

// Later toolkits only add members to its end.
typedef CUpti_ActivityKernel9 KernelRecord;

static atomic_bool is_timing;

static Shape *shape_for(Kernel *kernel, uint64_t blocks, uint64_t threads) {
  for (Shape *shape = kernel->shapes; shape < kernel->shapes + MAX_SHAPES; shape++) {
    if (shape->launches == 0 ||
        (shape->threads == threads && blocks <= 2 * shape->blocks && shape->blocks <= 2 * blocks)) {
      shape->threads = threads;
      shape->blocks = blocks > shape->blocks ? blocks : shape->blocks;
      return shape;
    }
  }
  return NULL;
}

static void add_record(Kernel *kernel, const KernelRecord *record) {
  static uint64_t last_start;
  static uint64_t last_end;
  const uint64_t ns = record->end - record->start;
  kernel->timed++;
  kernel->ns += ns;
  if (ns < SHORT_KERNEL_NS && record->graphId == 0) {
    kernel->short_launches++;
    kernel->short_ns += ns;
  }
  Shape *const shape =
      shape_for(kernel, (uint64_t)record->gridX * (uint64_t)record->gridY * (uint64_t)record->gridZ,
                (uint64_t)record->blockX * (uint64_t)record->blockY * (uint64_t)record->blockZ);
  if (shape != NULL) {
    shape->launches++;
    shape->overlapped += record->start < last_end && record->end > last_start;
    shape->ns += ns;
  }
  last_start = record->start;
  last_end = record->end;
}

static void give_buffer(uint8_t **buffer, size_t *size, size_t *max_records) {
  *buffer = malloc(BUFFER_BYTES);
  *size = *buffer != NULL ? BUFFER_BYTES : 0;
  *max_records = 0;
}

static void read_buffer(CUcontext context, uint32_t stream, uint8_t *buffer, size_t size,
                        size_t filled) {
  (void)context;
  (void)stream;
  (void)size;
  for (CUpti_Activity *any = NULL;
       nvidia.cuptiActivityGetNextRecord(buffer, filled, &any) == CUPTI_SUCCESS;) {
    const KernelRecord *const record = (const KernelRecord *)any;
    if (any->kind == CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL && record->name != NULL &&
        record->start > 0 && record->end > record->start) {
      Kernel *const kernel = kernel_named(lock_tally(), record->name);
      if (kernel != NULL) {
        add_record(kernel, record);
      }
      unlock_tally();
    }
  }
  free(buffer);
}

// Times that CUPTI will not hand over show as launches that have none.
void stop_timing(void) {
  if (atomic_exchange(&is_timing, false)) {
    (void)nvidia.cuptiActivityFlushAll(CUPTI_ACTIVITY_FLAG_FLUSH_FORCED);
    (void)nvidia.cuptiActivityDisable(CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL);
  }
}

void forget_timing(void) {
  is_timing = false;
}

CUptiResult start_timing(void) {
  CUptiResult result = nvidia.cuptiActivityRegisterCallbacks(give_buffer, read_buffer);
  if (result == CUPTI_SUCCESS) {
    result = nvidia.cuptiActivityEnable(CUPTI_ACTIVITY_KIND_CONCURRENT_KERNEL);
  }
  is_timing = result == CUPTI_SUCCESS && atexit(stop_timing) == 0;
  return result;
}

void collect_times(uint64_t now_ns) {
  static _Atomic uint64_t due_ns;
  if (is_timing && now_ns >= due_ns) {
    due_ns = now_ns + COLLECT_EVERY_NS;
    (void)nvidia.cuptiActivityFlushAll(0);
  }
}
