// What the tracer knows of one process. It lives in a mapped file, so it outlasts a crash, and it
// has a fixed size, so a million launches take no more room than one.
#ifndef DIAGNOSE_TRACER_TALLY_H
#define DIAGNOSE_TRACER_TALLY_H

#include <limits.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The environment variable that names the folder for tallies and cubins.
#define TALLY_FOLDER "PITFALL_TALLY_FOLDER"

enum {
  MAX_KERNELS = 4096,
  MAX_SHAPES = 8, // for each kernel
  MAX_FAILURES = 64,
  SYMBOL_BYTES = 2048,
  NAME_BYTES = 256,
  SHORT_KERNEL_NS = 5000,
};

// Launches of one kernel with the same block size, and grids within a factor of two.
typedef struct {
  uint64_t blocks; // the most
  uint64_t threads;
  uint64_t launches;
  uint64_t overlapped; // launches that ran beside another kernel
  uint64_t ns;
} Shape;

typedef struct {
  uint64_t heap_bytes;
  uint64_t stack_bytes;
  uint64_t host_address; // in an argument, if there is one
  int host_argument;     // counted from 1
} FirstLaunch;

typedef struct {
  uint64_t hash; // 0 marks a free slot
  uint64_t launches;
  uint64_t last_launch; // its place among all of the process's
  uint64_t timed;
  uint64_t ns;
  uint64_t short_launches; // outside graphs
  uint64_t short_ns;
  FirstLaunch first;
  Shape shapes[MAX_SHAPES];
  char symbol[SYMBOL_BYTES];
} Kernel;

// What a refused launch asked for, and what its kernel allows. What is not known is 0.
typedef struct {
  unsigned grid[3];
  unsigned block[3];
  size_t shared_bytes;
  int registers;
  int largest_block;
  int shared_limit;
  char symbol[SYMBOL_BYTES];
  char file[PATH_MAX]; // the program or library that holds the kernel's host half
  uint64_t offset;     // and where
} Refusal;

typedef struct {
  char call[NAME_BYTES];
  char error[NAME_BYTES];
  int status;
  uint64_t count;
  uint64_t bytes; // that an allocation or a copy asked for
  bool is_launch;
  bool is_allocation;
  bool is_sticky;
  bool from_driver;  // rather than from the runtime
  bool from_library; // such as cuBLAS
  bool was_read;     // with cudaGetLastError or cudaPeekAtLastError
  Refusal refusal;
} Failure;

// Calls that show one habit, and the time that the host spent in them.
typedef struct {
  uint64_t count;
  uint64_t bytes;
  uint64_t ns;
} Habit;

typedef struct {
  char trouble[NAME_BYTES]; // why some or all of the process was not watched
  char card[NAME_BYTES];
  int capability; // as in 90
  int sms;
  bool reads_pageable; // the card can follow a pointer into ordinary host memory
  bool uses_graphs;
  bool overflowed; // one of the tables
  bool faulted;
  uint64_t first_ns; // of the first launch, copy or wait
  uint64_t last_ns;
  uint64_t launches;
  uint64_t launches_waited_for;
  uint64_t launch_ns;
  uint64_t largest_allocation;
  Habit round_trips;
  Habit reallocations;
  Habit pageable_copies;
  uint64_t pageable_stream_changes;
  size_t failure_count;
  Failure failures[MAX_FAILURES];
  Kernel kernels[MAX_KERNELS];
} Tally;

#endif
