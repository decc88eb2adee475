#include "diagnose/report.h"

#include "support/text.h"

#include <string.h>

static void print_heading(FILE *out, const json_t *report) {
  fprintf(out, "pitfall diagnose · %s", text_at(report, "target"));
  if (!same(text_at(report, "card"), "")) {
    fprintf(out, " · %s", text_at(report, "card"));
  }
  if (number_at(report, "signal") != 0) {
    fprintf(out, " · killed by signal %lld (%s)\n", number_at(report, "signal"),
            strsignal((int)number_at(report, "signal")));
  } else if (json_is_integer(json_object_get(report, "exit_status"))) {
    fprintf(out, " · exit status %lld\n", number_at(report, "exit_status"));
  } else {
    fprintf(out, " · code for %s\n", text_at(report, "code_for"));
  }
}

static void print_kernels(FILE *out, const json_t *kernels) {
  if (json_array_size(kernels) > 0) {
    fputs("\n  registers   largest block   kernel\n", out);
  }
  FOR_EACH_IN(kernel, kernels) {
    fprintf(out, "  %9lld   %13lld   %s\n", number_at(kernel, "registers"),
            number_at(kernel, "largest_block"), text_at(kernel, "name"));
  }
}

static void print_findings(FILE *out, const json_t *findings) {
  FOR_EACH_IN(finding, findings) {
    fputc('\n', out);
    if (number_at(finding, "line") > 0) { // in the form that editors follow
      fprintf(out, "%s:%lld: ", text_at(finding, "file"), number_at(finding, "line"));
    }
    fprintf(out, "%s [%s]\n  %s\n  Fix: %s\n", text_at(finding, "severity"), text_at(finding, "id"),
            text_at(finding, "seen"), text_at(finding, "fix"));
    if (number_at(finding, "lab") > 0) {
      fprintf(out, "  See lab %02lld: make lab%02lld\n", number_at(finding, "lab"),
              number_at(finding, "lab"));
    }
  }
}

static void print_last_line(FILE *out, const json_t *report) {
  const size_t findings = json_array_size(json_object_get(report, "findings"));
  const size_t notes = json_array_size(json_object_get(report, "notes"));
  if (findings > 0) {
    fprintf(out, "%zu finding%s", findings, findings == 1 ? "" : "s");
  } else {
    fputs(same(text_at(report, "result"), "incomplete") ? "No verdict: too much was not looked at"
                                                        : "Nothing found",
          out);
  }
  if (notes > 0) {
    fprintf(out, ", and %zu note%s", notes, notes == 1 ? "" : "s");
  }
  fputs(".\n", out);
}

void print_report(FILE *out, const json_t *report) {
  print_heading(out, report);
  print_kernels(out, json_object_get(report, "kernels"));
  print_findings(out, json_object_get(report, "findings"));
  print_findings(out, json_object_get(report, "notes"));
  fputs("\nNot looked at:\n", out);
  FOR_EACH_IN(gap, json_object_get(report, "not_looked_at")) {
    fprintf(out, "  %s\n", json_string_value(gap));
  }
  fputc('\n', out);
  print_last_line(out, report);
}
