// The labs, as their folders show them.
#ifndef GUIDE_CATALOG_H
#define GUIDE_CATALOG_H

#include "support/text.h"

enum { MAX_LABS = 99, MAX_ATTEMPTS = 12 };

typedef struct {
  int number;
  int route;   // its place on the beginner's route
  int minutes; // a guess at the lesson and the fix together
  Text theme;
  Text builds_on;    // as in "02 17"
  Text diagnosed_as; // the findings of pitfall diagnose that point here, between spaces
  Text name;         // as in "03-register-limits"
  Text title;        // as in "Lab 03 · Register limits"
} Lab;

typedef struct {
  Lab labs[MAX_LABS];
  size_t count;
} Catalog;

#define FOR_EACH_LAB(lab, catalog)                                                                 \
  for (const Lab *(lab) = (catalog)->labs; (lab) < (catalog)->labs + (catalog)->count; (lab)++)

// The rest of a file's first line that starts with `prefix`, or "".
Text line_after(const char *path, const char *prefix);

// Whether this is the labs' top folder, from which all their paths start.
bool in_workspace(void);

const Catalog *all_labs(void);

// Takes "3", "03", "lab03" or the folder's name. Dies, naming the labs, on anything else.
const Lab *find_lab(const char *wanted);

// The labs of a list such as "1-6,13", in order. Dies on a number that is no lab.
Catalog labs_in(const char *list);

Text lab_file(const Lab *lab, const char *name);

// False in a workspace that was handed out.
bool has_solution(const Lab *lab);

// Where the hints are, if this workspace has them.
Text hints_file(const Lab *lab);

// Dies if it is not there.
Text solution_file(const Lab *lab, const char *name);

typedef struct {
  Text variant; // "attempt-" and the patch's name
  Text goal;    // the one that it must miss
} Attempt;

size_t find_attempts(const Lab *lab, Attempt attempts[MAX_ATTEMPTS]);

#endif
