#include "json/json.h"

#include "support/fail.h"
#include "support/files.h"
#include "json/clean.h"

#include <stdlib.h>
#include <string.h>

const char *text_at(const json_t *object, const char *key) {
  const char *const text = json_string_value(json_object_get(object, key));
  return text != NULL ? text : "";
}

json_int_t number_at(const json_t *object, const char *key) {
  return json_integer_value(json_object_get(object, key));
}

bool flag_at(const json_t *object, const char *key) {
  return json_is_true(json_object_get(object, key));
}

void set_member(json_t *object, const char *key, json_t *value) {
  if (json_object_set_new(object, key, value) != 0) {
    die("Cannot store \"%s\": memory is short, or it is not UTF-8.", key);
  }
}

void append(json_t *array, json_t *value) {
  if (json_array_append_new(array, value) != 0) {
    die("Cannot add to a list: memory is short, or the text is not UTF-8.");
  }
}

void set_number(json_t *object, const char *key, json_int_t number) {
  set_member(object, key, json_integer(number));
}

void set_text(json_t *object, const char *key, const char *text) {
  Buffer clean;
  buffer_open(&clean);
  write_clean(clean.file, text, strlen(text), "\n\t");
  buffer_close(&clean);
  set_member(object, key, json_string(clean.bytes));
  free(clean.bytes);
}

json_t *load_json(const char *path) {
  return json_load_file(path, 0, NULL);
}

void save_json(const char *path, const json_t *value) {
  char *const text = allocated(json_dumps(value, JSON_INDENT(2)));
  write_file(path, text, strlen(text));
  free(text);
}
