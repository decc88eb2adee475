#include "guide/build.h"

#include "guide/process.h"
#include "support/fail.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { COMPLAINTS_SHOWN = 40 };

// The first errors are the ones to read. Make's own "Error 1" adds nothing to them.
static void print_complaints(char *output) {
  int count = 0;
  for (const char *line = next_line(&output); line != NULL; line = next_line(&output)) {
    const bool is_echo = starts_with(line, "make: *** [") || starts_with(line, "make: *** Wait");
    if (!is_echo && count++ < COMPLAINTS_SHOWN) {
      puts(line);
    }
  }
  if (count > COMPLAINTS_SHOWN) {
    printf("[%d more lines are not shown.]\n", count - COMPLAINTS_SHOWN);
  }
}

// Two Makes at once, as from a watch and a lesson, would write over each other's files.
static int wait_for_turn(void) {
  const int lock = open("build/lock", O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
  if (lock < 0) {
    die("Cannot write in build/: %s. Copy the labs to a folder of your own.", strerror(errno));
  }
  if (lockf(lock, F_LOCK, 0) != 0) {
    perror("Building without a lock"); // some clusters' file systems have none
  }
  return lock;
}

bool build(const char *arch, const Text *targets, size_t count) {
  // This is a fresh Make, not a part of one that may have started pitfall.
  if (unsetenv("MAKEFLAGS") != 0 || unsetenv("MFLAGS") != 0 || unsetenv("MAKELEVEL") != 0) {
    die("Cannot change the environment.");
  }
  const Text arch_word = textf("ARCH=%s", arch != NULL ? arch : "sm_75");
  Command make = {.words = {"make", "-s", "-j16", "-f", "common/build.mk", arch_word.s},
                  .errors_too = true};
  for (size_t i = 0; i < count; i++) {
    add_word(&make, targets[i].s);
  }
  char *output = NULL;
  const int lock = wait_for_turn();
  const int status = capture_command(make, &output);
  close(lock);
  print_complaints(output);
  free(output);
  if (status == NOT_STARTED) {
    die("make is missing. Install it, as with: sudo apt install make");
  }
  return status == 0;
}

Text own_home(void) {
  char *const program = realpath("/proc/self/exe", NULL);
  if (program == NULL) {
    die("Run pitfall from the labs' top folder, the one that holds labs/ and the Makefile.");
  }
  const char *const last = last_in(program, "/build/");
  if (last == NULL) {
    die("%s was moved out of its build/ folder. Use make install.", program);
  }
  const Text home = textf("%.*s", (int)(last - program), program);
  free(program);
  return home;
}

static const Rubric *build_rubric(const Lab *lab) {
  const Text path = textf("build/host/labs/%s/goals.so", lab->name.s);
  if (!build(NULL, &path, 1)) {
    die("%s does not build. Restore it, or run make doctor.", lab_file(lab, "goals.c").s);
  }
  void *const library = dlopen(path.s, RTLD_NOW);
  const Rubric *const loaded = library != NULL ? dlsym(library, "rubric") : NULL;
  if (loaded == NULL) {
    die("Cannot load the lab's goals: %s. Run make clean, and try again.", dlerror());
  }
  return loaded;
}

const Rubric *load_rubric(const Lab *lab) {
  static const Rubric *loaded[MAX_LABS + 1];
  if (loaded[lab->number] == NULL) {
    loaded[lab->number] = build_rubric(lab);
  }
  return loaded[lab->number];
}
