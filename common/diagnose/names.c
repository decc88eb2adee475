#include "diagnose/names.h"

#include "support/fail.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_NAME = 70 };

// NOLINTNEXTLINE: the C++ library's own, whose header C cannot read
char *__cxa_demangle(const char *symbol, char *buffer, size_t *length, int *status);

char *demangled(const char *symbol) {
  // A device function inside a kernel's code is called $kernel$function.
  const char *const last = strrchr(symbol, '$');
  symbol = symbol[0] == '$' ? last + 1 : symbol;
  char *const name = starts_with(symbol, "_Z") ? __cxa_demangle(symbol, NULL, NULL, NULL) : NULL;
  return allocated(name != NULL ? name : strdup(symbol));
}

static void cut_parameters(char *name) {
  int depth = 0;
  for (size_t i = ends_with(name, ")") ? strlen(name) : 0; i-- > 0;) {
    depth += (name[i] == ')') - (name[i] == '(');
    if (depth == 0) {
      name[i] = '\0';
      return;
    }
  }
}

Text short_name(const char *symbol) {
  char *const whole = demangled(symbol);
  cut_parameters(whole);
  const char *name = starts_with(whole, "void ") ? whole + strlen("void ") : whole;
  // nvcc puts a static function in a namespace of its own making.
  if (starts_with(name, "_INTERNAL_") && strstr(name, "::") != NULL) {
    name = strstr(name, "::") + strlen("::");
  }
  const Text cut = textf("%.*s%s", LONGEST_NAME, name, strlen(name) > LONGEST_NAME ? "..." : "");
  free(whole);
  return cut;
}

const char *from_here(const char *path) {
  char here[PATH_MAX];
  const bool lies_here =
      getcwd(here, sizeof here) != NULL && starts_with(path, here) && path[strlen(here)] == '/';
  return lies_here ? path + strlen(here) + 1 : path;
}
