#include "guide/catalog.h"

#include "support/fail.h"
#include "support/files.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>

static Text find_line(const char *text, const char *prefix) {
  while (*text != '\0' && !starts_with(text, prefix)) {
    text += strcspn(text, "\n");
    text += *text == '\n';
  }
  text += *text != '\0' ? strlen(prefix) : 0;
  Text rest = textf("%.*s", (int)strcspn(text, "\n"), text);
  return textf("%s", trim(rest.s));
}

Text line_after(const char *path, const char *prefix) {
  char *const text = read_text(path);
  const Text rest = find_line(text, prefix);
  free(text);
  return rest;
}

// The value in a lesson's <!-- key: value -->, or "".
static Text mark_in(const char *lesson, const char *key) {
  const Text rest = find_line(lesson, textf("<!-- %s:", key).s);
  const char *const end = strstr(rest.s, " -->");
  return textf("%.*s", end != NULL ? (int)(end - rest.s) : 0, rest.s);
}

static Lab read_lab(char *lesson_path) {
  char *const lesson = read_text(lesson_path);
  Lab lab = {.title = find_line(lesson, "# "),
             .route = (int)strtol(mark_in(lesson, "route").s, NULL, 10),
             .minutes = (int)strtol(mark_in(lesson, "minutes").s, NULL, 10),
             .theme = mark_in(lesson, "theme"),
             .builds_on = mark_in(lesson, "builds on"),
             .diagnosed_as = mark_in(lesson, "diagnosed as")};
  free(lesson);
  lab.name = textf("%s", basename(dirname(lesson_path)));
  lab.number = (int)strtol(lab.name.s, NULL, 10);
  if (lab.route <= 0) {
    lab.route = 1000 + lab.number;
  }
  return lab;
}

bool in_workspace(void) {
  return file_exists("common/build.mk");
}

const Catalog *all_labs(void) {
  static Catalog catalog;
  if (catalog.count == 0) {
    glob_t lessons = find_files("labs/[0-9][0-9]-*/README.md");
    for (size_t i = 0; i < lessons.gl_pathc && i < MAX_LABS; i++) {
      catalog.labs[catalog.count++] = read_lab(lessons.gl_pathv[i]);
    }
    globfree(&lessons);
  }
  return &catalog;
}

const Lab *find_lab(const char *wanted) {
  const Catalog *const catalog = all_labs();
  const char *const number = starts_with(wanted, "lab") ? wanted + strlen("lab") : wanted;
  Text known = {""};
  FOR_EACH_LAB(lab, catalog) {
    if (same(number, textf("%d", lab->number).s) || same(number, textf("%02d", lab->number).s) ||
        same(wanted, lab->name.s)) {
      return lab;
    }
    known = textf("%s %02d", known.s, lab->number);
  }
  die("There is no lab \"%s\". The labs are%s: type make to see what they are about.", wanted,
      known.s);
}

Catalog labs_in(const char *list) {
  bool chosen[MAX_LABS + 1] = {false};
  for (const char *rest = list;; rest++) {
    Text range = textf("%.*s", (int)strcspn(rest, ","), rest);
    rest += strcspn(rest, ",");
    char *const dash = strchr(range.s, '-');
    if (dash != NULL) {
      *dash = '\0';
    }
    const int first = find_lab(trim(range.s))->number;
    const int last = dash != NULL ? find_lab(trim(dash + 1))->number : first;
    if (last < first) {
      die("The labs %d-%d run backwards. Write a list such as 1-6,13.", first, last);
    }
    for (int number = first; number <= last; number++) {
      chosen[number] = true;
    }
    if (*rest == '\0') {
      break;
    }
  }
  Catalog labs = {0};
  FOR_EACH_LAB(lab, all_labs()) {
    if (chosen[lab->number]) {
      labs.labs[labs.count++] = *lab;
    }
  }
  return labs;
}

Text lab_file(const Lab *lab, const char *name) {
  return textf("labs/%s/%s", lab->name.s, name);
}

bool has_solution(const Lab *lab) {
  return file_exists(textf("solutions/%s/fixed.cu", lab->name.s).s);
}

Text hints_file(const Lab *lab) {
  return has_solution(lab) ? textf("solutions/%s/README.md", lab->name.s)
                           : lab_file(lab, "hints.md");
}

Text solution_file(const Lab *lab, const char *name) {
  const Text path = textf("solutions/%s/%s", lab->name.s, name);
  if (!file_exists(path.s)) {
    die("This workspace has no %s. make check%02d judges your own fix without it.", path.s,
        lab->number);
  }
  return path;
}

size_t find_attempts(const Lab *lab, Attempt attempts[MAX_ATTEMPTS]) {
  glob_t patches = find_files(textf("solutions/%s/attempts/*.patch", lab->name.s).s);
  const size_t count = patches.gl_pathc;
  if (count > MAX_ATTEMPTS) {
    die("%s has more than %d attempts.", lab->title.s, MAX_ATTEMPTS);
  }
  for (size_t i = 0; i < count; i++) {
    attempts[i].goal = line_after(patches.gl_pathv[i], "Misses:");
    const char *const name = basename(patches.gl_pathv[i]);
    attempts[i].variant = textf("attempt-%.*s", (int)(strlen(name) - strlen(".patch")), name);
  }
  globfree(&patches);
  return count;
}
