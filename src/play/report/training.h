/* How well a newly trained network does, as text and as JSON. */
#pragma once

#include "play/go/train.h"

typedef struct {
  Training training;
  const char *command; /* that repeats it */
  guint games;
  guint64 seed;
} Trained;

void trained_write_text (const Trained *trained, FILE *out);
void trained_write_json (const Trained *trained, FILE *out);
