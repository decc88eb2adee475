// Compiles a .cu file, and reads its PTX and ptxas's report. It needs nothing but nvcc.
#include "diagnose/code/code.h"
#include "diagnose/home.h"
#include "diagnose/names.h"
#include "guide/process.h"
#include "inspect/inspect.h"
#include "inspect/ptx.h"
#include "support/fail.h"
#include "support/files.h"

#include <stdlib.h>
#include <string.h>

enum { WITHOUT_A_CARD = 75 }; // as for the labs

static const char echo[] = "#$ "; // starts each command that nvcc --verbose shows

static Text quoted_at(const char *text) {
  text += strcspn(text, "\"");
  text += *text == '"';
  return textf("%.*s", (int)strcspn(text, "\"\n"), text);
}

// The .file lines come last, and so outlast the reading of the functions.
static Text file_numbered(const char *rest, int number) {
  const char *const line = strstr(rest, textf(".file\t%d ", number).s);
  return line != NULL ? quoted_at(line) : (Text){""};
}

static json_t *facts_of(const PtxFunction *function, const char *report, bool is_debug) {
  const bool had_a_body =
      function->has_parameters || function->last_line > function->first_line + 1;
  return allocated(json_pack(
      "{si si si si si sb sb sb sb sb sb}", "line", function->first_line, "division_line",
      function->division_line, "registers", ptxas_figure(report, function->symbol, " registers"),
      "launch_bound", function->launch_bound, "spill_bytes",
      ptxas_figure(report, function->symbol, " bytes spill stores"), "kernel", function->is_kernel,
      "debug", is_debug, "has_arguments", function->has_parameters, "emptied",
      function->is_kernel && function->instructions <= 1 && had_a_body, "calls_malloc",
      function->malloc_calls > 0, "divides_in_loop", function->loop_divisions > 0));
}

void read_ptx_file(json_t *functions, const char *path, const char *report) {
  char *const whole = read_text(path);
  char *ptx = whole;
  const char *const target = strstr(ptx, "\n.target ");
  const bool is_debug =
      target != NULL &&
      strstr(textf("%.*s", (int)strcspn(target + 1, "\n"), target + 1).s, "debug") != NULL;
  for (PtxFunction function; next_ptx_function(&ptx, &function);) {
    json_t *const facts = facts_of(&function, report, is_debug);
    set_text(facts, "symbol", function.symbol);
    set_text(facts, "file", from_here(file_numbered(ptx, function.file).s));
    set_member(functions, text_at(facts, "symbol"), facts);
  }
  free(whole);
}

static bool names_architecture(const char *word) {
  return starts_with(word, "-arch") || starts_with(word, "--gpu-architecture") ||
         starts_with(word, "-gencode") || starts_with(word, "--generate-code");
}

static void print_complaints(char *log) {
  for (const char *line = next_line(&log); line != NULL; line = next_line(&log)) {
    if (!starts_with(line, echo) && !starts_with(line, "# --error")) {
      fprintf(stderr, "%s\n", line);
    }
  }
}

// nvcc hands its files' whole paths to a shell, and parts lists of them with commas.
static void refuse_if_unfit(const char *file) {
  char *const whole = realpath(file, NULL);
  if (whole != NULL && (strpbrk(whole, "$`\"\\") != NULL || strpbrk(file, "$`\"\\") != NULL ||
                        strchr(strrchr(whole, '/'), ',') != NULL)) {
    die("nvcc cannot take %s: its path has one of $ ` \" \\, or its name a comma. Rename it.",
        whole);
  }
  free(whole);
}

// *log becomes all that nvcc printed. Its files go to the scratch folder.
static void compile(char *const *words, int capability, char **log) {
  const Text nvcc = tool("nvcc");
  const Text folder = in_scratch("");
  const Text arch = textf("-arch=sm_%d", capability > 0 ? capability : WITHOUT_A_CARD);
  Command command =
      same(setting("NVCC"), "") ? (Command){.words = {nvcc.s}} : command_from("NVCC", "");
  add_words(&command, (const char *[]){"-x", "cu", "-c", "--verbose", "-lineinfo", "-Xptxas", "-v",
                                       "-keep", "-keep-dir", folder.s, "-odir", folder.s, NULL});
  bool needs_arch = true;
  for (; *words != NULL; words++) {
    needs_arch = needs_arch && !names_architecture(*words);
    if ((same(*words, "-o") || same(*words, "--output-file")) && words[1] != NULL) {
      words++; // the user's own output is left alone
    } else if (!starts_with(*words, "-o=") && !starts_with(*words, "--output-file=")) {
      refuse_if_unfit(*words);
      add_word(&command, *words);
    }
  }
  if (needs_arch) {
    add_word(&command, arch.s);
  }
  command.errors_too = true;
  const int status = capture_command(command, log);
  if (status == NOT_STARTED) {
    die("Cannot start %s. Run make setup in the labs' folder.", command.words[0]);
  }
  if (status != 0) {
    print_complaints(*log);
    die("It does not compile. Put the flags that you build it with after the file's name.");
  }
}

// fatbinary is told of each image, as in --image3=kind=elf,sm=90,file=...
static Images images_packed(const char *log) {
  Images images = {0};
  for (const char *kind = strstr(log, "=kind="); kind != NULL; kind = strstr(kind + 1, "=kind=")) {
    if (starts_with(kind, "=kind=elf,sm=") || starts_with(kind, "=kind=ptx,sm=")) {
      add_image(&images, image_at(kind + strlen("=kind=elf,sm="), starts_with(kind, "=kind=ptx")));
    }
  }
  return images;
}

// Each run of ptxas is echoed with its architecture and its PTX file, and its report follows.
static void read_ptxas_runs(json_t *functions, const char *log, Image wanted) {
  for (const char *run = strstr(log, "#$ ptxas "); run != NULL;
       run = strstr(run + 1, "#$ ptxas ")) {
    const char *const next = strstr(run + 1, echo);
    char *const report = allocated(strndup(run, next != NULL ? (size_t)(next - run) : strlen(run)));
    const char *const arch = strstr(report, "-arch=sm_");
    const char *const file = strstr(report, textf("\"%s", in_scratch("").s).s);
    if (arch != NULL && file != NULL &&
        same_image(image_at(strchr(arch, '_') + 1, false), wanted)) {
      read_ptx_file(functions, quoted_at(file).s, report);
    }
    free(report);
  }
}

// Where there is no machine code, ptxas need not run, but fatbinary is told of the PTX.
static void read_packed_ptx(json_t *functions, const char *log, Image wanted) {
  const Text mark = textf("=kind=ptx,sm=%d%.1s,file=", wanted.capability, &wanted.suffix);
  for (const char *file = strstr(log, mark.s); file != NULL; file = strstr(file, mark.s)) {
    file += strlen(mark.s);
    read_ptx_file(functions, textf("%.*s", (int)strcspn(file, "\"\n"), file).s, "");
  }
}

json_t *look_into_source(char *const *nvcc_words) {
  free(read_text(nvcc_words[0])); // which says so if it is no text, where nvcc would babble
  const int capability = card_capability();
  char *log = NULL;
  compile(nvcc_words, capability, &log);
  const Images images = images_packed(log);
  if (images.count == 0) {
    die("With these flags, as with -E or -ptx, nvcc leaves no code to read. Drop the flag, or "
        "build the program and diagnose that.");
  }
  json_t *const functions = allocated(json_object());
  const Image image = best_image(&images, capability);
  (image.is_ptx ? read_packed_ptx : read_ptxas_runs)(functions, log, image);
  free(log);
  return code_evidence(functions, &images, capability);
}
