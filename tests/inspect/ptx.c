#include "inspect/ptx.h"
#include "helpers/checks.h"
#include "inspect/inspect.h"
#include "support/files.h"

#include <stdlib.h>

static const struct {
  const char *text;
  PtxFunction counts;
} pieces[] = {
    {"\tfma.rn.f32 %f1, %f2, %f3, %f4;\n", {.instructions = 1, .float_operations = 1}},
    {"\t@%p1 st.volatile.shared.f32 [%r1], %f1;\n", {.instructions = 1, .shared_stores = 1}},
    {"\tld.global.v2.f32 {%f1, %f2}, [%rd1]; // st.shared;\n", {.instructions = 1}},
    {"\t.reg .b32 %r<9>;\n\t.loc 1 2 3\n", {.instructions = 0}},
    {"\trem.u64 %rd1, %rd2, %rd3;\n", {.instructions = 1}},
    {"\t{ // callseq 0\n\tcall.uni (r), \n\tmalloc, \n\t(\n\tp\n\t);\n\t}\n",
     {.instructions = 1, .malloc_calls = 1}},
    {"\tcall.uni (r), malloc, (p);\n", {.instructions = 1, .malloc_calls = 1}},
};

Test(ptx, counts_add_up_over_any_mix_of_instructions) {
  Random random = {10};
  for (int round = 0; round < 300; round++) {
    PtxFunction wanted = {0};
    Buffer ptx;
    buffer_open(&ptx);
    fputs(".extern .func (.param .b64 r) malloc\n(\n.param .b64 p\n)\n;\n.entry k()\n{\n",
          ptx.file);
    for (size_t left = random_below(&random, 30); left > 0; left--) {
      const size_t pick = random_below(&random, COUNT_OF(pieces));
      fputs(pieces[pick].text, ptx.file);
      wanted.instructions += pieces[pick].counts.instructions;
      wanted.float_operations += pieces[pick].counts.float_operations;
      wanted.shared_stores += pieces[pick].counts.shared_stores;
      wanted.malloc_calls += pieces[pick].counts.malloc_calls;
    }
    fputs("}\n", ptx.file);
    buffer_close(&ptx);
    char *cursor = ptx.bytes;
    PtxFunction got;
    cr_assert(next_ptx_function(&cursor, &got) && got.is_kernel && same(got.symbol, "k"));
    cr_assert(got.instructions == wanted.instructions && got.loop_divisions == 0 &&
              got.float_operations == wanted.float_operations &&
              got.shared_stores == wanted.shared_stores && got.malloc_calls == wanted.malloc_calls);
    cr_assert_not(next_ptx_function(&cursor, &got));
    free(ptx.bytes);
  }
}

Test(ptx, only_a_wide_division_inside_a_loop_counts_and_only_once) {
  char text[] = ".entry k()\n{\ndiv.u64 a;\n$OUTER:\n$INNER:\nrem.s64 b;\nrem.u32 c;\n"
                "@%p bra $INNER;\n@%p bra $DONE;\nbra.uni $OUTER;\n$DONE:\ndiv.u64 d;\n}\n";
  char *cursor = text;
  PtxFunction got;
  cr_assert(next_ptx_function(&cursor, &got));
  cr_expect_eq(got.loop_divisions, 1);
}

Test(inspect, each_function_gets_its_own_figures_from_the_report) {
  char ptx[] = ".func (.param .b32 r) _Z4helpi(\n)\n{\nret;\n}\n"
               ".visible .entry _Z3runPf(\n)\n.maxntid 16, 8, 1\n{\nret;\n}\n";
  const char report[] = "ptxas info    : Function properties for _Z3runPf\n"
                        "    200 bytes stack frame, 184 bytes spill stores, 9 bytes spill loads\n"
                        "ptxas info    : Used 64 registers, 512 bytes smem\n"
                        "ptxas info    : Function properties for _Z4helpi\n"
                        "    0 bytes stack frame, 8 bytes spill stores, 8 bytes spill loads\n";
  Results results = {0};
  add_compiled_rows(&results, "mine", "sm_90", ptx, report);
  const Row *const kernel = find_row(&results, "mine", "kernel", "run");
  cr_expect(figure(kernel, "registers") == 64 && figure(kernel, "spill_bytes") == 184 &&
            figure(kernel, "local_bytes") == 200 && figure(kernel, "shared_bytes") == 512 &&
            figure(kernel, "largest_block") == 128);
  cr_expect_eq(figure(find_row(&results, "mine", "function", "help"), "spill_bytes"), 8);
  free_results(&results);
}
