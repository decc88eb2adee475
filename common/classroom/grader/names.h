// Whose work an entry of the submissions folder is, from its name.
#ifndef CLASSROOM_GRADER_NAMES_H
#define CLASSROOM_GRADER_NAMES_H

#include "support/text.h"

typedef struct {
  Text name; // "" if it is nobody's
  Text id;   // Canvas's or Moodle's number, or ""
  Text key;  // names the student's files, and differs from every other student's
  bool late;
  size_t prefix; // how many bytes of the entry's name are not the student's own choice
} Owner;

Owner owner_of(const char *entry, bool is_folder);

#endif
