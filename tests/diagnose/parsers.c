// The readers of nvdisasm's listing, the sanitizer's log, architectures and symbols.
#include "diagnose/code/code.h"
#include "diagnose/names.h"
#include "diagnose/run/run.h"
#include "helpers/checks.h"
#include "support/files.h"

#include <stdlib.h>
#include <string.h>

static json_t *functions_in(Buffer *listing) {
  buffer_close(listing);
  json_t *const functions = json_object();
  FILE *const file = fmemopen(listing->bytes, listing->size, "r");
  cr_assert_not_null(file);
  read_sass(functions, file);
  fclose(file);
  free(listing->bytes);
  return functions;
}

static const struct {
  const char *code;
  const char *flag;
} instructions[] = {{"S2R R0, SR_CTAID.X", "reads_block_index"},
                    {"@!P0 STG.E desc[UR4][R2.64], R5", "stores"},
                    {"RED.E.ADD.STRONG.GPU [R2], R5", "uses_atomics"},
                    {"BAR.SYNC 0x0", "uses_shared"},
                    {"CS2R R2, SR_CLOCKLO", "waits"},
                    {"CALL.ABS.NOINC `(malloc)", "calls_malloc"}};

Test(sass, a_kernel_has_the_flags_of_its_instructions_and_of_those_that_it_calls) {
  Random random = {1};
  for (int round = 0; round < 200; round++) {
    bool used[COUNT_OF(instructions)] = {false};
    Buffer listing;
    buffer_open(&listing);
    for (int part = 0; part < 2; part++) {
      fprintf(listing.file, "\t.section\t.text.%s,\"ax\"\n", part == 0 ? "kernel" : "helper");
      fputs(part == 0 ? "/*0000*/ CALL.ABS.NOINC `(helper) ;\n" : "/*0000*/ STL [R1], R2 ;\n",
            listing.file);
      for (size_t left = random_below(&random, 4); left > 0; left--) {
        const size_t which = random_below(&random, COUNT_OF(instructions));
        used[which] = true;
        fprintf(listing.file, "        /*0010*/       %s ;\n", instructions[which].code);
      }
    }
    json_t *const functions = functions_in(&listing);
    for (size_t i = 0; i < COUNT_OF(instructions); i++) {
      cr_assert_eq(flag_at(json_object_get(functions, "kernel"), instructions[i].flag), used[i]);
    }
    cr_assert_eq(number_at(json_object_get(functions, "helper"), "spill_bytes"), 0);
    json_decref(functions);
  }
}

// Lines that are put together from these are nearly right, which is what trips a parser.
static void write_jumble(FILE *out, Random *random, const char *const *pieces, size_t count) {
  for (int i = 0; i < 60; i++) {
    fputs(pieces[random_below(random, count)], out);
  }
}

Test(sass, a_jumbled_listing_gives_only_functions_that_it_names) {
  static const char *const pieces[] = {"\n\t.section\t.text.k,",
                                       "\n\t.section\t.nv.info.k,",
                                       "\n",
                                       "\n",
                                       "/*0010*/ ",
                                       "@",
                                       "CALL ",
                                       "BRA ",
                                       "`(",
                                       ")",
                                       ".L_1",
                                       ":",
                                       "nvinfo : EIATTR_REGCOUNT\n",
                                       "nvinfo : EIATTR_ANNOTATIONS\n",
                                       "index@(k)",
                                       ".short",
                                       ".word\t",
                                       ".byte\t",
                                       "0x01, ",
                                       "0x",
                                       "//## File \"",
                                       "\", line ",
                                       "7",
                                       "STL "};
  Random random = {2};
  for (int round = 0; round < 2000; round++) {
    Buffer listing;
    buffer_open(&listing);
    write_jumble(listing.file, &random, pieces, COUNT_OF(pieces));
    json_t *const functions = functions_in(&listing);
    cr_assert_eq(json_object_size(functions), json_object_get(functions, "k") != NULL);
    json_decref(functions);
  }
}

Test(sanitizer_log, reports_fold_to_one_for_each_line_and_keep_their_count) {
  Random random = {3};
  for (int round = 0; round < 100; round++) {
    json_int_t counts[5] = {0};
    const size_t total = random_below(&random, 40);
    Buffer log;
    buffer_open(&log);
    fputs("========= COMPUTE-SANITIZER\n", log.file);
    for (size_t i = 0; i < total; i++) {
      const size_t line = random_below(&random, COUNT_OF(counts));
      counts[line]++;
      fprintf(log.file,
              "========= Invalid __global__ read of size 4 bytes\n"
              "=========     at _Z1kPf+0x%zx0 in my file.cu:%zu\n"
              "=========     by thread (%zu,0,0) in block (0,0,0)\n"
              "=========     Access to 0x7f00 is out of bounds\n"
              "=========     and is 1,025 bytes after the nearest allocation at 0x7000 of size "
              "2,244 bytes\n"
              "========= \n",
              i, line, i);
    }
    fprintf(log.file, "========= ERROR SUMMARY: %zu errors\n", total);
    buffer_close(&log);
    json_t *const reports = json_array();
    cr_assert(fold_sanitizer_log(reports, log.bytes));
    json_int_t folded = 0;
    FOR_EACH_IN(report, reports) {
      const json_t *const place = json_object_get(report, "place");
      cr_assert_eq(number_at(report, "count"), counts[number_at(place, "line")]);
      cr_assert(same(text_at(place, "file"), "my file.cu") &&
                number_at(report, "distance") == 1025 &&
                number_at(report, "allocation_bytes") == 2244);
      folded += number_at(report, "count");
    }
    cr_assert_eq(folded, (json_int_t)total);
    json_decref(reports);
    free(log.bytes);
  }
}

Test(sanitizer_log, one_without_a_summary_or_with_errors_of_its_own_is_no_verdict) {
  char cut_short[] = "========= COMPUTE-SANITIZER\n";
  char refused[] = "========= Error: Device not supported.\n========= ERROR SUMMARY: 1 error\n";
  cr_expect_not(fold_sanitizer_log(json_array(), cut_short));
  cr_expect_not(fold_sanitizer_log(json_array(), refused));
}

Test(images, machine_code_runs_within_its_family_and_ptx_on_all_later_cards) {
  cr_expect(runs_on(image_at("80", false), 86) && runs_on(image_at("75", true), 120));
  cr_expect(runs_on(image_at("90a", false), 90) && runs_on(image_at("100f", true), 103));
  cr_expect(!runs_on(image_at("89", false), 86) && !runs_on(image_at("86", false), 90));
  cr_expect(!runs_on(image_at("90a", true), 100) && !runs_on(image_at("100f", true), 120));
}

Test(images, the_one_looked_into_is_machine_code_for_the_card_whenever_there_is_some) {
  static const char *const names[] = {"75", "80", "86", "89", "90", "90a", "100f", "120"};
  Random random = {4};
  for (int round = 0; round < 1000; round++) {
    const int card = image_at(names[random_below(&random, COUNT_OF(names))], false).capability;
    Images images = {0};
    bool has_native = false;
    for (size_t left = 1 + random_below(&random, 6); left > 0; left--) {
      const Image image =
          image_at(names[random_below(&random, COUNT_OF(names))], random_below(&random, 2) == 0);
      add_image(&images, image);
      has_native = has_native || (!image.is_ptx && runs_on(image, card));
    }
    const Image best = best_image(&images, card);
    cr_assert_eq(!best.is_ptx && runs_on(best, card), has_native);
  }
}

Test(symbols, a_name_is_demangled_and_loses_its_parameters) {
  expect_same(short_name("_ZN2ns4fillIfLi4EEEvPT_PFviE").s, "ns::fill<float, 4>");
  expect_same(short_name("$_Z1kPf$_Z6helperi").s, "helper");
  Random random = {5};
  for (int round = 0; round < 500; round++) {
    const Text name = textf("k%s", random_text(&random, "abZ_19", 60).s);
    expect_same(short_name(textf("_Z%zu%sPfi", strlen(name.s), name.s).s).s, name.s);
    expect_same(short_name(name.s).s, name.s); // as with extern "C"
  }
}
