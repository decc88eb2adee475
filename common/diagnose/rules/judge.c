// Applies every rule, and puts the findings in order.
#include "diagnose/home.h"
#include "diagnose/names.h"
#include "diagnose/rules/rules.h"
#include "support/fail.h"
#include "support/files.h"

#include <stdarg.h>
#include <stdlib.h>

static json_t *text_or_null(const char *text) {
  return same(text, "") ? json_null() : json_string(text);
}

static json_t *number_or_null(json_int_t number) {
  return number == 0 ? json_null() : json_integer(number);
}

static json_t *as_json(Finding finding, const char *seen) {
  static const char *const severities[] = {"fault", "slow-down", "note"};
  const char *const symbol = text_at(finding.about, "symbol");
  char *const signature = demangled(symbol);
  const Lab *const lab = lab_for(finding.id);
  json_t *const json = allocated(json_pack(
      "{ss ss so so so ss ss so so}", "severity", severities[finding.severity], "id", finding.id,
      "kernel", text_or_null(signature), "file", text_or_null(text_at(finding.about, "file")),
      "line", number_or_null(finding.line != 0 ? finding.line : number_at(finding.about, "line")),
      "seen", "", "fix", finding.fix, "lab", number_or_null(lab != NULL ? lab->number : 0),
      "microseconds", number_or_null(finding.ns / 1000)));
  set_text(json, "seen", seen);
  free(signature);
  return json;
}

static bool agree_on(const char *key, const json_t *a, const json_t *b) {
  return json_equal(json_object_get(a, key), json_object_get(b, key));
}

// A note about the whole program adds nothing to a finding of its kind.
static bool is_among(const json_t *list, const json_t *finding) {
  const bool is_general =
      same(text_at(finding, "severity"), "note") && same(text_at(finding, "kernel"), "");
  FOR_EACH_IN(known, list) {
    if (agree_on("id", known, finding) &&
        (is_general || (agree_on("kernel", known, finding) && agree_on("file", known, finding) &&
                        agree_on("line", known, finding)))) {
      return true;
    }
  }
  return false;
}

// Faults keep the order in which they came, before the slow-downs, of which the longest is first.
static bool goes_before(const json_t *finding, const json_t *other) {
  return same(text_at(other, "severity"), "slow-down") &&
         (same(text_at(finding, "severity"), "fault") ||
          number_at(finding, "microseconds") > number_at(other, "microseconds"));
}

void add_finding(json_t *report, Finding finding, const char *format, ...) {
  Buffer seen;
  buffer_open(&seen);
  va_list arguments;
  va_start(arguments, format);
  vfprintf(seen.file, format, arguments);
  va_end(arguments);
  buffer_close(&seen);
  json_t *const json = as_json(finding, seen.bytes);
  json_t *const list = json_object_get(report, finding.severity == NOTE ? "notes" : "findings");
  size_t place = 0;
  while (place < json_array_size(list) && !goes_before(json, json_array_get(list, place))) {
    place++;
  }
  if (!is_among(json_object_get(report, "findings"), json) && !is_among(list, json) &&
      json_array_insert(list, place, json) != 0) {
    die("Out of memory.");
  }
  json_decref(json);
  free(seen.bytes);
}

bool ended_well(const json_t *evidence) {
  return number_at(evidence, "exit_status") == 0 && number_at(evidence, "signal") == 0;
}

static void judge_process(json_t *report, const json_t *evidence, const json_t *process) {
  Run run = {report, evidence, process, json_object_get(process, "kernels"), 0};
  FOR_EACH_IN(kernel, run.kernels) {
    run.kernel_ns += number_at(kernel, "ns");
  }
  if (!same(text_at(process, "card"), "")) {
    set_text(report, "card",
             textf("%s (sm_%lld)", text_at(process, "card"), number_at(process, "capability")).s);
  }
  judge_failures(&run);
  judge_kernels(&run);
  judge_habits(&run);
}

json_t *judge(const json_t *evidence) {
  json_t *const report = allocated(
      json_pack("{si ss sn sn sn s[] s[] s[] s[]}", "format", 1, "result", "nothing found", "card",
                "exit_status", "signal", "findings", "notes", "kernels", "not_looked_at"));
  const json_t *const processes = json_object_get(evidence, "processes");
  if (processes == NULL) {
    judge_code(report, evidence);
  } else {
    const char *const ending = number_at(evidence, "signal") != 0 ? "signal" : "exit_status";
    set_number(report, ending, number_at(evidence, ending));
    judge_sanitizer(report, evidence);
    FOR_EACH_IN(process, processes) {
      judge_process(report, evidence, process);
    }
    find_gaps(report, evidence);
  }
  if (json_array_size(json_object_get(report, "findings")) > 0) {
    set_text(report, "result", "found");
  }
  return report;
}
