// Asks Make for what pitfall needs. The rules are in common/build.mk.
#ifndef GUIDE_BUILD_H
#define GUIDE_BUILD_H

#include "guide/catalog.h"
#include "results/goals.h"

// On false, the compiler's complaints have been printed. `arch` is NULL for plain C.
bool build(const char *arch, const Text *targets, size_t count);

// The folder whose build/ holds this program.
Text own_home(void);

// Builds and loads the lab's goals.c. It holds none of the learner's code.
const Rubric *load_rubric(const Lab *lab);

#endif
