/* A UCT study as text and as JSON. */
#pragma once

#include "methods/uct/result.h"

/* A SUMMARY leaves out the tree. */
void study_write_text (const Study *study, gboolean summary, FILE *out);
void study_write_json (const Study *study, gboolean summary, FILE *out);
