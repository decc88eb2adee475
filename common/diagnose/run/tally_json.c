#include "diagnose/run/tally_json.h"

#include "diagnose/code/code.h"
#include "guide/process.h"
#include "support/fail.h"

#include <inttypes.h>
#include <stdlib.h>

// Each member keeps its name. What is 0 is left out, since it reads as 0 anyway.
#define NUMBER(json, from, member) set_unless_zero(json, #member, (json_int_t)(from)->member)
#define FLAG(json, from, member) set_if_true(json, #member, (from)->member)
#define TEXT(json, from, member) set_text(json, #member, (from)->member)

static void set_unless_zero(json_t *json, const char *key, json_int_t number) {
  if (number != 0) {
    set_number(json, key, number);
  }
}

static void set_if_true(json_t *json, const char *key, bool flag) {
  if (flag) {
    set_member(json, key, json_true());
  }
}

static json_t *shape_as_json(const Shape *shape) {
  json_t *const json = allocated(json_object());
  NUMBER(json, shape, blocks);
  NUMBER(json, shape, threads);
  NUMBER(json, shape, launches);
  NUMBER(json, shape, overlapped);
  NUMBER(json, shape, ns);
  return json;
}

static json_t *kernel_as_json(const Kernel *kernel, const Tally *tally) {
  json_t *const json = allocated(json_pack("{s[]}", "shapes"));
  TEXT(json, kernel, symbol);
  NUMBER(json, kernel, launches);
  NUMBER(json, kernel, timed);
  NUMBER(json, kernel, ns);
  NUMBER(json, kernel, short_launches);
  NUMBER(json, kernel, short_ns);
  NUMBER(json, &kernel->first, heap_bytes);
  NUMBER(json, &kernel->first, stack_bytes);
  NUMBER(json, &kernel->first, host_argument);
  NUMBER(json, &kernel->first, host_address);
  set_if_true(json, "suspect", tally->faulted && kernel->last_launch > tally->launches_waited_for);
  for (size_t i = 0; i < MAX_SHAPES && kernel->shapes[i].launches > 0; i++) {
    append(json_object_get(json, "shapes"), shape_as_json(&kernel->shapes[i]));
  }
  return json;
}

// A kernel that was never loaded has no name in CUDA, but its host half has the same one.
static void name_from_host_half(json_t *json, const Refusal *refusal) {
  const Text offset = textf("%#" PRIx64, refusal->offset);
  char *output = NULL;
  if (capture_command(
          (Command){.words = {"addr2line", "-f", "-e", refusal->file, offset.s}, .no_errors = true},
          &output) == 0 &&
      output[0] != '?' && output[0] != '\0') {
    char *cursor = output;
    set_text(json, "symbol", next_line(&cursor));
  }
  free(output);
  const Images images = images_in(refusal->file);
  set_text(json, "built_for", images_text(&images).s);
}

static void add_refusal(json_t *json, const Refusal *refusal) {
  set_member(json, "grid",
             json_pack("[III]", (json_int_t)refusal->grid[0], (json_int_t)refusal->grid[1],
                       (json_int_t)refusal->grid[2]));
  set_member(json, "block",
             json_pack("[III]", (json_int_t)refusal->block[0], (json_int_t)refusal->block[1],
                       (json_int_t)refusal->block[2]));
  NUMBER(json, refusal, shared_bytes);
  NUMBER(json, refusal, registers);
  NUMBER(json, refusal, largest_block);
  NUMBER(json, refusal, shared_limit);
  TEXT(json, refusal, symbol);
  if (same(refusal->symbol, "") && !same(refusal->file, "")) {
    name_from_host_half(json, refusal);
  }
}

static json_t *failure_as_json(const Failure *failure) {
  json_t *const json = allocated(json_object());
  TEXT(json, failure, call);
  TEXT(json, failure, error);
  NUMBER(json, failure, status);
  NUMBER(json, failure, count);
  NUMBER(json, failure, bytes);
  FLAG(json, failure, is_launch);
  FLAG(json, failure, is_allocation);
  FLAG(json, failure, is_sticky);
  FLAG(json, failure, from_driver);
  FLAG(json, failure, from_library);
  FLAG(json, failure, was_read);
  if (failure->is_launch) {
    add_refusal(json, &failure->refusal);
  }
  return json;
}

static json_t *habit_as_json(const Habit *habit) {
  json_t *const json = allocated(json_object());
  NUMBER(json, habit, count);
  NUMBER(json, habit, bytes);
  NUMBER(json, habit, ns);
  return json;
}

json_t *tally_as_json(const Tally *tally) {
  json_t *const json = allocated(json_pack(
      "{s[] s[] so so so}", "kernels", "failures", "round_trips",
      habit_as_json(&tally->round_trips), "reallocations", habit_as_json(&tally->reallocations),
      "pageable_copies", habit_as_json(&tally->pageable_copies)));
  TEXT(json, tally, trouble);
  TEXT(json, tally, card);
  NUMBER(json, tally, capability);
  NUMBER(json, tally, sms);
  FLAG(json, tally, reads_pageable);
  FLAG(json, tally, uses_graphs);
  FLAG(json, tally, overflowed);
  NUMBER(json, tally, launches);
  NUMBER(json, tally, launch_ns);
  NUMBER(json, tally, largest_allocation);
  NUMBER(json, tally, pageable_stream_changes);
  set_unless_zero(json, "span_ns", (json_int_t)(tally->last_ns - tally->first_ns));
  for (const Kernel *kernel = tally->kernels; kernel < tally->kernels + MAX_KERNELS; kernel++) {
    if (kernel->hash != 0) {
      append(json_object_get(json, "kernels"), kernel_as_json(kernel, tally));
    }
  }
  for (size_t i = 0; i < tally->failure_count && i < MAX_FAILURES; i++) {
    append(json_object_get(json, "failures"), failure_as_json(&tally->failures[i]));
  }
  return json;
}
