// Turns the tracer's tally into the JSON that the rules read.
#ifndef DIAGNOSE_RUN_TALLY_JSON_H
#define DIAGNOSE_RUN_TALLY_JSON_H

#include "diagnose/tracer/tally.h"
#include "json/json.h"

json_t *tally_as_json(const Tally *tally);

#endif
