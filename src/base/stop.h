/* Why a student's program has given no reply. */
#pragma once

#include "base/json.h"
#include "base/report.h"

/* The zeroed structure stands for a program that has not stopped. */
typedef struct {
  const char *cause; /* a static word: "crashed", "ended", "hung", "unflushed", "flooded", … */
  char *message;     /* completes "The program …" */
  const char *hint;  /* a static sentence, or NULL */
  char *errors;      /* the start and the end of its error output, or NULL */
  char *output;      /* the last line that it printed since it was asked, or NULL */
} Stop;

void stop_clear (Stop *stop);

/* Adds the hint, and what the program has written. */
void stop_report (const Stop *stop, Report *report);

/* Adds keys to an object that is open. */
void stop_write_json (const Stop *stop, Json *json);
