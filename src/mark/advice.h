/* A tutor's help with one entry that is wrong or missing. */
#pragma once

#include "mark/marking.h"

Advice marking_advise (const Words *words, const Marking *marking, const Mark *mark);

/* Writes the key KEY. web/ladder.js gives its form. */
void advice_write_json (Json *json, const char *key, const Words *words, const Advice *advice);
