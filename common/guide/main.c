// pitfall: the guide through the labs.
#include "guide/commands.h"
#include "guide/process.h"
#include "support/fail.h"

// An installed pitfall is told where its copy of the labs lies.
static bool is_installed(void) {
  return !same(setting("PITFALL_HOME"), "");
}

static bool runs_anywhere(const char *command) {
  return starts_with(command, "-") || same(command, "show") ||
         (is_installed() && (same(command, "init") || same(command, "handout")));
}

int main(int argc, char **argv) {
  if (argc >= 2 && same(argv[1], "diagnose")) { // in any folder, and with the user's own PATH
    return run_pitfall(argc - 1, argv + 1);
  }
  if (!in_workspace() && !runs_anywhere(argc < 2 ? "" : argv[1])) {
    if (same(argv[argc - 1], "--help")) {
      return run_pitfall(1, &argv[argc - 1]);
    }
    die("Run pitfall from the labs' top folder, the one that holds labs/ and the Makefile.%s",
        is_installed() ? " pitfall init DIR makes one." : "");
  }
  // What `make setup` unpacked without root comes first. The path is relative, like all of ours.
  put_first_on_path(".deps/bin");
  const int status = run_pitfall(argc - 1, argv + 1);
  return fflush(stdout) == 0 ? status : EXIT_BAD_INPUT;
}
