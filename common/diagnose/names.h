// Functions' and files' names as their authors wrote them.
#ifndef DIAGNOSE_NAMES_H
#define DIAGNOSE_NAMES_H

#include "support/text.h"

// With its namespace, template arguments and parameters. The caller frees it.
char *demangled(const char *symbol);

// Without the return type and the parameters, and cut to fit in a sentence.
Text short_name(const char *symbol);

// A source file's path, without the current folder's where it starts with that.
const char *from_here(const char *path);

#endif
