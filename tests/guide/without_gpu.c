// The Make targets, run for real in a copy of the project, with any GPU hidden.
#include "helpers/checks.h"

#define MINE "labs/03-register-limits/mine.cu"
#define FIXED "solutions/03-register-limits/fixed.cu"
#define NO_NVCC "export NVCC=/nowhere/nvcc; "

TestSuite(targets, .init = enter_without_gpu);

Test(targets, make_lists_the_labs_and_follows_the_route) {
  expect_has(expect_run("make", 0, "Lab 03 · Register limits"), "Next: make lab02");
  expect_has(expect_run(NO_NVCC "make lab2 >/dev/null && make", 0, "lesson read"),
             "Next: make lab17");
  expect_run("make | tr -s ' '", 0,
             "Measuring\n Lab 16 · Timing a launch 30 min after 02 not begun\n");
  expect_run("make help", 0, "make checkNN");
}

Test(targets, an_unknown_lab_or_command_is_named) {
  expect_run("make lab99", 2, "no lab \"99\". The labs are 01 02 03");
  expect_run("make check", 2, "make check03");
  expect_run("make 'lab$(touch x)`touch x`' ; test ! -e x", 0, "no lab");
  expect_run("build/pitfall chekc 3", 2, "no command \"chekc\"");
  expect_run("build/pitfall check", 2, "Usage: pitfall check LAB");
  expect_run("make hint03 LAB=4", 0, "Lab 03");
  expect_run("build/pitfall -h", 0, "check LAB");
  expect_run("build/pitfall --help", 0, "check LAB");
  expect_run("build/pitfall --version", 0, "pitfall 0.");
}

Test(targets, with_nvcc_the_evidence_is_live_and_the_runs_are_recorded) {
  need_nvcc();
  need_gnuplot();
  const char *const output = expect_run("make lab3", 0, "compiled here for sm_75");
  expect_has(output, "Recording of 20");
  expect_has(output, "too many resources requested");
  expect_has(output, "+    threads = kernel.maxThreadsPerBlock;");
  expect_lacks(output, "\033");
  expect_run("grep -c 'Recording of' plots/local/03-*.svg && test -s plots/local/03-*.png", 0, "1");
}

Test(targets, with_only_make_and_cc_every_lesson_runs) {
  const char *const output = expect_run(
      NO_NVCC
      "mkdir bin && printf '#!/bin/sh\\nexit 1' >bin/gnuplot && chmod +x bin/gnuplot && rm .deps"
      " && for lab in labs/[0-9]*; do PATH=bin:$PATH build/pitfall lab ${lab#labs/} || exit; done",
      0, "plots/03-register-limits.svg, the gallery's");
  expect_lacks(output, "compiled here");
  expect_run(NO_NVCC "build/pitfall check 3", 3, "Colab");
  expect_run(NO_NVCC "make doctor", 0, "missing   nvcc");
}

Test(targets, a_terminal_lesson_asks_offers_a_try_and_resumes) {
  skip_unless(shell("script -qec true /dev/null").status == 0, "there is no script(1)");
#define TYPE(keys)                                                                                 \
  NO_NVCC "printf '" keys "' | TERM=xterm script -qec 'build/pitfall lab 3' /dev/null"
  const char *output =
      expect_run("unset NO_COLOR PAUSE;" TYPE("\\n\\nz\\nB\\n\\n\\nq\\n"), 0, "you were right");
  expect_has(output, "Edit " MINE);
  expect_has(output, "\033[1m");
  expect_lacks(output, "maxThreadsPerBlock");
  expect_lacks(expect_run(TYPE("q\\n"), 0, "takes the lesson up again"), "maxThreadsPerBlock");
  output = expect_run("export NO_COLOR=1;" TYPE("\\n\\nq\\n"), 0, "You stopped at \"The fix\"");
  expect_has(output, "maxThreadsPerBlock");
  expect_lacks(output, "\033");
  expect_lacks(expect_run("export PAUSE=0;" TYPE(""), 0, "Your turn"), "q stops");
}

Test(targets, a_check_judges_what_the_compiler_shows_and_never_passes) {
  need_nvcc();
  expect_run("build/pitfall check 3", 3, "met         No spills");
  expect_run("patch -s -o " MINE " " FIXED " solutions/03*/attempts/launch-bound.patch && "
             "touch -t 200001010000 " MINE " && rm -r solutions && build/pitfall check 3",
             1, "missed      No spills");
  expect_run("build/pitfall check 3 | tail -n 1", 0, "FAIL");
  expect_has(expect_run("build/pitfall inspect 3 mine", 0, "yours"), " 64\n");
}

Test(targets, two_checks_at_once_take_turns_to_build) {
  need_nvcc();
  expect_run("for i in 1 2 3; do build/pitfall check 3 & done | grep -c 'met  *It compiles'", 0,
             "3");
  expect_run("rm build/lock; mkdir build/lock; build/pitfall check 3", 2, "Cannot write in build/");
}

Test(targets, mine_may_have_crlf_and_a_byte_order_mark_but_not_utf16) {
  need_nvcc();
  expect_run("{ printf '\\357\\273\\277'; sed 's/$/\\r/' " FIXED "; } >" MINE
             "; build/pitfall check 3",
             3, "met         It compiles");
  expect_run("printf '\\377\\376#\\0i\\0' >" MINE "; build/pitfall check 3", 2, "Save it as UTF-8");
}

Test(targets, mine_that_does_not_build_fails_with_the_compilers_words) {
  need_nvcc();
  expect_has(expect_run("echo 'oops;' >" MINE "; build/pitfall check 3", 1, "mine.cu(1): error"),
             "missed      It compiles");
  expect_run(": >" MINE "; build/pitfall check 3", 1, "radiation_pattern");
}

// RUN stands in for a scheduler whose node has the card named in $CARD. The run itself is real.
#define PRETEND                                                                                    \
  "printf '#!/bin/sh\\necho $1 >>calls\\n[ $1 = build/probe ] && echo card: $CARD X || \"$@\"'"    \
  " >'my queue'; chmod +x 'my queue'; export RUN=\"'./my queue'\"; "

Test(targets, run_is_used_twice_and_a_broken_set_up_is_no_failure) {
  need_nvcc();
  expect_lacks(expect_run(PRETEND "CARD=sm_75 build/pitfall check 3", 3, "NOT RUN"), "missed");
  expect_run("xargs <calls", 0, "build/probe build/pitfall\n");
  expect_lacks(expect_run("RUN=false build/pitfall check 3", 3, "RUN is right"), "Colab");
  expect_run(PRETEND "CARD=sm_75 TIMER=sand build/pitfall check 3", 2, "not \"sand\"");
}

Test(targets, a_toolkit_that_does_not_suit_the_card_is_named) {
  need_nvcc();
  expect_run(PRETEND "CARD=sm_20 build/pitfall check 3", 3, "too new for this card (sm_20)");
  expect_run(PRETEND "CARD=sm_990 build/pitfall check 3", 3, "too old for this card (sm_990)");
  expect_run("ARCH='x86 64' build/pitfall check 3", 2, "ARCH is \"x86 64\"");
  expect_run("NVCC='echo release 11.8,' build/pitfall check 3", 3, "(CUDA 11.8) is too old");
}

Test(targets, a_folder_name_that_nvcc_would_run_is_refused) {
  need_nvcc();
  static const char *const names[] = {"$(touch ran)", "`touch ran`", "a\"b"};
  for (size_t i = 0; i < COUNT_OF(names); i++) {
    const Text check = textf("mkdir '%s' && cp -Rp build common labs plots '%s' && cd '%s' &&"
                             "build/pitfall check 3; status=$?; test ! -e ran && exit $status",
                             names[i], names[i], names[i]);
    expect_run(check.s, 3, "Move or rename the folder");
  }
}

Test(targets, hints_come_one_at_a_time) {
  expect_lacks(expect_run("make hint03", 0, "hint 1 of 3"), "cudaFuncGetAttributes");
  expect_run("make hint03", 0, "hint 2 of 3");
  expect_run("make hint03", 0, "make solution03");
  expect_has(expect_run("make hint03", 0, "hint 1 of 3"), "hint 3 of 3");
  expect_run("make solution03", 0, "Do not confuse");
}

Test(targets, nothing_destroys_a_learners_work) {
  expect_run("echo one >" MINE "; make reset03 && echo two >" MINE " && make reset03 && "
             "cmp " MINE " labs/03*/broken.cu && cat " MINE ".1.bak " MINE ".2.bak",
             0, "one\ntwo\n");
  expect_run("echo three >" MINE "; make hint03 clean >/dev/null; cat " MINE " .progress/03", 0,
             "three\n");
  expect_run("grep hints .progress/03", 0, "hints: 1");
  expect_run("echo 'format: 9' >.progress/03; make hint03", 2, "newer version");
  expect_run("cat .progress/03", 0, "format: 9");
}

Test(targets, watch_checks_again_on_a_save_and_stops_on_a_signal) {
  expect_run(NO_NVCC "build/pitfall watch 3 >log & "
                     "until_seen() { for i in $(seq 300); do"
                     "  [ $(grep -c Watching log) = $1 ] && return; sleep 0.1; done; };"
                     "until_seen 1; echo >>" MINE
                     "; until_seen 2; kill $!; wait; grep -c 'NOT RUN' log",
             0, "2\n");
}

Test(targets, changed_code_makes_a_recording_stale_but_a_comment_does_not) {
  skip_unless(shell("build/pitfall recordings").status == 0, "a recording is stale already");
  expect_run("echo '// more' >>labs/03-register-limits/broken.cu; echo '// more' "
             ">>labs/03-register-limits/lab.c;"
             "build/pitfall recordings",
             0, "PASS");
  expect_run("echo 'int more;' >>" FIXED "; make release-check", 2, "STALE");
  expect_run(NO_NVCC "make run03", 0, "STALE");
  expect_run("build/pitfall record", 3, "Only a real card");
}

Test(targets, a_damaged_or_newer_results_file_is_named_and_left_alone) {
  expect_run("set -- plots/data/*/03-*.csv; sed -i '$d' \"$1\"; " NO_NVCC "make run03", 2,
             "03-register-limits.csv is damaged");
  expect_run("printf '\\357\\273\\277# format: 7\\r\\n' >new.csv; build/pitfall show new.csv", 2,
             "newer");
  expect_run("build/pitfall show /dev/zero", 2, "over the limit");
}
