// What the compiled code alone suggests. Only a run can show that one of these matters.
#include "diagnose/names.h"
#include "diagnose/rules/fixes.h"
#include "diagnose/rules/rules.h"
#include "inspect/occupancy.h"

#include <stdlib.h>

void note_function(json_t *report, const json_t *code, bool may_be_slow) {
  const Text name = name_of(code);
  if (may_be_slow && number_at(code, "spill_bytes") > 0) {
    add_finding(report, (Finding){NOTE, "spills", code, .fix = FIX_SPILLS},
                "%s spills: it stores %s a thread in local memory, for want of registers.", name.s,
                count_of(number_at(code, "spill_bytes"), "byte").s);
  }
  if (flag_at(code, "calls_malloc")) {
    add_finding(report, (Finding){NOTE, "device-malloc", code, .fix = FIX_MALLOC},
                "%s calls malloc on the card, where the heap has only 8 MiB unless the program "
                "asks for more.",
                name.s);
  }
  if (flag_at(code, "emptied")) {
    add_finding(report, (Finding){NOTE, "emptied-kernel", code, .fix = FIX_EMPTIED},
                "%s compiles to nothing, since it stores no result.", name.s);
  }
  if (may_be_slow && flag_at(code, "divides_in_loop")) {
    add_finding(report,
                (Finding){NOTE, "loop-division", code, FIX_DIVISION,
                          .line = number_at(code, "division_line")},
                "%s has a 64-bit / or %% in a loop. The card has no instruction for that.", name.s);
  }
  if (flag_at(code, "debug")) {
    add_finding(report, (Finding){NOTE, "debug-build", .fix = FIX_DEBUG},
                "The device code was built with -G, which turns off optimisation.");
  }
}

static void list_kernel(json_t *report, const json_t *code) {
  const int registers = (int)number_at(code, "registers");
  const int largest = largest_block(registers, (int)number_at(code, "launch_bound"));
  char *const signature = demangled(text_at(code, "symbol"));
  append(json_object_get(report, "kernels"),
         json_pack("{ss ss si si}", "name", name_of(code).s, "kernel", signature, "registers",
                   registers, "largest_block", largest));
  free(signature);
  if (number_at(code, "launch_bound") == 0 && largest < MOST_BLOCK_THREADS) {
    add_finding(report, (Finding){NOTE, "largest-block", code, .fix = FIX_REGISTERS},
                "%s uses %d registers a thread, so a block of more than %d threads is refused.",
                name_of(code).s, registers, largest);
  }
}

void judge_code(json_t *report, const json_t *evidence) {
  const json_int_t capability = number_at(evidence, "capability");
  const bool is_ptx = starts_with(text_at(evidence, "looked_into"), "compute_");
  set_text(report, "code_for", text_at(evidence, "looked_into"));
  if (flag_at(evidence, "no_code_for_card")) {
    add_finding(
        report,
        (Finding){NOTE, "no-code-for-card",
                  .fix = textf("Build it with -arch=sm_%lld.", capability).s},
        "It is built for %s, which a card of sm_%lld cannot run. Every launch will be refused.",
        text_at(evidence, "built_for"), capability);
  }
  const char *symbol = NULL;
  json_t *code = NULL;
  json_object_foreach(json_object_get(evidence, "functions"), symbol, code) {
    if (flag_at(code, "kernel") && !is_ptx) {
      list_kernel(report, code);
    }
    if (!starts_with(symbol, "__")) { // the toolkit's own helpers
      note_function(report, code, true);
    }
  }
  if (json_object_size(json_object_get(evidence, "functions")) == 0) {
    add_gap(report, false,
            "Any kernel: it has none. A template becomes one only where it is used.");
  }
  if (is_ptx) {
    add_gap(report, false,
            "Registers and spills: it has only PTX, which the driver compiles when it runs.");
  }
  if (capability == 0) {
    add_gap(
        report, false,
        "Whether it has code for your card, since there is none here. Name it, as in ARCH=sm_86.");
  }
  add_gap(report, false,
          "All that only a run shows: pitfall diagnose -- ./program. Coalescing and bank conflicts "
          "need Nsight Compute.");
}
