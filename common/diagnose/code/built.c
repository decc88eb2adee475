// Takes the device code out of a built program, library or object, with cuobjdump and nvdisasm.
#include "diagnose/code/code.h"
#include "diagnose/home.h"
#include "guide/process.h"
#include "support/fail.h"
#include "support/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { LARGEST_FILE_MIB = 128 };

bool read_cubin(json_t *functions, const char *path) {
  const Text nvdisasm = tool("nvdisasm");
  FILE *const listing = tmpfile();
  if (listing == NULL) {
    die("Cannot make a file in /tmp: %s.", strerror(errno));
  }
  const Command command = {
      .words = {nvdisasm.s, "-g", "-ndf", path}, .output = listing, .no_errors = true};
  const bool is_listed = run_command(&command) == 0 && fseek(listing, 0, SEEK_SET) == 0;
  if (is_listed) {
    read_sass(functions, listing);
  }
  fclose(listing);
  return is_listed;
}

// As in "prog.2.sm_90.cubin". Its capability is 0 if the name has none.
static Image image_named(const char *name) {
  const char *const arch = last_in(name, ".sm_");
  return arch != NULL ? image_at(arch + strlen(".sm_"), ends_with(name, ".ptx")) : (Image){0};
}

Images images_in(const char *path) {
  const Text cuobjdump = tool("cuobjdump");
  Images images = {0};
  char *list = NULL;
  (void)capture_command(
      (Command){.words = {cuobjdump.s, "-lelf", "-lptx", path}, .no_errors = true}, &list);
  char *cursor = list;
  for (const char *line = next_line(&cursor); line != NULL; line = next_line(&cursor)) {
    const Image image = image_named(line);
    if (image.capability > 0) {
      add_image(&images, image);
    }
  }
  free(list);
  return images;
}

static void need_tool(const char *name) {
  const Text program = tool(name);
  char *version = NULL;
  if (capture_command((Command){.words = {program.s, "--version"}, .errors_too = true}, &version) !=
      0) {
    die("Looking into built code needs %s, from NVIDIA's toolkit. Diagnose the .cu file, or run "
        "make setup in %s",
        name, in_home("").s);
  }
  free(version);
}

// cuobjdump writes into the current folder, and names its files after the one that it is given.
static void extract(const char *path, Image image) {
  const Text cuobjdump = tool("cuobjdump");
  const Text folder = in_scratch("");
  const Text part = textf(".sm_%d%.1s.", image.capability, &image.suffix);
  char *output = NULL;
  const Command command = {
      .words = {"env", "-C", folder.s, cuobjdump.s, image.is_ptx ? "-xptx" : "-xelf", part.s, path},
      .errors_too = true};
  if (capture_command(command, &output) != 0) {
    die("cuobjdump cannot take the code out of %s: %s", path, trim(output));
  }
  free(output);
}

static json_t *read_extracted(Image image) {
  json_t *const functions = allocated(json_object());
  glob_t files = find_files(in_scratch(image.is_ptx ? "*.ptx" : "*.cubin").s);
  for (size_t i = 0; i < files.gl_pathc; i++) {
    if (image.is_ptx) {
      read_ptx_file(functions, files.gl_pathv[i], "");
    } else if (!read_cubin(functions, files.gl_pathv[i])) {
      die("nvdisasm cannot read the code for sm_%d. Use the toolkit that built it.",
          image.capability);
    }
  }
  globfree(&files);
  return functions;
}

json_t *look_into_built(const char *given) {
  struct stat about;
  char *const path = realpath(given, NULL);
  if (path == NULL || stat(path, &about) != 0) {
    die("Cannot read %s: %s.", given, strerror(errno));
  }
  if (about.st_size > (off_t)LARGEST_FILE_MIB * 1024 * 1024) {
    die("%s is over the limit of %d MiB. Diagnose its objects one by one, or a run of it.", given,
        LARGEST_FILE_MIB);
  }
  need_tool("cuobjdump");
  need_tool("nvdisasm");
  const Images images = images_in(path);
  if (images.count == 0) {
    die("%s is no .cu file, and cuobjdump finds no device code in it. To watch a script, or a "
        "program whose kernels lie in a library, use: pitfall diagnose -- %s",
        given, given);
  }
  const int capability = card_capability();
  const Image image = best_image(&images, capability);
  extract(path, image);
  free(path);
  return code_evidence(read_extracted(image), &images, capability);
}
