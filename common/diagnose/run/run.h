// Runs the user's program, and gathers what was seen as JSON.
#ifndef DIAGNOSE_RUN_RUN_H
#define DIAGNOSE_RUN_RUN_H

#include "json/json.h"

#include <sys/types.h>

// ---- program.c

typedef struct {
  int status; // the exit status, or 0 after a signal
  int signal;
} Ending;

// With our input, output and environment, and the tracer loaded. Dies if it cannot be started.
Ending run_traced(char *const *words);

// ---- evidence.c

// Gives exit_status, signal, and processes, which mirror the tracer's tallies.
// A kernel has its `code` where its cubin could be read.
json_t *watch_program(char *const *words, bool sanitize);

// ---- sanitizer.c

// Runs the program again, and adds its reports to the evidence's `sanitizer`, or else says
// `sanitizer_trouble`. Its input is read again from `input_offset`, unless that is negative.
void sanitize_program(json_t *evidence, const char *tool_name, char *const *words,
                      off_t input_offset);

// Adds one report for each kind of error on each source line, with its count. `log` is taken
// apart. False if the log has no summary, or errors that are not about a kernel.
bool fold_sanitizer_log(json_t *reports, char *log);

#endif
