// The commands that are programs of their own, built when first asked for.
#include "guide/build.h"
#include "guide/commands.h"
#include "guide/process.h"
#include "support/fail.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

// In a child, so that our folder and environment stay as the user had them.
static bool build_in(const char *home, const char *program) {
  const pid_t child = fflush(NULL) == 0 ? fork() : -1;
  if (child == 0) {
    const Text target = textf("build/%s", program);
    put_first_on_path(".deps/bin");
    const bool can_build =
        chdir(home) == 0 && in_workspace() && dup2(STDERR_FILENO, STDOUT_FILENO) >= 0;
    exit(can_build && build(NULL, &target, 1) ? EXIT_PASS : EXIT_FAIL);
  }
  int status = 0;
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

void become(const char *program, int count, char **words) {
  const bool uses_installed = !in_workspace() && !same(setting("PITFALL_HOME"), "");
  Text home = {"."};
  if (!in_workspace()) {
    home = uses_installed ? textf("%s", setting("PITFALL_HOME")) : own_home();
  }
  Text path = textf("%s/build/%s", home.s, program);
  if (!uses_installed && !build_in(home.s, program)) {
    die("build/%s does not build. Run make setup in the labs' folder, which installs what it "
        "needs.",
        program);
  }
  char **const arguments = (char **)allocated(calloc((size_t)count + 2, sizeof *arguments));
  arguments[0] = path.s;
  memcpy((void *)&arguments[1], (const void *)words, (size_t)count * sizeof *words);
  execv(path.s, arguments);
  die("Cannot start %s: %s.", path.s, strerror(errno));
}
