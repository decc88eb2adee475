// Counts instructions in PTX, the assembly language that nvcc compiles to first.
// Each is counted once where it stands, however often a loop runs it.
#ifndef INSPECT_PTX_H
#define INSPECT_PTX_H

#include "support/text.h"

typedef struct {
  const char *symbol; // as the linker knows it; it points into the text
  bool is_kernel;     // else a device function that was not inlined
  int launch_bound;   // the most threads that __launch_bounds__ allows, or 0
  bool has_parameters;
  int file; // by its number in a .file line; this and the lines are 0 without -lineinfo
  int first_line;
  int last_line;
  int division_line; // of one of the loop_divisions
  int instructions;
  int float_operations;
  int shared_stores;
  int malloc_calls;
  int loop_divisions; // 64-bit / and % that stand inside a loop
} PtxFunction;

// Reads the next function that has a body, taking the text apart. False after the last.
bool next_ptx_function(char **cursor, PtxFunction *function);

// Whether an instruction, of PTX or machine code, starts with one of `stems`, as in " div rem ".
bool is_one_of(const char *opcode, const char *stems);

#endif
