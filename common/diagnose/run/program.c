// Starts the program so that it behaves as it would alone.
#include "diagnose/home.h"
#include "diagnose/run/run.h"
#include "diagnose/tracer/tally.h"
#include "guide/process.h"
#include "support/fail.h"
#include "support/files.h"

#include <errno.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static volatile sig_atomic_t program;

// Ctrl-C reaches the program by itself. Either way we stay, to report on what it did so far.
static void pass_on(int signal_number) {
  if (signal_number == SIGTERM && program > 0) {
    kill(program, signal_number);
  }
}

static void handle_stop_signals(void (*handler)(int)) {
  static const int signals[] = {SIGINT, SIGQUIT, SIGTERM};
  for (size_t i = 0; i < COUNT_OF(signals); i++) {
    struct sigaction action;
    if (sigaction(signals[i], NULL, &action) == 0 &&
        action.sa_handler != SIG_IGN) { // as under nohup
      action.sa_handler = handler;
      action.sa_flags = SA_RESTART;
      (void)sigaction(signals[i], &action, NULL);
    }
  }
}

static char *assignment(const char *variable, const char *before, const char *value) {
  Buffer text;
  buffer_open(&text);
  fprintf(text.file, "%s=%s%s%s", variable, before, same(before, "") ? "" : ":", value);
  buffer_close(&text);
  return text.bytes;
}

enum { ADDED = 4 };

// Ours, with the first ADDED entries new, and theirs to free.
static char **environment_with(const char *tracer) {
  size_t count = 0;
  while (environ[count] != NULL) {
    count++;
  }
  char **const entries = (char **)allocated(calloc(ADDED + count + 1, sizeof *entries));
  entries[0] = assignment("CUDA_INJECTION64_PATH", "", tracer);
  entries[1] = assignment(TALLY_FOLDER, "", in_scratch("").s);
  entries[2] = assignment("LD_PRELOAD", setting("LD_PRELOAD"), tracer);
  // Without this, a program that was built with AddressSanitizer refuses any preloaded library.
  entries[3] = assignment("ASAN_OPTIONS", setting("ASAN_OPTIONS"), "verify_asan_link_order=0");
  for (size_t from = 0, to = ADDED; from < count; from++) {
    bool is_replaced = false;
    for (size_t i = 0; i < ADDED; i++) {
      is_replaced |= strncmp(entries[i], environ[from], strcspn(entries[i], "=") + 1) == 0;
    }
    if (!is_replaced) {
      entries[to++] = environ[from];
    }
  }
  return entries;
}

// LD_PRELOAD cannot bear a space in a path, so it gets a link.
static Text link_to_tracer(void) {
  const Text tracer = in_home("build/tracer.so");
  const Text link = in_scratch("tracer.so");
  if (!file_exists(tracer.s)) {
    die("Watching a run needs nvcc and cupti.h, both from NVIDIA's toolkit, and one was missing "
        "when this was built. See docs/setup.md.");
  }
  if (!file_exists(link.s) && symlink(tracer.s, link.s) != 0) {
    die("Cannot make %s: %s.", link.s, strerror(errno));
  }
  return link;
}

Ending run_traced(char *const *words) {
  char **const environment = environment_with(link_to_tracer().s);
  pid_t child = 0;
  handle_stop_signals(pass_on);
  const int error = posix_spawnp(&child, words[0], NULL, NULL, words, environment);
  program = child;
  int status = 0;
  if (error != 0 || waitpid(child, &status, 0) != child) {
    const bool lies_here =
        error == ENOENT && strchr(words[0], '/') == NULL && file_exists(words[0]);
    die("Cannot run %s: %s.%s", words[0], strerror(error != 0 ? error : errno),
        lies_here ? " Put ./ before its name." : "");
  }
  handle_stop_signals(SIG_DFL);
  for (size_t i = 0; i < ADDED; i++) {
    free(environment[i]);
  }
  free((void *)environment);
  return WIFSIGNALED(status) ? (Ending){.signal = WTERMSIG(status)}
                             : (Ending){.status = WEXITSTATUS(status)};
}
