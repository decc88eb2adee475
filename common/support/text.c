#include "support/text.h"

#include <ctype.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Text textf(const char *format, ...) {
  Text text = {""};
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text.s, sizeof text.s, format, arguments);
  va_end(arguments);
  return text;
}

Text with_commas(uint64_t number) {
  Text groups = {""};
  for (; number >= 1000; number /= 1000) {
    groups = textf(",%03" PRIu64 "%s", number % 1000, groups.s);
  }
  return textf("%" PRIu64 "%s", number, groups.s);
}

static Text three_digits(double value, const char *unit) {
  const int decimals = (value < 9.995) + (value < 99.95);
  return textf("%.*f %s", decimals, value, unit);
}

Text duration_text(double microseconds) {
  if (isnan(microseconds)) {
    return textf("no time");
  }
  if (microseconds < 999.5) {
    return three_digits(microseconds, "µs");
  }
  if (microseconds < 999.5e3) {
    return three_digits(microseconds / 1e3, "ms");
  }
  return three_digits(microseconds / 1e6, "s");
}

Text ratio_text(double ratio) {
  return textf("%.*f×", (ratio < 0.995) + (ratio < 9.95), ratio);
}

bool same(const char *a, const char *b) {
  return strcmp(a, b) == 0;
}

bool starts_with(const char *text, const char *prefix) {
  return strncmp(text, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *text, const char *suffix) {
  const size_t length = strlen(text);
  return length >= strlen(suffix) && same(text + length - strlen(suffix), suffix);
}

char *last_in(const char *text, const char *part) {
  char *last = NULL;
  for (char *at = strstr(text, part); at != NULL; at = strstr(at + 1, part)) {
    last = at;
  }
  return last;
}

const char *past_byte_order_mark(const char *text) {
  return starts_with(text, BYTE_ORDER_MARK) ? text + strlen(BYTE_ORDER_MARK) : text;
}

int text_width(const char *text) {
  int width = 0;
  for (; *text != '\0'; text++) {
    const bool continues_a_character = ((unsigned char)*text & 0xC0U) == 0x80U;
    width += !continues_a_character;
  }
  return width;
}

char *next_line(char **cursor) {
  char *const line = *cursor;
  if (*line == '\0') {
    return NULL;
  }
  char *end = line + strcspn(line, "\n");
  *cursor = *end == '\n' ? end + 1 : end;
  if (end > line && end[-1] == '\r') {
    end--;
  }
  *end = '\0';
  return line;
}

char *trim(char *text) {
  while (isspace((unsigned char)*text)) {
    text++;
  }
  char *end = text + strlen(text);
  while (end > text && isspace((unsigned char)end[-1])) {
    end--;
  }
  *end = '\0';
  return text;
}

bool parse_number(const char *text, double *number) {
  char *end = NULL;
  *number = strtod(text, &end);
  return end != text && *end == '\0' && isfinite(*number);
}
