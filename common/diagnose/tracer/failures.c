// Keeps each different failure once, in the order in which they came.
#include "diagnose/tracer/tracer.h"

#include <stdio.h>
#include <string.h>

// The runtime keeps one last error for each thread.
static _Thread_local Failure *unread;

// After one of these, every call in the process fails in the same way.
static bool is_sticky(int code) {
  return code == cudaErrorIllegalAddress || code == cudaErrorLaunchTimeout ||
         code == cudaErrorAssert ||
         (code >= cudaErrorHardwareStackError && code <= cudaErrorLaunchFailure);
}

// The runtime's numbers are the driver's, and a few more.
static const char *error_text(int code) {
  const char *text = NULL;
  switch (code) {
  case cudaErrorInvalidConfiguration:
    return "invalid configuration argument";
  case cudaErrorInvalidPitchValue:
    return "invalid pitch argument";
  case cudaErrorInvalidSymbol:
    return "invalid device symbol";
  case cudaErrorInvalidMemcpyDirection:
    return "invalid copy direction for memcpy";
  case cudaErrorInvalidDeviceFunction:
    return "invalid device function";
  default:
    return nvidia.cuGetErrorString((CUresult)code, &text) == CUDA_SUCCESS ? text : "an error";
  }
}

static Failure *same_failure(Tally *tally, const Call *call) {
  const char *const symbol = symbol_of(call);
  for (Failure *known = tally->failures; known < tally->failures + tally->failure_count; known++) {
    if (known->status == call->code &&
        (known->is_sticky || (strcmp(known->call, call->data->functionName) == 0 &&
                              strncmp(known->refusal.symbol, symbol, SYMBOL_BYTES - 1) == 0))) {
      return known;
    }
  }
  return NULL;
}

static void describe(const Call *call, Failure *failure) {
  *failure = (Failure){.status = call->code,
                       .bytes = bytes_asked_for(call),
                       .is_launch = call->kind == LAUNCH && !is_sticky(call->code),
                       .is_allocation = call->kind == ALLOCATION,
                       .is_sticky = is_sticky(call->code),
                       .from_driver = call->from_driver,
                       .from_library = is_called_by_library()};
  snprintf(failure->call, sizeof failure->call, "%s", call->data->functionName);
  snprintf(failure->error, sizeof failure->error, "%s", error_text(call->code));
  if (failure->is_launch) {
    describe_refusal(call, &failure->refusal);
  }
  note_card();
}

void count_failure(const Call *call) {
  // A query that fails is an answer, and a call as the process ends can do no harm.
  if ((call->kind == QUERY && !is_sticky(call->code)) || call->code == cudaErrorCudartUnloading) {
    return;
  }
  Failure fresh = {0};
  const bool is_new = same_failure(lock_tally(), call) == NULL;
  unlock_tally();
  if (is_new) {
    describe(call, &fresh);
  }
  Tally *const tally = lock_tally();
  Failure *failure = same_failure(tally, call);
  if (failure == NULL && tally->failure_count < MAX_FAILURES) {
    failure = &tally->failures[tally->failure_count++];
    *failure = fresh;
  }
  if (failure != NULL) {
    failure->count++;
    tally->faulted |= failure->is_sticky;
  }
  tally->overflowed |= failure == NULL;
  unread = call->from_driver ? unread : failure;
  unlock_tally();
}

void see_error_read(const Call *call) {
  if (is_sticky(call->code)) {
    count_failure(call); // it may be the first to hear of the fault
  }
  if (unread != NULL && call->code != 0) {
    (void)lock_tally();
    unread->was_read |= unread->status == call->code;
    unlock_tally();
  }
}
