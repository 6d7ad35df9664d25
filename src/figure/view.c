#include "figure/view.h"

const char *const annotation_names[]
    = { "title",  "legend",      "levels",  "names",  "moves", "values",
        "bounds", "windows",     "history", "true",   "cuts",  "path",
        "sums",   "evaluations", "owners",  "scores", NULL };
const char *const boards_names[] = { "leaves", "none", "all", NULL };
