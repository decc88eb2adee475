// The rules, which judge the evidence and need no GPU. A false alarm is worse than a miss, so each
// asks for plain signs. docs/diagnose.md gives their thresholds.
#ifndef DIAGNOSE_RULES_RULES_H
#define DIAGNOSE_RULES_RULES_H

#include "support/text.h"
#include "json/json.h"

// The report: findings, notes, kernels, not_looked_at and result. Its text is UTF-8.
json_t *judge(const json_t *evidence);

// ---- For the rules

typedef enum { FAULT, SLOW_DOWN, NOTE } Severity;

typedef struct {
  Severity severity;
  const char *id;      // a lesson claims it, and so becomes its lab
  const json_t *about; // gives the symbol, file and line; NULL for the whole program
  const char *fix;
  json_int_t ns;   // the time that it touches
  json_int_t line; // in place of that of `about`, unless it is 0
} Finding;

// The format says what was seen. A second finding with the same id and place is dropped.
PRINTF_LIKE(3) void add_finding(json_t *report, Finding finding, const char *format, ...);

// Something that was not looked at. If `spoils`, no finding does not mean a healthy program.
void add_gap(json_t *report, bool spoils, const char *text);

// One process of a run.
typedef struct {
  json_t *report;
  const json_t *evidence;
  const json_t *process;
  const json_t *kernels;
  json_int_t kernel_ns; // of them all
} Run;

bool ended_well(const json_t *evidence);

// What costs only time is left out, unless `may_be_slow`.
void note_function(json_t *report, const json_t *code, bool may_be_slow);

void judge_code(json_t *report, const json_t *evidence);
void judge_refusal(const Run *run, const json_t *failure);
void judge_kernel_fault(const Run *run, const json_t *failure);
void judge_failures(const Run *run);
void judge_kernels(const Run *run);
void judge_habits(const Run *run);
void judge_sanitizer(json_t *report, const json_t *evidence);
void find_gaps(json_t *report, const json_t *evidence);

// ---- For their sentences

// A kernel's code if that is known, or else the kernel, which has only a symbol.
const json_t *code_or_symbol(const json_t *kernel);

Text name_of(const json_t *about);
Text count_of(json_int_t count, const char *noun); // as in "1 block" and "4,096 blocks"
Text commas(json_int_t number);
Text bytes_text(json_int_t bytes);
Text ns_text(json_int_t ns);

#endif
