#include "helpers/workspace.h"

#include "guide/process.h"
#include "support/fail.h"

#include <stdlib.h>
#include <unistd.h>

static char folder[] = "/tmp/pitfall lab XXXXXX";

Ran shell(const char *script) {
  static char *output;
  free(output);
  const Command command = {.words = {"sh", "-c", script}, .errors_too = true};
  const int status = capture_command(command, &output);
  return (Ran){status, output};
}

static void remove_workspace(void) {
  (void)remove_folder(folder);
}

void enter_workspace(bool built) {
  static const char copy[] =
      "cp -Rp Makefile README.md LICENSE .gitignore common docs labs plots solutions tests"
      "  \"$WORKSPACE\" &&"
      "ln -s \"$PWD/.deps\" \"$WORKSPACE/.deps\" &&"
      "rm -rf \"$WORKSPACE\"/labs/*/mine.cu* \"$WORKSPACE/plots/local\"";
  static const char copy_build[] =
      "for part in build/host build/cuda build/pitfall build/classroom build/grader"
      "    build/diagnose build/tracer.so build/probe build/toolkit build/sm_*/common"
      "    build/sm_*/03-*/broken* build/sm_*/03-*/fixed*; do"
      "  [ ! -e $part ] || tar -cf - --format=posix $part | tar -xf - -C \"$WORKSPACE\" || exit;"
      "done";
  if (mkdtemp(folder) == NULL || atexit(remove_workspace) != 0 ||
      setenv("WORKSPACE", folder, 1) != 0 || unsetenv("MAKEFLAGS") != 0 ||
      unsetenv("MAKELEVEL") != 0 || shell(copy).status != 0 ||
      (built && shell(copy_build).status != 0) || chdir(folder) != 0) {
    die("Cannot make a workspace in /tmp.");
  }
}

const Catalog *chosen_labs(void) {
  static Catalog chosen;
  const Command only = command_from("ONLY", "");
  for (chosen.count = 0; chosen.count < MAX_LABS && only.words[chosen.count] != NULL;
       chosen.count++) {
    chosen.labs[chosen.count] = *find_lab(only.words[chosen.count]);
  }
  return chosen.count > 0 ? &chosen : all_labs();
}
