// The labs as one course: nothing is used before it is taught.
#include "helpers/checks.h"

#include <string.h>

// `order` is as in "02 17 19".
static void expect_in_order(const char *order) {
  for (const char *at = order; *at != '\0'; at += strspn(at, " \n")) {
    const Lab *const lab = find_lab(textf("%.2s", at).s);
    const Text earlier = textf("%.*s", (int)(at - order), order);
    for (size_t i = 0; i < strlen(lab->builds_on.s); i += strlen("02 ")) {
      expect_has(earlier.s, textf("%.2s", lab->builds_on.s + i).s);
    }
    at += 2;
  }
}

static Text route(void) {
  return textf("%s", shell("build/pitfall list | sed -n 's/^The route: //p'").output);
}

Test(course, the_route_and_each_plan_take_a_lab_after_those_that_it_builds_on) {
  const Text whole = route();
  cr_expect(starts_with(whole.s, "02 17 19 16 "));
  expect_in_order(whole.s);
  for (int plan = 1; plan <= 3; plan++) {
    const Text script = textf("awk -F '`' '/^## / { n++ } n == %d && /^\\|.*\\| `[0-9 ]*` / { "
                              "print $2 }' docs/courses.md",
                              plan);
    const Text order = textf("%s", shell(script.s).output);
    cr_expect(starts_with(order.s, "02 17"));
    expect_in_order(order.s);
  }
  FOR_EACH_LAB(lab, all_labs()) {
    cr_expect(lab->minutes > 0 && !same(lab->theme.s, "") && lab->route <= (int)all_labs()->count,
              "%s", lab->name.s);
  }
}

Test(course, the_first_lesson_to_use_a_term_explains_it) {
  static const char *const terms[] = {"warp",          "SM",           "register",  "occupancy",
                                      "shared memory", "local memory", "PTX",       "spill",
                                      "pinned",        "coalesce",     "L2",        "barrier",
                                      "grid",          "stream",       "yardstick", "bandwidth"};
  Text order = route();
  for (size_t i = 0; i < COUNT_OF(terms); i++) {
    const Text script = textf(
        "t='%s'; for n in %s; do if grep -v '^<!--' labs/$n-*/README.md | "
        "grep -qiE \"\\\\b$t(s|d|ed)?\\\\b\"; then\n"
        "cat labs/$n-*/README.md | tr '\\n' ' ' | grep -qiE \"\\\\*\\\\*$t[a-z ]*\\\\*\\\\*\" && "
        "echo taught || echo $t in $n; break; fi; done",
        terms[i], trim(order.s));
    expect_same(shell(script.s).output, "taught\n");
  }
}
