// Reads nvdisasm's listing of a cubin, section by section. Beyond code.h's flags it gives:
//   reads_block_index, stores, uses_atomics, uses_shared, recurses, spills_in_loop;
//   waits: it reads a clock, sleeps, or polls memory;
//   opaque: it calls what cannot be seen, such as printf or a function pointer;
//   division_bound: a loop divides, and never touches global memory.
#include "diagnose/code/sass.h"

#include "support/fail.h"

#include <stdlib.h>
#include <string.h>

json_t *function_named(json_t *functions, const char *symbol) {
  if (json_object_get(functions, symbol) == NULL) {
    set_member(functions, symbol, json_pack("{ss s{}}", "symbol", symbol, "calls"));
  }
  return json_object_get(functions, symbol);
}

void raise_flag(json_t *function, const char *flag) {
  set_member(function, flag, json_true());
}

char *cut_between(char *line, const char *opening, const char *closings) {
  char *start = strstr(line, opening);
  if (start != NULL) {
    start += strlen(opening);
    start[strcspn(start, closings)] = '\0';
  }
  return start;
}

// True if the caller gained a flag.
static bool inherit(json_t *caller, const json_t *callee) {
  static const char *const flags[] = {
      "reads_block_index", "stores", "uses_atomics", "uses_shared",
      "recurses",          "waits",  "opaque",       "calls_malloc"};
  bool gained = false;
  for (size_t i = 0; i < COUNT_OF(flags); i++) {
    const bool is_unseen = same(flags[i], "opaque") && !flag_at(callee, "has_body");
    if ((flag_at(callee, flags[i]) || is_unseen) && !flag_at(caller, flags[i])) {
      raise_flag(caller, flags[i]);
      gained = true;
    }
  }
  return gained;
}

// With -G or -rdc, a function that is called has a section of its own.
static bool follow_calls(json_t *functions) {
  bool gained = false;
  const char *symbol = NULL;
  json_t *caller = NULL;
  json_object_foreach(functions, symbol, caller) {
    const char *callee = NULL;
    json_t *unused = NULL;
    json_object_foreach(json_object_get(caller, "calls"), callee, unused) {
      gained |= inherit(caller, json_object_get(functions, callee));
    }
  }
  return gained;
}

static void keep_those_with_bodies(json_t *functions, json_t *all, bool is_debug) {
  const char *symbol = NULL;
  json_t *function = NULL;
  json_object_foreach(all, symbol, function) {
    if (json_object_del(function, "has_body") == 0) {
      (void)json_object_del(function, "calls");
      (void)json_object_del(function, "spill_offsets");
      set_member(function, "debug", json_boolean(is_debug));
      set_member(functions, symbol, json_incref(function));
    }
  }
}

void read_sass(json_t *functions, FILE *listing) {
  json_t *const all = allocated(json_object());
  json_t *described = NULL;
  bool is_info = false;
  bool is_debug = false;
  Attribute attribute = {0};
  Body body = {0};
  char *line = NULL;
  for (size_t size = 0; getline(&line, &size, listing) > 0;) {
    const char *const section = cut_between(line, "\t.section\t", ",");
    if (section != NULL) {
      end_attribute(&attribute);
      end_body(&body);
      is_info = starts_with(section, ".nv.info");
      is_debug |= same(section, ".nv_debug_info_reg_sass");
      described = starts_with(section, ".nv.info.")
                      ? function_named(all, section + strlen(".nv.info."))
                      : NULL;
      if (starts_with(section, ".text.")) {
        body = (Body){.function = function_named(all, section + strlen(".text.")),
                      .labels = allocated(json_object())};
      }
    } else if (is_info) {
      read_info_line(all, described, &attribute, line);
    } else if (body.function != NULL) {
      read_text_line(&body, trim(line));
    }
  }
  end_attribute(&attribute);
  end_body(&body);
  while (follow_calls(all)) {
  }
  keep_those_with_bodies(functions, all, is_debug);
  json_decref(all);
  free(line);
}
