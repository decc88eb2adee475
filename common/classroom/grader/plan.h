// What is to be graded, and how. It is saved, for a later run and for Slurm's tasks.
#ifndef CLASSROOM_GRADER_PLAN_H
#define CLASSROOM_GRADER_PLAN_H

#include "guide/catalog.h"
#include "json/json.h"

typedef struct {
  Text submissions; // whole paths, both
  Text out;
  Catalog labs;
  int seed;
  int sandboxed;
  json_t *binds; // more folders for the sandbox to show
  json_t
      *students; // each has key, name, id, late, refused, doubtful, and code: {LAB: {file, rank}}
  json_t *unplaced; // each has key, name, file, why and doubtful
} Plan;

// Makes the folder for the output, or takes up an earlier run's with its seed.
void begin_plan(Plan *plan, const char *submissions, const char *out);

void save_plan(const Plan *plan);
void load_plan(Plan *plan, const char *out);

// Where the student's code for a lab (".cu") or its mark (".json") is kept.
Text work_file(const Plan *plan, const json_t *student, const Lab *lab, const char *suffix);

// The name of the file that is graded, as the student gave it, or "".
const char *handed_in(const json_t *student, const Lab *lab);

// Where jobs have their folders.
Text jobs_folder(const Plan *plan);

#endif
