// The library that pitfall diagnose loads into a program. It only counts: the rules judge.
// It must never stop that program, so what it cannot do it leaves undone.
#ifndef DIAGNOSE_TRACER_TRACER_H
#define DIAGNOSE_TRACER_TRACER_H

#include "diagnose/tracer/tally.h"

#include <cupti.h>

// The library is built with hidden symbols, so that none clashes with the program's.
#define EXPORTED __attribute__((visibility("default")))

// ---- start.c

// The driver calls this from cuInit, since CUDA_INJECTION64_PATH names this library.
EXPORTED int InitializeInjection(void);

// ---- store.c

// Makes this process's tally. False if it cannot.
bool open_tally(void);

// No CUDA call may be made between these: the driver calls us with its own locks held.
Tally *lock_tally(void);
void unlock_tally(void);

// NULL if the table is full.
Kernel *kernel_named(Tally *tally, const char *symbol);

void note_trouble(const char *trouble);
void save_cubin(const void *bytes, size_t size);

// ---- libraries.c: CUPTI and the driver, which are found at run time

#define POINTER_TO(function) __typeof__(&(function))
#define FUNCTION(name) POINTER_TO(name) name

typedef struct {
  FUNCTION(cuptiSubscribe);
  FUNCTION(cuptiUnsubscribe);
  FUNCTION(cuptiEnableDomain);
  FUNCTION(cuptiEnableCallback);
  FUNCTION(cuptiGetResultString);
  FUNCTION(cuptiActivityRegisterCallbacks);
  FUNCTION(cuptiActivityEnable);
  FUNCTION(cuptiActivityDisable);
  FUNCTION(cuptiActivityFlushAll);
  FUNCTION(cuptiActivityGetNextRecord);
  FUNCTION(cuGetErrorString);
  FUNCTION(cuCtxGetDevice);
  FUNCTION(cuCtxGetLimit);
  FUNCTION(cuDeviceGetName);
  FUNCTION(cuDeviceGetAttribute);
  FUNCTION(cuFuncGetAttribute);
  FUNCTION(cuKernelGetFunction);
  FUNCTION(cuPointerGetAttribute);
  // Only from driver 550 on, so it may be NULL.
  CUresult (*cuFuncGetParamInfo)(CUfunction function, size_t index, size_t *offset, size_t *size);
} Nvidia;

extern Nvidia nvidia;

bool load_nvidia(void);

// Sets the function pointer that `function` points to. False if CUPTI has no such function.
bool load_from_cupti(const char *name, void *function);

// Whether CUDA was called from a large library, whose kernels are not the user's to mend.
bool is_called_by_library(void);

void locate(const void *address, Refusal *refusal);

// ---- calls.c

typedef enum {
  UNSORTED,
  QUERY,
  ERROR_READ,
  LAUNCH,
  WAIT,
  COPY,
  ASYNC_COPY,
  ALLOCATION,
  FREE,
  CAPTURE,
  OTHER
} CallKind;

// A call that the program made, as it returns.
typedef struct {
  const CUpti_CallbackData *data;
  CallKind kind;
  bool from_driver;
  int code;
  uint64_t ns;
} Call;

void on_callback(void *unused, CUpti_CallbackDomain domain, CUpti_CallbackId id, const void *data);

// ---- launches.c

// The runtime passes most launches on to the driver, which knows more about them.
void forget_driver_launch(void);
void see_driver_launch(const CUpti_CallbackData *data);

// "" unless the call is a launch, of a kernel that CUDA could load.
const char *symbol_of(const Call *call);

void count_launch(const Call *call);
void describe_refusal(const Call *call, Refusal *refusal);

// ---- card.c

void note_card(void);

// Whether it is an address in host memory that CUDA knows nothing of.
bool is_pageable(const void *address);

// ---- failures.c

void count_failure(const Call *call);
void see_error_read(const Call *call);

// ---- habits.c

void count_habits(const Call *call);

// 0 unless the call is a plain allocation or copy.
size_t bytes_asked_for(const Call *call);

// ---- timing.c

CUptiResult start_timing(void);
void stop_timing(void);
void forget_timing(void);

// Takes the finished kernels' times now and then, since a crash loses the rest.
void collect_times(uint64_t now_ns);

#endif
