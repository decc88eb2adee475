// The two halves of the reader of machine code.
#ifndef DIAGNOSE_CODE_SASS_H
#define DIAGNOSE_CODE_SASS_H

#include "diagnose/code/code.h"

// ---- sass_info.c: the .nv.info sections, which list attributes of each function

typedef struct {
  Text name;       // as in "EIATTR_REGCOUNT"
  json_t *subject; // the function that it is about
  json_t *bytes;   // its value, so far; NULL before that starts
} Attribute;

// `function` is the section's own, or NULL in the section that all share.
void read_info_line(json_t *functions, json_t *function, Attribute *attribute, char *line);
void end_attribute(Attribute *attribute);

// ---- sass_text.c: the instructions

typedef struct {
  json_int_t instructions;
  json_int_t divisions;
  json_int_t accesses; // of global memory
  json_int_t spills;
  json_int_t exits;
} Counts;

typedef struct {
  json_t *function;
  json_t *labels; // the Counts at each, as an array
  Counts counts;
  Text part; // a device function that lies within the kernel's code
  int line;
  int division_line;
} Body;

void read_text_line(Body *body, char *line);
void end_body(Body *body);

// ---- sass.c

// Made when first asked for.
json_t *function_named(json_t *functions, const char *symbol);

void raise_flag(json_t *function, const char *flag);

// The text after `opening`, cut in place at the first of `closings`. NULL if there is no `opening`.
char *cut_between(char *line, const char *opening, const char *closings);

#endif
