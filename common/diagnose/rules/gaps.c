// Says what a run did not show, so that "nothing found" claims no more than it can.
#include "diagnose/rules/rules.h"

void add_gap(json_t *report, bool spoils, const char *text) {
  json_t *const gaps = json_object_get(report, "not_looked_at");
  if (spoils) {
    set_text(report, "result", "incomplete");
  }
  FOR_EACH_IN(gap, gaps) {
    if (same(json_string_value(gap), text)) {
      return;
    }
  }
  append(gaps, json_string(text));
}

static void find_process_gaps(json_t *report, const json_t *evidence, const json_t *process) {
  const json_int_t launches = number_at(process, "launches");
  json_int_t untimed = launches;
  json_int_t unread = 0;
  bool faulted = false;
  FOR_EACH_IN(kernel, json_object_get(process, "kernels")) {
    untimed -= number_at(kernel, "timed");
    unread += json_object_get(kernel, "code") == NULL;
    faulted |= flag_at(kernel, "suspect");
  }
  if (!same(text_at(process, "trouble"), "")) {
    add_gap(
        report, true,
        textf("%s of the run: %s.", launches > 0 ? "The rest" : "All", text_at(process, "trouble"))
            .s);
  } else if (untimed > 0 && !faulted && !flag_at(process, "uses_graphs")) {
    add_gap(report, 2 * untimed > launches,
            textf("The times of %s of the %s launches. The process ended abruptly or did not wait "
                  "for them, or it uses CUPTI itself.",
                  commas(untimed).s, commas(launches).s)
                .s);
  }
  if (flag_at(evidence, "nvdisasm_failed")) {
    add_gap(report, true,
            "The kernels' code: nvdisasm is missing, or cannot read it. Run make setup in the "
            "labs' folder.");
  } else if (unread > 0) {
    add_gap(report, false,
            textf("The code of %s from large libraries or very large modules.",
                  count_of(unread, "kernel").s)
                .s);
  }
  if (flag_at(process, "overflowed")) {
    add_gap(report, true, "Kernels past the first 4,096, or kinds of failure past the first 64.");
  }
}

static void find_sanitizer_gaps(json_t *report, const json_t *evidence) {
  if (json_object_get(evidence, "sanitizer") == NULL) {
    add_gap(report, false,
            "Stray accesses that do not crash, and races in shared memory: add --sanitize.");
  } else if (json_object_get(evidence, "sanitizer_trouble") != NULL) {
    add_gap(report, true,
            textf("Stray accesses and races: %s.", text_at(evidence, "sanitizer_trouble")).s);
  } else if (flag_at(evidence, "sanitizer_cut_short")) {
    add_gap(report, false,
            "The sanitizer's reports past the first 1,000. Mend these, and run it again.");
  }
}

void find_gaps(json_t *report, const json_t *evidence) {
  const json_t *const processes = json_object_get(evidence, "processes");
  if (json_array_size(processes) == 0) {
    add_gap(report, true,
            flag_at(evidence, "has_no_card")
                ? "The run: this machine has no NVIDIA card that works. Without the --, pitfall "
                  "diagnose reads the code."
                : "Anything on the card: the program made no CUDA call, or made them in a "
                  "container or on another machine.");
    return;
  }
  if (!ended_well(evidence) && json_array_size(json_object_get(report, "findings")) == 0) {
    add_gap(report, true, "Why the program failed: no CUDA call that was seen explains it.");
  }
  FOR_EACH_IN(process, processes) {
    find_process_gaps(report, evidence, process);
  }
  find_sanitizer_gaps(report, evidence);
  add_gap(report, false,
          "Coalescing, bank conflicts and divergence, which need Nsight Compute; and whether the "
          "answers and timings are right.");
}
