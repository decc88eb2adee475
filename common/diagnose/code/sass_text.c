// The instructions of one function, as in: /*00b0*/  @!P0 BRA `(.L_x_9) ;
#include "diagnose/code/sass.h"

#include "diagnose/names.h"
#include "inspect/ptx.h"

#include <stdlib.h>
#include <string.h>

enum { INSTRUCTIONS_OF_NOTHING = 3 }; // it sets its stack, exits, and has a last branch

static void raise_flags_for(json_t *function, const char *code) {
  const struct {
    const char *flag;
    bool holds;
  } flags[] = {
      {"reads_block_index", strstr(code, "SR_CTAID") != NULL || strstr(code, "SR_VIRT") != NULL},
      {"stores", is_one_of(code, " STG ST SUST ")},
      {"uses_atomics", is_one_of(code, " ATOM ATOMG RED REDG ")},
      {"uses_shared", is_one_of(code, " STS ATOMS BAR ")},
      {"waits", strstr(code, "SR_CLOCK") != NULL || strstr(code, "SR_GLOBALTIMER") != NULL ||
                    is_one_of(code, " NANOSLEEP ") ||
                    (is_one_of(code, " LDG LD ") && strstr(code, ".STRONG.SYS") != NULL)}};
  for (size_t i = 0; i < COUNT_OF(flags); i++) {
    if (flags[i].holds) {
      raise_flag(function, flags[i].flag);
    }
  }
}

static void count_spill(Body *body, const char *code) {
  const Text opcode = textf("%.*s", (int)strcspn(code, " "), code);
  const int bytes =
      4 * (1 + (strstr(opcode.s, ".64") != NULL) + 3 * (strstr(opcode.s, ".128") != NULL));
  body->counts.spills++;
  set_number(body->function, "spill_bytes", number_at(body->function, "spill_bytes") + bytes);
}

static void follow_call(Body *body, const char *callee) {
  if (callee == NULL) {
    raise_flag(body->function, "opaque");
    return;
  }
  if (strstr(callee, "__cuda_sm20_") != NULL &&
      (ends_with(callee, "_u64") || ends_with(callee, "_s64"))) {
    body->counts.divisions++;
    body->division_line = body->line;
  }
  if (same(callee, "malloc")) {
    raise_flag(body->function, "calls_malloc");
  }
  if (same(textf("%s", callee).s, body->part.s)) {
    raise_flag(body->function, "recurses");
  }
  if (callee[0] != '$' && callee[0] != '.') {
    raise_flag(json_object_get(body->function, "calls"), callee);
  }
}

// A branch back to a label closes a loop, unless it returns from code that lies past the exit.
static void follow_branch(Body *body, const char *label) {
  const Counts *const now = &body->counts;
  Counts then = {0};
  if (label == NULL ||
      json_unpack(json_object_get(body->labels, label), "[IIII]", &then.divisions, &then.accesses,
                  &then.spills, &then.exits) != 0 ||
      now->exits > then.exits) {
    return;
  }
  if (now->spills > then.spills) {
    raise_flag(body->function, "spills_in_loop");
  }
  if (now->divisions > then.divisions && !flag_at(body->function, "division_bound")) {
    raise_flag(body->function, "divides_in_loop");
    set_member(body->function, "division_bound", json_boolean(now->accesses == then.accesses));
    set_number(body->function, "division_line", body->division_line);
  }
}

static void read_instruction(Body *body, const char *offset, char *code) {
  const bool is_conditional = code[0] == '@';
  code = is_conditional ? trim(code + strcspn(code, " ")) : code;
  body->counts.instructions += !is_one_of(code, " NOP ");
  body->counts.accesses += is_one_of(code, " LDG STG LD ST ATOM ATOMG RED REDG TEX TLD ");
  body->counts.exits += is_one_of(code, " EXIT RET ") && !is_conditional;
  raise_flags_for(body->function, code);
  if (is_one_of(code, " STL ") &&
      flag_at(json_object_get(body->function, "spill_offsets"), offset)) {
    count_spill(body, code);
  } else if (is_one_of(code, " CALL ")) {
    const bool is_indirect = strstr(code, " `(") == NULL || strstr(code, "NOINC R") != NULL;
    follow_call(body, is_indirect ? NULL : cut_between(code, "`(", ")"));
  } else if (is_one_of(code, " BRA ")) {
    follow_branch(body, cut_between(code, "`(", ")"));
  }
}

// Code from another file keeps the line that it was inlined at.
static void read_location(Body *body, char *line) {
  const char *const number = strstr(line, "\", line ");
  const int found = number != NULL ? (int)strtol(number + strlen("\", line "), NULL, 10) : 0;
  const char *const file = from_here(cut_between(line, "File \"", "\""));
  if (body->line == 0) {
    set_text(body->function, "file", file);
    set_number(body->function, "line", found);
  }
  body->line = body->line == 0 || same(file, text_at(body->function, "file")) ? found : body->line;
}

void read_text_line(Body *body, char *line) {
  const Counts *const now = &body->counts;
  char *const offset_end = starts_with(line, "/*") ? strstr(line, "*/") : NULL;
  if (offset_end != NULL) {
    *offset_end = '\0';
    read_instruction(body, line + strlen("/*"), trim(offset_end + strlen("*/")));
  } else if (starts_with(line, "//## File \"")) {
    read_location(body, line);
  } else if (strstr(line, "STO_CUDA_ENTRY") != NULL) {
    raise_flag(body->function, "kernel");
  } else if (ends_with(line, ":")) {
    line[strlen(line) - 1] = '\0';
    set_member(body->labels, line,
               json_pack("[IIII]", now->divisions, now->accesses, now->spills, now->exits));
    body->part = line[0] != '.' ? textf("%s", line) : body->part;
  }
}

void end_body(Body *body) {
  json_t *const function = body->function;
  if (function != NULL) {
    const bool had_a_body =
        flag_at(function, "has_arguments") || body->line > number_at(function, "line") + 1;
    raise_flag(function, "has_body");
    if (flag_at(function, "kernel") && body->counts.instructions <= INSTRUCTIONS_OF_NOTHING &&
        had_a_body) {
      raise_flag(function, "emptied");
    }
  }
  json_decref(body->labels);
  *body = (Body){0};
}
