// The few things that the grader and pitfall diagnose ask of Jansson.
#ifndef JSON_JSON_H
#define JSON_JSON_H

#include <jansson.h>
#include <stdbool.h>

// Visits each element of an array, or none if there is no array. Leave it with return, not break.
#define FOR_EACH_IN(element, array)                                                                \
  for (size_t element##_index = 0; element##_index < json_array_size(array); element##_index++)    \
    for (json_t * (element) = json_array_get(array, element##_index); (element) != NULL;           \
         (element) = NULL)

// A member that is not there reads as "", 0 or false.
const char *text_at(const json_t *object, const char *key);
json_int_t number_at(const json_t *object, const char *key);
bool flag_at(const json_t *object, const char *key);

// Takes over `value`. It dies if that is NULL, so it checks the call that made the value too.
void set_member(json_t *object, const char *key, json_t *value);
void append(json_t *array, json_t *value);

void set_number(json_t *object, const char *key, json_int_t number);

// Any bytes will do: see write_clean.
void set_text(json_t *object, const char *key, const char *text);

// NULL if the file is missing or damaged.
json_t *load_json(const char *path);
void save_json(const char *path, const json_t *value);

#endif
