#include "inspect/inspect.h"

#include "inspect/occupancy.h"
#include "inspect/ptx.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

// "_Z7patternPKf" is "pattern". Any other kind of symbol stays as it is.
static Text plain_name(const char *symbol) {
  if (starts_with(symbol, "_Z") && isdigit((unsigned char)symbol[2])) {
    char *name = NULL;
    const unsigned long length = strtoul(symbol + 2, &name, 10);
    if (length <= strlen(name)) {
      return textf("%.*s", (int)length, name);
    }
  }
  return textf("%s", symbol);
}

// The part of ptxas's report that is about one function.
static Text report_on(const char *report, const char *symbol) {
  static const char heading[] = "Function properties for ";
  for (const char *name = strstr(report, heading); name != NULL; name = strstr(name, heading)) {
    name += strlen(heading);
    if (starts_with(name, symbol) && name[strlen(symbol)] == '\n') {
      const char *const figures = name + strlen(symbol);
      const char *const next = strstr(figures, heading);
      return textf("%.*s", (int)(next != NULL ? (size_t)(next - figures) : strlen(figures)),
                   figures);
    }
  }
  return (Text){""};
}

// ptxas leaves out some figures that are 0.
static int number_before(const char *text, const char *unit) {
  const char *digits = strstr(text, unit);
  if (digits == NULL) {
    return 0;
  }
  while (digits > text && isdigit((unsigned char)digits[-1])) {
    digits--;
  }
  return (int)strtol(digits, NULL, 10);
}

int ptxas_figure(const char *report, const char *symbol, const char *unit) {
  return number_before(report_on(report, symbol).s, unit);
}

static void add_kernel_limits(Figures *figures, const PtxFunction *kernel, const char *report,
                              const char *arch) {
  const int registers = number_before(report, " registers");
  set_figure(figures, "registers", registers);
  set_figure(figures, "shared_bytes", number_before(report, " bytes smem"));
  set_figure(figures, "largest_block", largest_block(registers, kernel->launch_bound));
  set_figure(figures, "occupancy_pct", round(best_occupancy(registers, arch)));
}

void add_compiled_rows(Results *results, const char *variant, const char *arch, char *ptx,
                       const char *report) {
  for (PtxFunction function; next_ptx_function(&ptx, &function);) {
    const Text own = report_on(report, function.symbol);
    Row row =
        new_row(variant, function.is_kernel ? "kernel" : "function", plain_name(function.symbol).s);
    set_status(&row, COMPILED, "");
    if (function.is_kernel) {
      add_kernel_limits(&row.figures, &function, own.s, arch);
    }
    set_figure(&row.figures, "spill_bytes", number_before(own.s, " bytes spill stores"));
    set_figure(&row.figures, "local_bytes", number_before(own.s, " bytes stack frame"));
    set_figure(&row.figures, "instructions", function.instructions);
    set_figure(&row.figures, "float_operations", function.float_operations);
    set_figure(&row.figures, "shared_stores", function.shared_stores);
    set_figure(&row.figures, "malloc_calls", function.malloc_calls);
    set_figure(&row.figures, "loop_divisions", function.loop_divisions);
    add_row(results, &row);
  }
}
