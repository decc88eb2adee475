// What the compiled code tells. Each function becomes a JSON object, under its symbol, with some
// of:
//   symbol, file, line, division_line, registers, launch_bound, spill_bytes,
// and those of these flags that hold:
//   kernel, debug, emptied, has_arguments, calls_malloc, divides_in_loop.
// Machine code gives more flags, which only the rules for a run need: see sass.c.
#ifndef DIAGNOSE_CODE_CODE_H
#define DIAGNOSE_CODE_CODE_H

#include "support/text.h"
#include "json/json.h"

#include <stdio.h>

// One build of the code, for one architecture.
typedef struct {
  bool is_ptx;    // else machine code
  int capability; // as in 90
  char suffix;    // the a of sm_90a, the f of sm_100f, or 0
} Image;

enum { MAX_IMAGES = 64 };

typedef struct {
  Image images[MAX_IMAGES];
  size_t count;
} Images;

// ---- images.c

// Reads digits such as "90a".
Image image_at(const char *digits, bool is_ptx);
bool same_image(Image a, Image b);
void add_image(Images *images, Image image);
bool runs_on(Image image, int capability);

// The one to look into: machine code before PTX, then one that suits the card, then the newest.
Image best_image(const Images *images, int capability);

// As in "sm_75, sm_80 and compute_80", of which the last is PTX.
Text images_text(const Images *images);

// The first card's capability, or 0 if there is none.
int ask_driver(void);

// The same, unless ARCH names another.
int card_capability(void);

// ---- The readers add to `functions`.

// `report` is what ptxas -v said of it, or "".
void read_ptx_file(json_t *functions, const char *path, const char *report);

// Reads what nvdisasm -g prints.
void read_sass(json_t *functions, FILE *listing);

// False if nvdisasm is missing, or refuses the file.
bool read_cubin(json_t *functions, const char *path);

// These give the evidence: functions, built_for, looked_into, capability and no_code_for_card.
json_t *look_into_source(char *const *nvcc_words);
json_t *look_into_built(const char *given);
json_t *code_evidence(json_t *functions, const Images *images, int capability);

// None if cuobjdump is missing, or the file has no device code.
Images images_in(const char *path);

#endif
