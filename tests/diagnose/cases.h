// The programs that pitfall diagnose is tried on: live where there is a GPU, and from their traces.
#ifndef DIAGNOSE_CASES_H
#define DIAGNOSE_CASES_H

#include "json/json.h"

typedef struct {
  const char *name;    // of its trace; NULL ends a list
  const char *command; // in which $BUILT is this card's build folder
  bool sanitize;
  const char *findings; // each one's id and lab, or else the result
  const char *says;     // somewhere in the report
} Trial;

extern const Trial lab_trials[];
extern const Trial report_trials[];
extern const Trial other_trials[];

// As in "spills:9 too-few-threads:13", or "nothing found".
void expect_findings(const json_t *report, const char *findings, const char *name);

void expect_diagnosis(const Trial *trial, const json_t *evidence);

#endif
