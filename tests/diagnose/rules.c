// The rules, on traces that make traces recorded from real runs.
#include "diagnose/rules/rules.h"
#include "diagnose/cases.h"
#include "helpers/checks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static json_t *trace_named(const char *name) {
  json_t *const trace = load_json(textf("tests/diagnose/traces/%s.json", name).s);
  cr_assert_not_null(trace, "There is no trace of %s: run make traces on a GPU.", name);
  return trace;
}

static void try_recorded(const Trial *trials) {
  for (const Trial *trial = trials; trial->name != NULL; trial++) {
    expect_diagnosis(trial, trace_named(trial->name));
  }
}

Test(rules, name_the_lab_of_a_broken_version_and_spare_the_fixed) {
  try_recorded(lab_trials);
}

Test(rules, are_right_on_reported_bugs_and_their_mended_twins) {
  try_recorded(report_trials);
}

Test(rules, are_right_on_habits_awkward_programs_and_pytorch) {
  try_recorded(other_trials);
}

static json_t *first_of(const json_t *object, const char *list) {
  return json_array_get(json_object_get(object, list), 0);
}

static json_t *first_kernel(const json_t *trace) {
  return first_of(first_of(trace, "processes"), "kernels");
}

Test(rules, put_faults_first_and_then_the_longest_slow_down) {
  json_t *const trace = trace_named("narrow-blocks");
  const char *const others[] = {"torch-round-trips", "one_block", "few_blocks"};
  for (size_t i = 0; i < COUNT_OF(others); i++) {
    append(json_object_get(trace, "processes"), first_of(trace_named(others[i]), "processes"));
  }
  expect_findings(judge(trace),
                  "one-large-block:5 round-trips:11 too-few-threads:13 wasteful-block:13", "all");
}

Test(rules, spare_a_kernel_that_waits_is_brief_or_is_a_small_part) {
  json_t *trace = trace_named("few_blocks");
  set_member(json_object_get(first_kernel(trace), "code"), "waits", json_true());
  expect_findings(judge(trace), "nothing found", "waiting");
  trace = trace_named("few_blocks");
  set_number(first_of(first_kernel(trace), "shapes"), "launches", 1000);
  expect_findings(judge(trace), "nothing found", "brief");
  trace = trace_named("few_blocks");
  set_number(first_kernel(trace), "ns", 10 * number_at(first_kernel(trace), "ns"));
  expect_findings(judge(trace), "nothing found", "a tenth");
}

Test(rules, only_note_what_may_be_by_design) {
  json_t *trace = trace_named("few_blocks");
  set_member(json_object_get(first_kernel(trace), "code"), "uses_shared", json_true());
  expect_findings(judge(trace), "too-few-threads:13", "the whole job");
  set_number(first_kernel(trace), "ns", 2 * number_at(first_kernel(trace), "ns"));
  expect_findings(judge(trace), "nothing found", "one stage");
  expect_same(text_at(first_of(judge(trace), "notes"), "id"), "too-few-threads");
  trace = trace_named("event_pipeline");
  set_number(first_of(trace, "processes"), "pageable_stream_changes", 1);
  expect_findings(judge(trace), "nothing found", "one stream");
  expect_same(text_at(first_of(judge(trace), "notes"), "id"), "pageable-async");
}

Test(rules, a_kernel_that_never_ran_for_its_registers_is_a_fault_though_the_program_ends_well) {
  json_t *const trace = trace_named("many_registers");
  set_number(trace, "exit_status", 0);
  expect_findings(judge(trace), "too-many-registers:3", "never ran");
  append(json_object_get(first_of(trace, "processes"), "kernels"),
         first_kernel(trace_named("many_registers-mended")));
  set_number(first_of(trace, "processes"), "launches", 1);
  expect_findings(judge(trace), "nothing found", "tried again");
  json_t *const refusal = first_of(first_of(trace, "processes"), "failures");
  set_member(refusal, "was_read", json_false());
  expect_findings(judge(trace), "too-many-registers:3", "never read");
  set_member(refusal, "from_driver", json_true());
  expect_findings(judge(trace), "nothing found", "the driver's launch returns its error");
}

Test(rules, a_host_pointer_is_not_blamed_on_a_card_that_can_follow_it) {
  json_t *const trace = trace_named("host_vector");
  set_member(first_of(trace, "processes"), "reads_pageable", json_true());
  expect_findings(judge(trace), "illegal-address:17", "host_vector");
}

Test(rules, each_id_that_a_lesson_claims_is_a_rules_and_is_in_the_manual) {
  expect_same(
      shell("sed -n 's/<!-- diagnosed as: \\(.*\\) -->/\\1/p' labs/*/README.md | xargs -n 1 |"
            "while read -r id; do grep -rqF \"\\\"$id\\\"\" common/diagnose/rules &&"
            "grep -qF \"\\`$id\\`\" docs/diagnose.md || echo $id; done")
          .output,
      "");
}

Test(wording, a_size_reads_back_to_within_half_a_percent) {
  Random random = {1};
  for (int i = 0; i < 2000; i++) {
    const json_int_t bytes =
        102400 + (json_int_t)random_below(&random, 1ULL << random_below(&random, 62));
    const Text text = bytes_text(bytes);
    char *unit = NULL;
    const double value = strtod(text.s, &unit);
    const char *const units = " KMGTPE";
    cr_assert(ends_with(unit, "iB") && strchr(text.s, 'e') == NULL, "%s", text.s);
    const double read = value * pow(1024, (double)(strchr(units, unit[1]) - units));
    cr_assert_leq(fabs(read / (double)bytes - 1), 0.005, "%s", text.s);
  }
  expect_same(bytes_text(1).s, "1 byte");
  expect_same(bytes_text(49152).s, "49,152 bytes");
}
