#include "guide/commands.h"

#include "guide/live.h"
#include "support/fail.h"

#include <stdio.h>

static const char version[] = "0.1.0";

enum { ANY = 100 };

typedef struct {
  const char *name;
  const char *arguments; // one that starts with "LAB" must be given a lab
  int fewest_words;      // after the lab
  int most_words;
  int (*run)(const Request *request);
  const char *summary; // NULL keeps it out of the help
} Entry;

// These read their own arguments.
static const struct {
  const char *name;
  const char *arguments;
  const char *program;
  const char *summary;
} delegated[] = {
    {"diagnose", "FILE|-- CMD", "diagnose", "find these pitfalls in your own program"},
    {"init", "DIR", "classroom", "write a full workspace"},
    {"handout", "DIR [OPTIONS]", "classroom", "write one for a class, with no solutions"},
    {"submit", "[NAME]", "classroom", "pack your work into one file to hand in"},
    {"grade", "DIR [OPTIONS]", "grader", "grade a folder of submissions"},
    {"book", "", "classroom", "build the lessons into a site"},
};

static int show_help(const Request *request);

static int show_version(const Request *request) {
  (void)request;
  printf("pitfall %s\n", version);
  return EXIT_PASS;
}

static int on_card(const Request *request) {
  return run_on_card(request->count, request->words);
}

static const Entry entries[] = {
    {"list", "", 0, 0, list_labs, "the labs, your progress, and what to do next"},
    {"lab", "LAB", 0, 0, step_through_lesson, "step through the lesson"},
    {"check", "LAB", 0, 0, check_mine, "build, run and judge your mine.cu"},
    {"watch", "LAB", 0, 0, watch_mine, "check on every save"},
    {"hint", "LAB", 0, 0, show_hint, "the next of three hints"},
    {"solution", "LAB", 0, 0, show_solution, "the fix as a diff, explained"},
    {"reset", "LAB", 0, 0, reset_mine, "start mine.cu afresh, keeping a backup"},
    {"run", "LAB", 0, 0, show_run, "broken and fixed: tables and plot"},
    {"inspect", "LAB [ROWS...]", 0, ANY, show_compiler_figures, "what the compiler made of them"},
    {"table", "LAB [ROWS...]", 0, ANY, show_table, "the tables alone"},
    {"plot", "LAB", 0, 0, show_plot, "the plot alone"},
    {"code", "LAB [FILE]", 0, 1, show_code, "broken.cu, or another of the lab's files"},
    {"limit", "LAB", 0, 0, show_register_limit, "work out the largest block by hand"},
    {"show", "FILE", 1, 1, show_results_file, "a results file as tables"},
    {"compare", "LAB [FILE...]", 0, ANY, compare_cards,
     "one lab across results files from several cards"},
    {"plots", "", 0, 0, redraw_plots, "redraw every plot"},
    {"record", "[LAB...]", 0, ANY, record_labs, "save this card's recordings"},
    {"recordings", "", 0, 0, list_recordings, "list them; fails if a lab has no fresh one"},
    {"--help", "", 0, 0, show_help, "this text"},
    {"-h", "", 0, 0, show_help, NULL},
    {"--version", "", 0, 0, show_version, "the version"},
    {"try-card", "", 0, 0, try_card, NULL},
    {"on-card", "SUFFIX PROGRAM...", 2, ANY, on_card, NULL},
};

static int show_help(const Request *request) {
  (void)request;
  puts("Usage: pitfall COMMAND, as in: pitfall check 3\n");
  for (const Entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
    if (entry->summary != NULL) {
      printf("  %-24s%s\n", textf("%s %s", entry->name, entry->arguments).s, entry->summary);
    }
  }
  for (size_t i = 0; i < COUNT_OF(delegated); i++) {
    printf("  %-24s%s\n", textf("%s %s", delegated[i].name, delegated[i].arguments).s,
           delegated[i].summary);
  }
  puts(
      "\ndiagnose, handout and grade list their options with --help.\n"
      "ROWS are broken, fixed, exhibit, VARIANT/SERIES or an exhibit's series.\n"
      "Environment: ARCH, NVCC, RUN, SEED, TIMER, TIME_LIMIT, PAUSE, NO_COLOR (docs/commands.md).\n"
      "Exit status: 0 PASS or done, 1 FAIL, 2 bad input, 3 NOT RUN.");
  return EXIT_PASS;
}

static const Entry *find_entry(const char *name) {
  for (const Entry *entry = entries; entry < entries + COUNT_OF(entries); entry++) {
    if (same(entry->name, name)) {
      return entry;
    }
  }
  die("There is no command \"%s\". pitfall --help lists them.", name);
}

int run_pitfall(int count, char **words) {
  if (count == 0) {
    return list_labs(NULL);
  }
  for (size_t i = 0; i < COUNT_OF(delegated); i++) {
    if (same(words[0], delegated[i].name)) {
      become(delegated[i].program, count, words);
    }
  }
  const Entry *const entry = find_entry(words[0]);
  if (same(words[count - 1], "--help")) {
    return show_help(NULL);
  }
  const int skipped = starts_with(entry->arguments, "LAB") ? 2 : 1;
  if (count - skipped < entry->fewest_words || count - skipped > entry->most_words) {
    die("Usage: pitfall %s %s", entry->name, entry->arguments);
  }
  const Request request = {skipped == 2 ? find_lab(words[1]) : NULL, count - skipped,
                           words + skipped};
  return entry->run(&request);
}
