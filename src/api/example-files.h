/* The files of trees/. They are compiled in, so that plytree finds them wherever it is moved. */
#pragma once

#include <glib.h>

#define EXAMPLES_FOLDER "trees"

typedef struct {
  const char *path; /* as in "trees/answers/ada.txt" */
  const char *text;
} Example;

/* In the order of their paths, up to one without a path. */
extern const Example example_files[];

/* Its path within the folder. */
const char *example_name (const Example *example);

/* By its path or its name, from which ".tree" may be left off; or NULL. */
const Example *example_find (const char *name);

/* The first sentence of its opening comment, or else what kind of file it is. */
char *example_describe (const Example *example);
