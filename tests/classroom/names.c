// The classroom's parsers: names, paths, lists of labs, and cells.
#include "classroom/grader/names.h"
#include "classroom/grader/archive.h"
#include "classroom/grader/card.h"
#include "classroom/grader/placing.h"
#include "classroom/grader/sheet.h"
#include "helpers/checks.h"
#include "json/json.h"

#include <stdlib.h>
#include <string.h>

static void expect_owner(const char *entry, bool is_folder, const char *wanted) {
  const Owner owner = owner_of(entry, is_folder);
  expect_same(textf("%s|%s|%d|%s", owner.name.s, owner.id.s, owner.late, entry + owner.prefix).s,
              wanted);
}

Test(names, each_kind_of_entry_gives_its_owner) {
  expect_owner("Zoë Ångström", true, "Zoë Ångström||0|");
  expect_owner("a_2026_12_b", true, "a_2026_12_b||0|");
  expect_owner("李 雷.TAR.GZ", false, "李 雷||0|.TAR.GZ");
  expect_owner("studentone_LATE_1234_98765_lab_3_mine-1.cu", false,
               "studentone|1234|1|lab_3_mine-1.cu");
  expect_owner("_77_5_mine.cu", false, "77|77|0|mine.cu");
  expect_owner("Student Two_42_assignsubmission_file_", true, "Student Two|42|0|");
  expect_owner("Student Two_42_assignsubmission_file", true, "Student Two|42|0|");
  expect_owner("S_T_42_assignsubmission_file_mine.cu", false, "S_T|42|0|mine.cu");
  expect_owner("caf\xE9\n", true, "caf%E9%0A||0|");
  expect_owner("lab_3_1001_al.tgz", false, "lab_3_1001_al||0|.tgz");
  expect_owner("mine.cu", false, "||0|mine.cu");
  expect_owner("__MACOSX", true, "||0|__MACOSX");
}

Test(names, any_name_gives_a_key_that_is_utf8_and_fits_a_file_name) {
  Random random = {1};
  for (int i = 0; i < 1000; i++) {
    const Text name =
        textf("x%s", random_text(&random, "a_1 \n\xC3\xA9\xF4\x90\xED\xA0\xFF", 250).s);
    const Owner owner = owner_of(name.s, true);
    json_t *const key = json_string(owner.key.s);
    cr_assert(key != NULL && strlen(owner.key.s) < 200 && strchr(owner.key.s, '\n') == NULL);
    cr_assert(owner.prefix <= strlen(name.s));
    json_decref(key);
  }
  const Text name = textf("%0200d", 0);
  cr_expect(!same(owner_of(textf("%sa", name.s).s, true).key.s,
                  owner_of(textf("%sb", name.s).s, true).key.s));
}

Test(names, a_path_leads_outside_by_its_start_or_by_two_dots) {
  Random random = {2};
  for (int i = 0; i < 5000; i++) {
    const Text path = random_text(&random, "a../", 8);
    cr_assert_eq(leads_outside(path.s),
                 path.s[0] == '/' || strstr(textf("/%s/", path.s).s, "/../") != NULL, "%s", path.s);
  }
  cr_expect(leads_outside("a\\..\\..\\b"));
}

Test(names, a_cell_gives_its_text_back_and_never_starts_a_formula) {
  Random random = {3};
  for (int i = 0; i < 2000; i++) {
    const Text text = random_text(&random, "=+-@ \t\",a1", 8);
    Buffer cell;
    buffer_open(&cell);
    write_cell(cell.file, text.s, "");
    buffer_close(&cell);
    cr_assert(cell.bytes[0] == '"' && strchr("=+-@\t ", cell.bytes[1]) == NULL);
    Text back = {""};
    for (size_t at = cell.bytes[1] == '\'' ? 2 : 1; at + 1 < cell.size;
         at += cell.bytes[at] == '"' ? 2 : 1) {
      back = textf("%s%c", back.s, cell.bytes[at]);
    }
    expect_same(back.s, text.s);
    free(cell.bytes);
  }
}

Test(names, a_list_gives_each_of_its_labs_once_and_in_order) {
  Random random = {4};
  for (int i = 0; i < 200; i++) {
    const int first = 1 + (int)random_below(&random, 9);
    const int last = first + (int)random_below(&random, 5);
    const int other = 1 + (int)random_below(&random, 15);
    const Catalog labs = labs_in(textf("%02d, %d-%d", other, first, last).s);
    cr_assert_eq((int)labs.count, last - first + 1 + (other < first || other > last));
    cr_assert_eq(labs.labs[0].number, other < first ? other : first);
  }
}

Test(placing, each_labs_code_is_known_whatever_its_name) {
  FOR_EACH_LAB(lab, all_labs()) {
    char *const fixed = read_text(solution_file(lab, "fixed.cu").s);
    char *const broken = read_text(lab_file(lab, "broken.cu").s);
    cr_expect_eq(lab_of("lab01/x.cu", fixed), lab, "%s", lab->name.s);
    cr_expect_eq(lab_of("x.cu", broken), lab, "%s", lab->name.s);
    cr_expect(came_with_the_labs(lab, "w/broken.cu", broken) &&
              !came_with_the_labs(lab, "w/broken.cu", fixed));
    cr_expect(came_with_the_labs(lab, solution_file(lab, "fixed.cu").s, fixed) &&
              !came_with_the_labs(lab, "fixed.cu", fixed));
    free(fixed);
    free(broken);
  }
}

Test(placing, without_code_the_path_tells) {
  cr_expect_eq(lab_of("labs/03-register-limits/mine.cu", ""), find_lab("3"));
  cr_expect_eq(lab_of("My LAB_13.cu", ""), find_lab("13"));
  cr_expect_eq(lab_of("03/mine.cu", ""), find_lab("3"));
  cr_expect_null(lab_of("mine-1.cu", ""));
  cr_expect_null(lab_of("lab3/lab4.cu", ""));
  cr_expect(is_cuda_file("A.CU") && !is_cuda_file("a/._mine.cu") && !is_cuda_file("mine.cu.1.bak"));
}

Test(placing, edited_code_wins_and_then_the_usual_place) {
  const Lab *const lab = find_lab("3");
  const char *const names[] = {"final.cu", "mine-1.cu", "old/mine.cu",
                               "w/labs/03-register-limits/mine.cu"};
  char *const broken = read_text(lab_file(lab, "broken.cu").s);
  int rank = rank_of(lab, names[3], broken);
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    cr_expect_gt(rank_of(lab, names[i], "edited"), rank);
    rank = rank_of(lab, names[i], "edited");
  }
  free(broken);
}

Test(card, only_a_row_for_each_case_counts_as_a_run) {
  Results baseline = {0};
  Results run = {0};
  for (int i = 0; i < 3; i++) {
    const Row broken = new_row("broken", "size", textf("%d", i).s);
    const Row mine = new_row("mine", "size", textf("%d", i).s);
    add_row(&baseline, &broken);
    cr_expect(!ran_every_case(&run, &baseline));
    add_row(&run, &mine);
    cr_expect(ran_every_case(&run, &baseline));
  }
  add_row(&run, &baseline.rows[0]);
  cr_expect(!ran_every_case(&run, &baseline));
  set_note(&run, "launch-us", "9");
  expect_same(card_trouble(&run).s, "");
  set_note(&run, "launch-us", "2100");
  expect_has(card_trouble(&run).s, "busy");
  free_results(&run);
  free_results(&baseline);
}
