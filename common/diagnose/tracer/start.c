// Starts watching when the driver starts, and stops if the program wants CUPTI for itself.
#include "diagnose/tracer/tracer.h"

#include <stdio.h>

static CUpti_SubscriberHandle subscriber;
static bool program_uses_cupti;
static const char gave_way[] = "it uses CUPTI itself, which serves one user at a time";

static CUptiResult subscribe(void) {
  CUptiResult result = nvidia.cuptiSubscribe(&subscriber, on_callback, NULL);
  if (result == CUPTI_SUCCESS) {
    result = nvidia.cuptiEnableDomain(1, subscriber, CUPTI_CB_DOMAIN_RUNTIME_API);
  }
  if (result == CUPTI_SUCCESS) {
    result = nvidia.cuptiEnableDomain(1, subscriber, CUPTI_CB_DOMAIN_DRIVER_API);
  }
  if (result == CUPTI_SUCCESS) {
    result = nvidia.cuptiEnableCallback(1, subscriber, CUPTI_CB_DOMAIN_RESOURCE,
                                        CUPTI_CBID_RESOURCE_MODULE_LOADED);
  }
  return result;
}

static void start(void) {
  CUptiResult result = subscribe();
  result = result == CUPTI_SUCCESS ? start_timing() : result;
  const char *name = NULL;
  if (result == CUPTI_ERROR_MULTIPLE_SUBSCRIBERS_NOT_SUPPORTED) {
    note_trouble(gave_way);
  } else if (result != CUPTI_SUCCESS) {
    char trouble[NAME_BYTES];
    snprintf(trouble, sizeof trouble, "CUPTI does not work here (%s)",
             nvidia.cuptiGetResultString(result, &name) == CUPTI_SUCCESS ? name
                                                                         : "no reason given");
    note_trouble(trouble);
  }
}

int InitializeInjection(void) {
  if (!open_tally()) {
    fputs("pitfall diagnose cannot write in /tmp, and so sees nothing.\n", stderr);
  } else if (program_uses_cupti) {
    note_trouble(gave_way);
  } else if (!load_nvidia()) {
    note_trouble("libcupti was not found, or the driver is older than CUDA 12");
  } else {
    start();
  }
  return 1;
}

// LD_PRELOAD names this library too, so the program's own calls of CUPTI come here first.

static void give_way(void) {
  program_uses_cupti = true;
  if (subscriber != NULL) {
    stop_timing();
    (void)nvidia.cuptiUnsubscribe(subscriber); // if it fails, the program's own call says so
    subscriber = NULL;
    note_trouble(gave_way);
  }
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): they vary with the toolkit

EXPORTED CUptiResult cuptiSubscribe(CUpti_SubscriberHandle *handle, CUpti_CallbackFunc callback,
                                    void *data) {
  give_way();
  POINTER_TO(cuptiSubscribe) real = NULL;
  return load_from_cupti(__func__, (void *)&real) ? real(handle, callback, data)
                                                  : CUPTI_ERROR_NOT_INITIALIZED;
}

EXPORTED CUptiResult cuptiActivityRegisterCallbacks(CUpti_BuffersCallbackRequestFunc wanted,
                                                    CUpti_BuffersCallbackCompleteFunc filled) {
  give_way();
  POINTER_TO(cuptiActivityRegisterCallbacks) real = NULL;
  return load_from_cupti(__func__, (void *)&real) ? real(wanted, filled)
                                                  : CUPTI_ERROR_NOT_INITIALIZED;
}

#if CUDA_VERSION >= 13000
EXPORTED CUptiResult cuptiSubscribe_v2(CUpti_SubscriberHandle *handle, CUpti_CallbackFunc callback,
                                       void *data, CUpti_SubscriberParams *options) {
  give_way();
  POINTER_TO(cuptiSubscribe_v2) real = NULL;
  return load_from_cupti(__func__, (void *)&real) ? real(handle, callback, data, options)
                                                  : CUPTI_ERROR_NOT_INITIALIZED;
}
#endif

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
