// Follows each thread's copies and allocations, for the habits that waste time.
#include "diagnose/tracer/tracer.h"

#include <string.h>

enum { REMEMBERED = 16, LEAST_ROUND_TRIP_BYTES = 1024, LEAST_PAGEABLE_BYTES = 65536 };

// A block of host memory that came from the card, or one of device memory that was allocated.
typedef struct {
  const void *address;
  size_t bytes;
  uint64_t ns;
  uint64_t launches; // of this thread, at that time
  bool is_freed;
} Block;

typedef struct {
  Block blocks[REMEMBERED];
  size_t next;
} Recent;

static _Thread_local uint64_t launches;
static _Thread_local Recent downloads;
static _Thread_local Recent allocations;
static _Thread_local Habit pageable; // copies that nothing has waited for yet

static void remember(Recent *recent, Block block) {
  recent->blocks[recent->next++ % REMEMBERED] = block;
}

static void add_to(Habit *habit, Habit more) {
  habit->count += more.count;
  habit->bytes += more.bytes;
  habit->ns += more.ns;
}

static bool is_named(const Call *call, const char *name) {
  const char *const given = call->data->functionName;
  return strncmp(given, name, strlen(name)) == 0 &&
         (given[strlen(name)] == '\0' || given[strlen(name)] == '_');
}

// The two have the same first four members.
static const cudaMemcpy_v3020_params *plain_copy(const Call *call) {
  return is_named(call, "cudaMemcpy") || is_named(call, "cudaMemcpyAsync")
             ? call->data->functionParams
             : NULL;
}

// These have the same first two.
static const cudaMalloc_v3020_params *plain_allocation(const Call *call) {
  return is_named(call, "cudaMalloc") || is_named(call, "cudaMallocHost") ||
                 is_named(call, "cudaHostAlloc") || is_named(call, "cudaMallocManaged")
             ? call->data->functionParams
             : NULL;
}

size_t bytes_asked_for(const Call *call) {
  if (plain_copy(call) != NULL) {
    return plain_copy(call)->count;
  }
  return plain_allocation(call) != NULL ? plain_allocation(call)->size : 0;
}

static bool is_on_device(const void *address) {
  unsigned type = 0;
  return nvidia.cuPointerGetAttribute(&type, CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
                                      (CUdeviceptr)address) == CUDA_SUCCESS &&
         type == CU_MEMORYTYPE_DEVICE;
}

// A round trip: the very bytes that came down go up again, and a kernel has run since the last one.
static void follow_round_trip(const cudaMemcpy_v3020_params *copy, uint64_t ns) {
  static _Thread_local uint64_t launches_at_upload;
  const bool is_download =
      copy->kind == cudaMemcpyDeviceToHost ||
      (copy->kind == cudaMemcpyDefault && is_on_device(copy->src) && !is_on_device(copy->dst));
  if (is_download && launches > launches_at_upload) {
    remember(&downloads, (Block){.address = copy->dst, .bytes = copy->count, .ns = ns});
  }
  for (Block *down = downloads.blocks; down < downloads.blocks + REMEMBERED && !is_download;
       down++) {
    if (down->address == copy->src && down->bytes == copy->count) {
      add_to(&lock_tally()->round_trips, (Habit){1, copy->count, down->ns + ns});
      unlock_tally();
      *down = (Block){0};
      launches_at_upload = launches;
      return;
    }
  }
}

static void follow_pageable_copy(const cudaMemcpyAsync_v3020_params *copy, uint64_t ns) {
  static cudaStream_t last_stream;
  if (is_pageable(copy->src) || is_pageable(copy->dst)) {
    add_to(&pageable, (Habit){1, copy->count, ns});
    lock_tally()->pageable_stream_changes += copy->stream != last_stream;
    last_stream = copy->stream;
    unlock_tally();
  }
}

static void follow_copy(const Call *call) {
  const cudaMemcpy_v3020_params *const copy = plain_copy(call);
  if (copy == NULL || copy->kind == cudaMemcpyDeviceToDevice ||
      copy->kind == cudaMemcpyHostToHost) {
    return;
  }
  if (copy->count >= LEAST_ROUND_TRIP_BYTES) {
    follow_round_trip(copy, call->ns);
  }
  if (call->kind == ASYNC_COPY && copy->count >= LEAST_PAGEABLE_BYTES) {
    follow_pageable_copy(call->data->functionParams, call->ns);
  } else if (call->kind == COPY && copy->kind == cudaMemcpyDeviceToHost) {
    Tally *const tally = lock_tally(); // it has waited for the kernels before it
    tally->launches_waited_for = tally->faulted ? tally->launches_waited_for : tally->launches;
    unlock_tally();
  }
}

// A reallocation: a block was used by a launch and freed, and the same size is asked for again.
static void follow_allocation(const cudaMalloc_v3020_params *asked, uint64_t ns) {
  Tally *const tally = lock_tally();
  tally->largest_allocation =
      asked->size > tally->largest_allocation ? asked->size : tally->largest_allocation;
  for (Block *old = allocations.blocks; old < allocations.blocks + REMEMBERED; old++) {
    if (old->is_freed && old->bytes == asked->size) {
      add_to(&tally->reallocations, (Habit){1, asked->size, old->ns + ns});
      *old = (Block){0};
      break;
    }
  }
  unlock_tally();
  remember(&allocations,
           (Block){.address = *asked->devPtr, .bytes = asked->size, .launches = launches});
}

static void follow_free(const cudaFree_v3020_params *freed, uint64_t ns) {
  for (Block *old = allocations.blocks; old < allocations.blocks + REMEMBERED; old++) {
    if (old->address == freed->devPtr && old->address != NULL) {
      *old = (Block){.bytes = old->bytes, .ns = ns, .is_freed = launches > old->launches};
    }
  }
}

void count_habits(const Call *call) {
  const bool is_work = call->kind == LAUNCH || call->kind == ASYNC_COPY;
  if (is_work && pageable.count > 0) {
    add_to(&lock_tally()->pageable_copies, pageable);
    unlock_tally();
  }
  // A copy that is waited for at once, as PyTorch's are, was never meant to overlap anything.
  if (is_work || call->kind == WAIT) {
    pageable = (Habit){0};
  }
  launches += call->kind == LAUNCH;
  if (call->kind == COPY || call->kind == ASYNC_COPY) {
    follow_copy(call);
  } else if (call->kind == ALLOCATION && plain_allocation(call) != NULL) {
    follow_allocation(plain_allocation(call), call->ns);
  } else if (call->kind == FREE && (is_named(call, "cudaFree") || is_named(call, "cudaFreeHost"))) {
    follow_free(call->data->functionParams, call->ns);
  }
}
