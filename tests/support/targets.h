/* Every parser, as something to throw bytes at. A target returns for any input, and asserts what
 * must hold if the input is accepted. */
#pragma once

#include "base/source.h"

typedef struct {
  const char *name;
  const char *file_name; /* that the input goes by */
  const char *seeds;     /* patterns of files to start from, beside tests/fuzz/corpus/NAME */
  void (*run) (const Source *source);
} FuzzTarget;

/* Up to one without a name. */
extern const FuzzTarget fuzz_targets[];

void fuzz_target_run (const FuzzTarget *target, const char *bytes, gsize length);
