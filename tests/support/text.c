#include "helpers/checks.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Test(text, commas_group_by_three_and_keep_the_number) {
  expect_same(with_commas(1000003).s, "1,000,003");
  Random random = {1};
  for (int i = 0; i < 2000; i++) {
    const uint64_t number = random_bits(&random) >> random_below(&random, 64);
    const Text text = with_commas(number);
    const size_t length = strlen(text.s);
    uint64_t read = 0;
    for (size_t at = 0; at < length; at++) {
      cr_assert_eq(text.s[at] == ',', (length - at) % 4 == 0, "%s", text.s);
      read = text.s[at] == ',' ? read : (read * 10) + (uint64_t)(text.s[at] - '0');
    }
    cr_assert_eq(read, number);
  }
}

Test(text, a_duration_keeps_three_digits_in_its_unit) {
  expect_same(duration_text(999.7).s, "1.00 ms");
  expect_same(duration_text(NAN).s, "no time");
  Random random = {2};
  for (int i = 0; i < 2000; i++) {
    const double microseconds = pow(10, (double)random_between(&random, 0, 8));
    const Text text = duration_text(microseconds);
    char *unit = NULL;
    const double number = strtod(text.s, &unit);
    const double scale = same(unit, " s") ? 1e6 : 1;
    const double read = number * (same(unit, " ms") ? 1e3 : scale);
    cr_assert(number < 1000 && fabs(read / microseconds - 1) < 0.0051, "%s", text.s);
  }
}

Test(text, lines_come_back_whatever_ends_them) {
  Random random = {3};
  for (int i = 0; i < 500; i++) {
    const Text first = random_text(&random, "ab \t", 9);
    Text both = textf("%s%s\nlast", first.s, i % 2 == 0 ? "\r" : "");
    char *cursor = both.s;
    expect_same(next_line(&cursor), first.s);
    expect_same(next_line(&cursor), "last");
    cr_assert_null(next_line(&cursor));
  }
}

Test(text, the_last_place_of_a_part_has_none_after_it) {
  Random random = {4};
  for (int i = 0; i < 500; i++) {
    const Text text = random_text(&random, "ab", 12);
    const char *const last = last_in(text.s, "aba");
    cr_assert(last == NULL || starts_with(last, "aba"), "%s", text.s);
    cr_assert_null(strstr(last != NULL ? last + 1 : text.s, "aba"), "%s", text.s);
  }
}

Test(text, only_a_whole_finite_number_parses) {
  double number = 0;
  cr_expect(parse_number("-1.5e3", &number) && number == -1500);
  const char *const bad[] = {"", "1,5", "3 ms", "nan", "inf", "1e999"};
  for (size_t i = 0; i < COUNT_OF(bad); i++) {
    cr_expect_not(parse_number(bad[i], &number), "%s", bad[i]);
  }
}

Test(random, matches_splitmix64_and_stays_in_range) {
  Random random = {0};
  cr_expect_eq(random_bits(&random), 0xE220A8397B1DCDAFU);
  for (size_t bound = 1; bound < 2000; bound++) {
    const float value = random_between(&random, -2, 3);
    cr_assert(random_below(&random, bound) < bound && value >= -2 && value <= 3);
  }
}
