// The attributes that ptxas left for the driver: registers, launch bounds, and where the spills
// are.
#include "diagnose/code/sass.h"

#include "support/fail.h"

#include <stdlib.h>
#include <string.h>

enum { SPILL_MARK = 1 };

static json_int_t word_at(const Attribute *attribute, size_t word) {
  json_int_t value = 0;
  for (size_t byte = 4; byte-- > 0;) {
    value = 256 * value + json_integer_value(json_array_get(attribute->bytes, 4 * word + byte));
  }
  return value;
}

static void keep_value(const Attribute *attribute) {
  json_t *const function = attribute->subject;
  if (same(attribute->name.s, "EIATTR_REGCOUNT")) {
    set_number(function, "registers", word_at(attribute, 0));
  } else if (same(attribute->name.s, "EIATTR_MAX_THREADS")) {
    set_number(function, "launch_bound",
               (word_at(attribute, 0) % 2048) * (word_at(attribute, 1) % 2048) *
                   (word_at(attribute, 2) % 2048));
  } else if (same(attribute->name.s, "EIATTR_KPARAM_INFO")) {
    raise_flag(function, "has_arguments");
  } else if (same(attribute->name.s, "EIATTR_ANNOTATIONS")) {
    json_t *const offsets = allocated(json_object());
    for (size_t word = 0; word_at(attribute, word) == SPILL_MARK; word += 2) {
      raise_flag(offsets, textf("%04llx", word_at(attribute, word + 1)).s);
    }
    set_member(function, "spill_offsets", offsets);
  }
}

void end_attribute(Attribute *attribute) {
  if (attribute->subject != NULL) {
    keep_value(attribute);
  }
  json_decref(attribute->bytes);
  *attribute = (Attribute){0};
}

static void add_bytes(json_t *bytes, const char *numbers, size_t width) {
  for (char *end = NULL; starts_with(numbers, "0x"); numbers = end + strspn(end, ", ")) {
    unsigned long value = strtoul(numbers, &end, 16);
    for (size_t i = 0; i < width; i++, value /= 256) {
      append(bytes, json_integer((json_int_t)(value % 256)));
    }
  }
}

void read_info_line(json_t *functions, json_t *function, Attribute *attribute, char *line) {
  const char *const name = cut_between(line, "nvinfo : ", "\n");
  const char *const symbol = cut_between(line, "index@(", ")");
  if (name != NULL) {
    end_attribute(attribute);
    *attribute = (Attribute){.name = textf("%s", name), .subject = function};
  } else if (symbol != NULL && same(attribute->name.s, "EIATTR_REGCOUNT")) {
    attribute->subject = function_named(functions, symbol);
  } else if (symbol != NULL && function != NULL && same(attribute->name.s, "EIATTR_EXTERNS")) {
    raise_flag(function, same(symbol, "malloc") ? "calls_malloc" : "opaque");
  } else if (attribute->bytes == NULL) { // its kind and its length come first
    attribute->bytes = strstr(line, ".short") != NULL ? allocated(json_array()) : NULL;
  } else if (strstr(line, ".word\t") != NULL) {
    add_bytes(attribute->bytes, cut_between(line, ".word\t", "\n"), 4);
  } else if (strstr(line, ".byte\t") != NULL) {
    add_bytes(attribute->bytes, cut_between(line, ".byte\t", "\n"), 1);
  }
}
