/* How well a newly trained network does, as text and as JSON. */
#pragma once

#include "figure/result.h"
#include "play/go/train.h"

typedef struct {
  Training training;
  const char *command; /* that repeats it */
  guint games;
  guint64 seed;
} TrainingReport;

extern const ResultType training_report_type;
