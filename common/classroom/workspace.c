#include "classroom/workspace.h"

#include "classroom/pages.h"
#include "guide/catalog.h"
#include "guide/process.h"
#include "guide/recording.h"
#include "results/csv.h"
#include "support/fail.h"
#include "support/files.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_FOLDER = 350 }; // which leaves room in a Text for the paths below it

// Files are chosen by pattern, so that an instructor's stray solution stays behind.
static const char *const in_every_workspace[] = {
    "Makefile",       "LICENSE",    ".gitignore",       "common/*.mk", "common/*/*.*",
    "common/*/*/*.*", "plots/*.gp", "docs/colab.ipynb", NULL};
static const char *const in_a_handout[] = {"docs/setup.md",
                                           "docs/primer.md",
                                           "docs/commands.md",
                                           "docs/measuring.md",
                                           "docs/tools.md",
                                           "docs/diagnose.md",
                                           NULL};
static const char *const in_a_full_one[] = {"README.md",
                                            ".clang-*",
                                            "labs/.clang-*",
                                            "solutions/.clang-*",
                                            ".ci/run",
                                            "docs/*.*",
                                            "plots/*.svg",
                                            "plots/data/*/*.csv",
                                            "labs/*/README.md",
                                            "solutions/*/*.*",
                                            "labs/*/.clang-*",
                                            "solutions/*/.clang-*",
                                            "solutions/*/attempts/*.patch",
                                            "tests/*.mk",
                                            "tests/*/*.*",
                                            "tests/*/*/*.*",
                                            "tests/*/*/.clang-*",
                                            NULL};
static const char *const in_a_lab[] = {"*.h",    "*.cuh",     "lab.c",        "goals.c", "plot.gp",
                                       "lab.mk", "broken.cu", "exhibits*.cu", NULL};

// Returns the folder's whole path, and moves to the labs that are to be copied.
static Text begin(const char *folder) {
  char here[PATH_MAX];
  if (same(folder, "") || holds_anything(folder)) {
    die("\"%s\" is there already, and nothing is overwritten. Name a new folder, or an empty one.",
        folder);
  }
  if (getcwd(here, sizeof here) == NULL ||
      (!in_workspace() && chdir(setting("PITFALL_HOME")) != 0)) {
    die("Cannot find the labs to copy: %s. Install them again.", strerror(errno));
  }
  const Text path = folder[0] == '/' ? textf("%s", folder) : textf("%s/%s", here, folder);
  if (strlen(path.s) > LONGEST_FOLDER) {
    die("The folder's whole path is over the limit of %d bytes.", LONGEST_FOLDER);
  }
  return path;
}

static void copy_matches(const char *from, const char *const *patterns, const char *to) {
  for (; *patterns != NULL; patterns++) {
    glob_t files = find_files(textf("%s/%s", from, *patterns).s);
    for (size_t i = 0; i < files.gl_pathc; i++) {
      copy_file(files.gl_pathv[i], textf("%s/%s", to, files.gl_pathv[i]).s);
    }
    globfree(&files);
  }
}

void write_full_workspace(const char *folder) {
  const Text to = begin(folder);
  copy_matches(".", in_every_workspace, to.s);
  copy_matches(".", in_a_full_one, to.s);
  copy_matches("labs/*", in_a_lab, to.s);
  copy_matches("labs/*", (const char *[]){"hints.md", NULL}, to.s);
  printf("Wrote %s. Go there, and type: make setup, then make\n", folder);
}

// Even an attempt's name would give something away.
static void copy_recordings(const Lab *lab, const char *to) {
  glob_t files = find_files(textf("plots/data/*/%s.csv", lab->name.s).s);
  for (size_t i = 0; i < files.gl_pathc; i++) {
    Results all = load_results(files.gl_pathv[i]);
    Results kept = notes_of(&all);
    FOR_EACH_ROW(row, &all) {
      if (same(row->variant, "broken") || same(row->variant, "exhibit")) {
        add_row(&kept, row);
      }
    }
    save_results(textf("%s/%s", to, files.gl_pathv[i]).s, &kept);
    free_results(&kept);
    free_results(&all);
  }
  globfree(&files);
}

static void write_front_page(const Catalog *labs, bool with_hints, const char *to) {
  Buffer page;
  buffer_open(&page);
  fputs("# CUDA Pitfalls Lab\n\nEach lab has a CUDA program that goes wrong. See why, and mend "
        "it.\n\n",
        page.file);
  FOR_EACH_LAB(lab, labs) {
    fprintf(page.file, "- [%s](labs/%s/README.md)\n", lab->title.s, lab->name.s);
  }
  const int first = labs->labs[0].number;
  fprintf(page.file,
          "\n```sh\n"
          "make setup lab%02d    # install what is missing, and step through a lesson\n"
          "make check%02d        # judge your fix, in that lab's mine.cu\n",
          first, first);
  if (with_hints) {
    fprintf(page.file, "make hint%02d         # if you are stuck\n", first);
  }
  fputs("build/pitfall submit 'Your Name'    # pack your work into one file to hand in\n```\n\n"
        "Keep all your code for a lab in its `mine.cu`: no other file is graded.\n\n"
        "See the [primer](docs/primer.md), [set-up](docs/setup.md) and the "
        "[commands](docs/commands.md).\nWith no NVIDIA card, use the "
        "[notebook](docs/colab.ipynb) on Google Colab.\n",
        page.file);
  buffer_save(&page, textf("%s/README.md", to).s);
}

void write_handout(const char *folder, const char *list, bool with_hints) {
  const Text to = begin(folder);
  const Catalog labs = list != NULL ? labs_in(list) : *all_labs();
  copy_matches(".", in_every_workspace, to.s);
  copy_matches(".", in_a_handout, to.s);
  write_front_page(&labs, with_hints, to.s);
  FOR_EACH_LAB(lab, &labs) {
    copy_matches(lab_file(lab, ".").s, in_a_lab, to.s);
    copy_matches("plots", (const char *[]){textf("%s.svg", lab->name.s).s, NULL}, to.s);
    copy_recordings(lab, to.s);
    write_lesson_without_answers(lab, textf("%s/%s", to.s, lab_file(lab, "README.md").s).s);
    if (with_hints && file_exists(hints_file(lab).s)) {
      write_hints_alone(lab, textf("%s/%s", to.s, lab_file(lab, "hints.md").s).s);
    }
  }
  drop_dead_links(to.s);
  printf("Wrote %s: %zu of the labs, %s hints, and no solutions.\n", folder, labs.count,
         with_hints ? "with" : "without");
}
