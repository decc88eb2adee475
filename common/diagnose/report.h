// The report, for a person to read.
#ifndef DIAGNOSE_REPORT_H
#define DIAGNOSE_REPORT_H

#include "json/json.h"

#include <stdio.h>

void print_report(FILE *out, const json_t *report);

#endif
