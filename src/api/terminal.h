/* What a command may ask of the person who runs it. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* The steps of a search as text, one screen for each. */
typedef struct Slideshow Slideshow;

typedef struct {
  guint step, last_step; /* as --steps numbers them */
  GPtrArray *lines;      /* the tree, a node to a line; the caller frees them */
  guint current;         /* the line of the node that the search is at */
  const char *sentence;
} Slide;

guint slideshow_count (const Slideshow *show);
Slide slideshow_slide (const Slideshow *show, guint index);
gboolean slideshow_is_cutoff (const Slideshow *show, guint index);

typedef struct {
  FILE *in, *out, *err;
  gboolean in_is_keyboard, out_is_screen;
  /* Returns when the person has seen enough. */
  gboolean (*present) (const Slideshow *show, GError **error);
} Terminal;
