// The book, the notebook and the installed pitfall, each used as its reader would.
#include "helpers/checks.h"

TestSuite(publish, .init = enter_without_gpu);

Test(publish, the_book_is_searchable_folds_the_fix_and_prints_as_a_worksheet) {
  need_program("mdbook");
  need_program("chromium");
  expect_run("make book", 0, "build/book/index.html");
  expect_run("tests/classroom/dead_links.sh build/book", 0, "");
#define BROWSE "tests/classroom/browse.sh "
#define LAB "labs/03-register-limits/README.html "
  const char *const page = expect_run(BROWSE LAB "--dump-dom", 0, "Recording of 20");
  expect_has(page, "<details>\n<summary>The fix</summary>");
  expect_has(page, "03-register-limits.svg");
  expect_run(
      BROWSE
      "'index.html?search=warp+registers' --dump-dom | grep -o 'href=\"labs/03[^\"]*highlight'",
      0, "03-register");
  const char *const sheet = expect_run(
      BROWSE LAB "--print-to-pdf=sheet.pdf && pdftotext sheet.pdf -", 0, "Your prediction");
  expect_has(sheet, "too many resources requested");
  expect_lacks(sheet, "maxThreadsPerBlock");
  expect_lacks(sheet, "It is (b)");
}

Test(publish, the_notebook_checks_a_cell_shows_a_plot_and_keeps_the_work) {
  need_nvcc();
  skip_unless(shell("/usr/bin/python3 -c 'import nbconvert, ipykernel'").status == 0,
              "there is no Jupyter: make setup ALL=1 installs it");
  expect_run("mkdir drive && build/pitfall init w && cp -Rp build w/ && tar --format=posix -czf "
             "drive/labs.tar.gz w &&"
             "tests/classroom/run_notebook.sh visit1 solutions/03*/fixed.cu",
             0, "");
  const char *const output = expect_run("grep -v base64 visit1/out.md", 0, "met         No spills");
  expect_has(output, "Kept on Drive.\n");
  expect_has(output, "![svg]");
  expect_lacks(output, "+    threads = kernel");
  expect_run(
      "tests/classroom/run_notebook.sh visit2 && diff -I Paste visit2/workspace/labs/03*/mine.cu "
      "solutions/03*/fixed.cu && ls drive",
      0, "Your Name.tar.gz.~1~");
}

// As root, the tests become nobody for this.
#define AS_USER                                                                                    \
  "chmod 755 .; mkdir -p -m 777 home; cd home; export PATH=\"$WORKSPACE/stage/opt/my "             \
  "tools/bin:$PATH\" RECORDED=1;"                                                                  \
  "$([ $(id -u) != 0 ] || echo setpriv --reuid=65534 --regid=65534 --clear-groups) "
#define PLACES " DESTDIR=\"$WORKSPACE/stage\" PREFIX='/opt/my tools'"

Test(publish, installed_from_the_tarball_it_works_without_the_checkout) {
  expect_run("make dist && tar -xf build/pitfall-*.tar.gz && (umask 077; make -C pitfall-0* "
             "install CFLAGS=-O0" PLACES ") &&"
             "rm -r pitfall-0* labs solutions common/[a-h]*/ common/results build",
             0, "Installed");
  expect_run(AS_USER "pitfall check 3", 2, "pitfall init DIR makes one");
  expect_run(AS_USER "sh -c 'pitfall init w && cd w && make lab03 CFLAGS=-O0 && pitfall hint 3'", 0,
             "hint 1 of 3");
  expect_run(AS_USER "sh -c 'pitfall handout h --labs 3 && ls h/labs'", 0, "03-register-limits");
  expect_run(AS_USER "pitfall diagnose missing.cu", 2, "Cannot read missing.cu");
  expect_run("make -C home/w uninstall" PLACES " && find stage -type f | wc -l", 0, "0\n");
}

Test(publish, the_man_page_has_every_command_and_option) {
  expect_same(shell("{ build/pitfall --help | awk '/^  / { print $1 }'; build/pitfall grade "
                    "--help; build/pitfall handout --help; build/pitfall diagnose --help; } |"
                    "grep -oE '^[a-z]+$|--[a-z][a-z-]*' | while read -r word; do "
                    "tr -d '\\\\' <docs/pitfall.1 | grep -qE -e \"^\\.B[IR]? \\\"?$word\" || echo "
                    "$word; done")
                  .output,
              "");
  need_program("man");
  expect_same(shell("man --warnings -l docs/pitfall.1 >/dev/null").output, "");
}
