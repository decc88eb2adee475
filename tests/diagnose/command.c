// pitfall diagnose as a user types it, with any GPU hidden.
#include "diagnose/cases.h"
#include "guide/process.h"
#include "helpers/checks.h"
#include "support/files.h"

#include <stdlib.h>
#include <unistd.h>

#define DIAGNOSE "../../../build/pitfall diagnose "

// Not the top folder, since it must work from any.
static void enter_programs(void) {
  enter_without_gpu();
  cr_assert_eq(chdir("tests/diagnose/programs"), 0);
}

TestSuite(diagnose, .init = enter_programs);

static void need_disassembler(void) {
  skip_unless(shell("PATH=../../../.deps/bin:$PATH; cuobjdump -V && nvdisasm -V").status == 0,
              "there is no cuobjdump or nvdisasm: see make doctor");
}

static const char *expect_notes_on_suspects(const char *script) {
  const char *const output = expect_run(script, 0, "Nothing found, and 4 notes.");
  expect_has(output, "suspects.cu:6: note [spills]\n  crowded<1024> spills");
  expect_has(output, "suspects.cu:22: note [device-malloc]\n  allocate calls malloc");
  expect_has(output, "suspects.cu:26: note [emptied-kernel]\n  forget compiles to nothing");
  expect_has(output, "suspects.cu:33: note [loop-division]");
  expect_has(output, "See lab 06");
  expect_has(output, "64            1024   crowded<1024>");
  return output;
}

Test(diagnose, reads_a_source_file_however_it_was_saved) {
  need_nvcc();
  expect_notes_on_suspects(DIAGNOSE "suspects.cu -O3");
  expect_run("{ printf '\\357\\273\\277'; sed 's/$/\\r/' many_registers.cu; } >'My Kernel.CU';"
             "ARCH=sm_86 " DIAGNOSE "'My Kernel.CU' -o kept && test ! -e kept",
             0, "My Kernel.CU:6: note [largest-block]\n  reduce uses 1");
  const char *const output =
      expect_run("ARCH=sm_86 " DIAGNOSE "one_block.cu -G -arch=sm_89", 0, "[debug-build]");
  expect_has(output, "built for sm_89 and compute_89, which a card of sm_86 cannot run");
  expect_run(DIAGNOSE "one_block.cu -E", 2, "no code to read");
  expect_has(expect_run(DIAGNOSE "suspects.cu -arch=compute_80", 0, "and 3 notes"), "only PTX");
  expect_run("echo 'not C' >bad.cu;" DIAGNOSE "bad.cu", 2, "bad.cu(1): error");
}

Test(diagnose, reads_built_code_and_counts_spills_as_ptxas_does) {
  need_nvcc();
  need_disassembler();
  const long spilled = strtol(shell("nvcc -arch=sm_90 -lineinfo -Xptxas -v -shared -Xcompiler "
                                    "-fPIC suspects.cu -o 'my lib.so' 2>&1 |"
                                    "sed -n 's/.* \\([1-9][0-9]*\\) bytes spill stores.*/\\1/p'")
                                  .output,
                              NULL, 10);
  expect_has(expect_notes_on_suspects(DIAGNOSE "'my lib.so'"),
             textf("stores %ld bytes", spilled).s);
  expect_run("nvcc -G -c one_block.cu &&" DIAGNOSE "one_block.o", 0, "[debug-build]");
  expect_run(DIAGNOSE "/bin/sh", 2, "no device code");
  expect_run("truncate -s 129M huge;" DIAGNOSE "huge", 2, "limit of 128 MiB");
}

Test(diagnose, a_program_keeps_its_arguments_input_and_output) {
  skip_unless(file_exists("../../../build/tracer.so"), "there is no nvcc, or no cupti.h");
  expect_run("echo in | " DIAGNOSE
             "--json -- sh -c 'cat; printf \"[%s]\" \"$@\"; exit 7' sh --json '$(a b)' 2>report",
             3, "in\n[--json][$(a b)]");
  const json_t *const report = load_json("report");
  expect_findings(report, "incomplete", "sh");
  cr_expect(number_at(report, "exit_status") == 7 && number_at(report, "format") == 1);
  expect_run(DIAGNOSE "--output seen -- sh -c 'kill -9 $$'; cat seen", 0, "killed by signal 9");
  expect_run(DIAGNOSE "--output seen -- ./missing", 2, "Cannot run ./missing");
}

Test(diagnose, bad_input_is_named_and_nothing_is_lost) {
  expect_run(DIAGNOSE, 2, "Usage:");
  expect_run(DIAGNOSE "--help", 0, "--sanitize");
  expect_run(DIAGNOSE "--jsno one_block.cu", 2, "--jsno is no option");
  expect_run(DIAGNOSE "missing.cu", 2, "Cannot read missing.cu");
  expect_run("cp one_block.cu '$(touch x).cu';" DIAGNOSE "./?\\(*.cu; test ! -e x", 0, "Rename it");
  expect_run("mkdir '`touch x`' && cp one_block.cu ?touch*/ && cd ?touch*/ && ../" DIAGNOSE
             "one_block.cu",
             2, "Rename it");
  expect_run("iconv -t UTF-16 one_block.cu >wide.cu;" DIAGNOSE "wide.cu", 2, "UTF-16");
  expect_run(DIAGNOSE "--sanitize one_block.cu", 2, "needs a run");
  expect_run(DIAGNOSE "/bin/sh -c true", 2, "put -- before it");
  expect_run(DIAGNOSE "--output one_block.cu suspects.cu; grep -c square one_block.cu", 0,
             "not overwritten.\n2");
}
