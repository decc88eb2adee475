// Sorts the CUDA calls that CUPTI reports, and hands each to the part that counts it.
#include "diagnose/tracer/tracer.h"

#include <stdatomic.h>
#include <string.h>
#include <time.h>

enum { MOST_CALLBACK_IDS = 2048 };

static _Thread_local bool is_busy; // with a callback, whose own CUDA calls come here too
static _Thread_local int depth;    // the runtime's calls hold calls of the driver
static _Thread_local uint64_t entered_ns;

static uint64_t now_ns(void) {
  struct timespec now = {0};
  (void)clock_gettime(CLOCK_MONOTONIC, &now);
  return (uint64_t)now.tv_sec * 1000000000U + (uint64_t)now.tv_nsec;
}

// By name, since every toolkit adds versions of the same calls. The first match counts.
static CallKind kind_named(const char *name) {
  static const struct {
    const char *part;
    const char *and_part;
    CallKind kind;
  } kinds[] = {{"LastError", "", ERROR_READ}, {"Get", "", QUERY},
               {"Query", "", QUERY},          {"IsCapturing", "", QUERY},
               {"Occupancy", "", QUERY},      {"Peer", "Access", QUERY},
               {"Profiler", "", QUERY},       {"Configuration", "", QUERY},
               {"Choose", "", QUERY},         {"Graph", "", CAPTURE},
               {"Capture", "", CAPTURE},      {"Launch", "Kernel", LAUNCH},
               {"Synchronize", "", WAIT},     {"Memcpy", "Async", ASYNC_COPY},
               {"Memcpy", "", COPY},          {"Alloc", "", ALLOCATION},
               {"Malloc", "", ALLOCATION},    {"MemCreate", "", ALLOCATION},
               {"Free", "Async", OTHER},      {"Free", "", FREE}};
  for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
    if (strstr(name, kinds[i].part) != NULL && strstr(name, kinds[i].and_part) != NULL) {
      return kinds[i].kind;
    }
  }
  return OTHER;
}

static CallKind kind_of(bool from_driver, CUpti_CallbackId id, const char *name) {
  static _Atomic CallKind known[2][MOST_CALLBACK_IDS];
  if (id >= MOST_CALLBACK_IDS) {
    return kind_named(name);
  }
  if (known[from_driver][id] == UNSORTED) {
    known[from_driver][id] = kind_named(name);
  }
  return known[from_driver][id];
}

static void keep_time(const Call *call, uint64_t now) {
  Tally *const tally = lock_tally();
  tally->first_ns = tally->first_ns != 0 ? tally->first_ns : now - call->ns;
  tally->last_ns = now;
  if (call->kind == WAIT && !tally->faulted) {
    tally->launches_waited_for = tally->launches;
  }
  unlock_tally();
}

static void count_call(const Call *call, uint64_t now) {
  if (call->kind == ERROR_READ) {
    see_error_read(call);
    return;
  }
  if (call->code != 0) {
    count_failure(call);
    return;
  }
  count_habits(call);
  if (call->kind == LAUNCH) {
    count_launch(call);
  } else if (call->kind == CAPTURE) {
    lock_tally()->uses_graphs = true;
    unlock_tally();
  }
  if (call->kind == LAUNCH || call->kind == WAIT || call->kind == COPY ||
      call->kind == ASYNC_COPY) {
    keep_time(call, now);
  }
  if (call->kind == WAIT || call->kind == COPY) {
    collect_times(now);
  }
}

static void on_call(bool from_driver, CUpti_CallbackId id, const CUpti_CallbackData *data) {
  const CallKind kind = kind_of(from_driver, id, data->functionName);
  if (data->callbackSite == CUPTI_API_ENTER) {
    if (depth++ == 0) {
      forget_driver_launch();
      entered_ns = now_ns();
    }
    return;
  }
  if (kind == LAUNCH && from_driver) {
    see_driver_launch(data);
  }
  // A few calls return a string or a struct in place of a status.
  const bool has_status = data->functionReturnValue != NULL &&
                          strstr(data->functionName, "GetError") == NULL &&
                          strstr(data->functionName, "ChannelDesc") == NULL;
  const bool is_outermost = depth == 1;
  depth -= depth > 0;
  if (is_outermost && has_status) {
    const uint64_t now = now_ns();
    count_call(
        &(Call){data, kind, from_driver, *(const int *)data->functionReturnValue, now - entered_ns},
        now);
  }
}

static void on_module(const CUpti_ResourceData *data) {
  const CUpti_ModuleResourceData *const module = data->resourceDescriptor;
  if (module != NULL && module->pCubin != NULL && !is_called_by_library()) {
    save_cubin(module->pCubin, module->cubinSize);
  }
}

void on_callback(void *unused, CUpti_CallbackDomain domain, CUpti_CallbackId id, const void *data) {
  (void)unused;
  if (is_busy) {
    return;
  }
  is_busy = true;
  if (domain == CUPTI_CB_DOMAIN_RESOURCE) {
    on_module(data);
  } else {
    on_call(domain == CUPTI_CB_DOMAIN_DRIVER_API, id, data);
  }
  is_busy = false;
}
