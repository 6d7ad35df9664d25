/* Explains a search on a page: in sentences, with each node's own code, and with its window. */
#pragma once

#include "figure/figure.h"
#include "games/words.h"
#include "methods/depth-first/search.h"

/* An event, with its numbers, its node's kind and the rules as they are shown. */
typedef struct {
  const Words *words;
  const SearchResult *search;
  guint index; /* among the trace's events */
  Event event;
  NodeKind kind;
  Rules rules;
} Moment;

Moment moment_at (const Words *words, const SearchResult *search, guint index);

/* The name of the player who moves at the MAX or MIN node NODE, and that of the other. */
const char *say_chooser (const Moment *moment, NodeId node);
const char *say_rival (const Moment *moment, NodeId node);

/* Whether the value of REPLY is one that its caller's player is sure to get. */
gboolean is_guaranteed (const Trace *trace, CallId reply);

/* Whether MOMENT is an update that has moved its node's own bound. */
gboolean moment_narrows (const Moment *moment);

/* Where NUMBER stands on a line, from 0 to 1, on which the distinct finite ones among the three
 * NUMBERS are spaced evenly. */
double place_on_line (Value number, const Value numbers[3]);

/* narration.c: sets the lead and the reason, which is first in the game's terms. */
void narrate (const Moment *moment, Explanation *explanation);

/* The reason for a cut, if that is due to a bound that a player has; else NULL. */
const char *say_refutation (const Moment *moment);

/* code.c: sets the code, its call and its values for an inner node. Returns the current line. */
guint show_code (const Moment *moment, Explanation *explanation);

/* The line, in its parent's function, that has called the node of MOMENT. */
guint line_of_child (const Moment *moment);

/* explain.c: gives each shown step of FIGURE its explanation, and its line of that code. */
void explain_steps (Figure *figure, const SearchResult *search);
