#include "diagnose/home.h"

#include "guide/build.h"
#include "guide/process.h"
#include "support/fail.h"
#include "support/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static char scratch[] = "/tmp/pitfall-XXXXXX";

Text in_home(const char *path) {
  return textf("%s/%s", own_home().s, path);
}

Text tool(const char *name) {
  const Text own = in_home(textf(".deps/bin/%s", name).s);
  return file_exists(own.s) ? own : textf("%s", name);
}

static void remove_scratch(void) {
  (void)remove_folder(scratch);
}

Text in_scratch(const char *name) {
  static bool is_made;
  if (!is_made && (mkdtemp(scratch) == NULL || atexit(remove_scratch) != 0)) {
    die("Cannot make a folder in /tmp: %s.", strerror(errno));
  }
  is_made = true;
  return textf("%s/%s", scratch, name);
}

static const Catalog *labs_at_home(void) {
  const int here = open(".", O_RDONLY | O_CLOEXEC);
  if (here < 0 || chdir(in_home("").s) != 0) {
    die("Cannot open the current folder, or the labs': %s.", strerror(errno));
  }
  const Catalog *const catalog = all_labs();
  if (fchdir(here) != 0 || close(here) != 0) {
    die("Cannot return to the current folder: %s.", strerror(errno));
  }
  return catalog;
}

const Lab *lab_for(const char *id) {
  static const Catalog *catalog;
  catalog = catalog != NULL ? catalog : labs_at_home();
  FOR_EACH_LAB(lab, catalog) {
    if (strstr(textf(" %s ", lab->diagnosed_as.s).s, textf(" %s ", id).s) != NULL) {
      return lab;
    }
  }
  return NULL;
}
