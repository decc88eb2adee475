// Where things lie: our own files, the tools, and a scratch folder.
#ifndef DIAGNOSE_HOME_H
#define DIAGNOSE_HOME_H

#include "guide/catalog.h"

// A file in the labs' top folder, which need not be the current one.
Text in_home(const char *path);

// What make setup put in .deps/bin, or else just the name, for the PATH to find.
Text tool(const char *name);

// A file in a folder that goes when pitfall diagnose ends. Its path has no spaces.
Text in_scratch(const char *name);

// The lab whose lesson claims this kind of finding. NULL if none of those here does.
const Lab *lab_for(const char *id);

#endif
