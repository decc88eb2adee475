// Runs the program under compute-sanitizer, and folds its reports to one for each source line.
#include "diagnose/home.h"
#include "diagnose/run/run.h"
#include "guide/process.h"
#include "support/fail.h"
#include "support/files.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char mark[] = "========= ";

// As in "8,388,864 bytes".
static json_int_t number_with_commas(const char *text) {
  unsigned long long number = 0;
  for (; isdigit((unsigned char)*text) || *text == ','; text++) {
    number = *text == ',' ? number : 10 * number + (unsigned long long)(*text - '0');
  }
  return (json_int_t)(number % (1ULL << 63U));
}

// As in "_Z4movePf+0x140 in broken.cu:7", perhaps with " [16 hazards]" after it.
static json_t *place_in(char *text) {
  json_t *const place = allocated(json_object());
  char *const file = strstr(text, " in ");
  char *const colon = file != NULL ? strrchr(file, ':') : NULL;
  if (colon != NULL) {
    *colon = '\0';
    set_text(place, "file", file + strlen(" in "));
    set_number(place, "line", number_with_commas(colon + 1));
  }
  text[strcspn(text, "+ ")] = '\0';
  set_text(place, "symbol", text);
  return place;
}

static void read_detail(json_t *report, char *line) {
  char *const at = strstr(line, "at ");
  const char *const size = strstr(line, " of size ");
  const char *const address = strstr(line, " 0x");
  if (at == line) {
    set_member(report, "place", place_in(at + strlen("at ")));
  } else if (starts_with(line, "by thread ")) {
    set_text(report, "thread", line + strlen("by "));
  } else if ((starts_with(line, "Access ") || starts_with(line, "Address ")) && address != NULL) {
    set_number(report, "address", (json_int_t)(strtoull(address, NULL, 16) % (1ULL << 63U)));
    set_member(report, "is_misaligned", json_boolean(strstr(line, "misaligned") != NULL));
  } else if (starts_with(line, "and is ") && size != NULL) {
    set_number(report, "distance", number_with_commas(line + strlen("and is ")));
    set_member(report, "is_before", json_boolean(strstr(line, " before ") != NULL));
    set_number(report, "allocation_bytes", number_with_commas(size + strlen(" of size ")));
  } else if (starts_with(line, "and ") && strstr(line, " access at ") != NULL &&
             json_object_get(report, "other_place") == NULL) {
    set_member(report, "other_place",
               place_in(strstr(line, " access at ") + strlen(" access at ")));
  } else if (starts_with(line, "Device Frame: ")) { // the last is the kernel
    set_member(report, "kernel_place", place_in(line + strlen("Device Frame: ")));
  }
}

static json_t *start_report(char *line) {
  json_t *const report = allocated(json_pack("{si}", "count", 1));
  char *const race = strstr(line, "Race reported") != NULL ? strstr(line, " access at ") : NULL;
  set_text(report, "what", race != NULL ? "Race" : line);
  if (race != NULL) {
    set_member(report, "place", place_in(race + strlen(" access at ")));
  }
  return report;
}

// Takes over the report. One with no place is the sanitizer's own talk.
static void fold(json_t *reports, json_t *report) {
  const json_t *const place = json_object_get(report, "place");
  bool is_new = place != NULL;
  FOR_EACH_IN(known, reports) {
    if (is_new && json_equal(place, json_object_get(known, "place")) &&
        same(text_at(known, "what"), "Race") == same(text_at(report, "what"), "Race")) {
      set_number(known, "count", number_at(known, "count") + 1);
      is_new = false;
    }
  }
  if (is_new) {
    append(reports, json_incref(report));
  }
  json_decref(report);
}

bool fold_sanitizer_log(json_t *reports, char *log) {
  json_t *report = NULL;
  json_int_t errors = -1;
  const size_t known = json_array_size(reports);
  for (char *line = next_line(&log); line != NULL; line = next_line(&log)) {
    line += starts_with(line, mark) ? strlen(mark) : strlen(line);
    const char *const summary = strstr(line, " SUMMARY: ");
    if (line[0] == ' ' && report != NULL) {
      read_detail(report, trim(line));
    } else {
      errors = summary != NULL && errors < 0 ? number_with_commas(summary + strlen(" SUMMARY: "))
                                             : errors;
      fold(reports, report);
      report = start_report(line);
    }
  }
  fold(reports, report);
  return errors == 0 || json_array_size(reports) > known;
}

void sanitize_program(json_t *evidence, const char *tool_name, char *const *words,
                      off_t input_offset) {
  const Text sanitizer = tool("compute-sanitizer");
  const Text path = in_scratch(tool_name);
  const bool can_repeat_input =
      input_offset >= 0 && lseek(STDIN_FILENO, input_offset, SEEK_SET) >= 0;
  Command command = {.words = {sanitizer.s, "--tool", tool_name, "--log-file", path.s,
                               "--target-processes", "all", "--demangle", "no", "--show-backtrace",
                               "device", "--report-api-errors", "no", "--print-limit", "1000"},
                     .input = can_repeat_input ? stdin : NULL,
                     .output = allocated(fopen("/dev/null", "w")),
                     .errors_too = true};
  add_words(&command, (const char *const *)words);
  const int status = run_command(&command);
  fclose(command.output);
  char *const log = file_exists(path.s) ? read_text(path.s) : allocated(strdup(""));
  json_t *const reports = json_object_get(evidence, "sanitizer");
  if (strstr(log, "not printed") != NULL) {
    set_member(evidence, "sanitizer_cut_short", json_true());
  }
  if (status == NOT_STARTED) {
    set_text(evidence, "sanitizer_trouble", "compute-sanitizer is not on the PATH");
  } else if (!fold_sanitizer_log(reports, log)) {
    set_text(
        evidence, "sanitizer_trouble",
        textf("compute-sanitizer --tool %s gave no verdict; run it by hand to see why", tool_name)
            .s);
  } else if (json_array_size(reports) == 0 && status != number_at(evidence, "exit_status") &&
             number_at(evidence, "signal") == 0) {
    set_text(evidence, "sanitizer_trouble",
             textf("under compute-sanitizer the program ended otherwise, with status %d%s", status,
                   can_repeat_input ? "" : "; it had no input, since only a file can be read twice")
                 .s);
  }
  free(log);
}
