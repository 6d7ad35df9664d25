/* The values of the options, parsed and checked. Code reads these fields, so that a misspelt name
 * does not compile. A field is named after its option, and is zeroed, or holds the option's usual
 * value, if that was not given. A switch is a gboolean; a text is a Span; a name that need not be
 * UTF-8, such as a file's, is a plain string. */
#pragma once

#include "base/scan.h"

/* Each of these keeps the text that it was given as, for messages and for command lines. */
typedef struct {
  Span text;
  guint index; /* among the option's choices */
} Choice;

typedef struct {
  Span text;
  guint value;
} Whole;

typedef struct {
  Span text;
  double value;
} Real;

typedef struct {
  Span text;
  guint64 value;
} Seed;

typedef struct {
  Span text;
  double pixels; /* of which there are 96 to the inch */
  gboolean has_unit;
} Length;

#define IS_GIVEN(value) span_is_given ((value).text)

/* The choice at INDEX among NAMES, as if it had been given. */
static inline Choice
choice_of (const char *const *names, guint index)
{
  return (Choice){ span_of (names[index]), index };
}

/* Two texts that follow one option. COUNT is odd while the second is still to come. */
typedef struct {
  Span first, second;
  guint count;
} Pair;

/* These are for options that may be repeated. */
typedef struct {
  const Span *items;
  guint count;
} Texts;

typedef struct {
  const char *const *items;
  guint count;
} Paths;

typedef struct {
  Texts texts;
  guint bits; /* one for each choice that is named */
} ChoiceSet;

/* The options that change the answer to a question. */
typedef struct {
  Choice cutoff, fail, order, reorder;
  gboolean shallow, deepen;
  Span range, window, guess;
  gboolean table;
  Choice again;
  Choice opponent, other;
  Pair between;
  Span winner, leaf, credit, rewards;
  Real explore, alpha;
  Choice log;
  Span symbol; /* which changes only the wording */
} Conventions;

typedef struct {
  /* The input. What overrides a header is a text, which the reader takes as it would the header. */
  Span tree, title, players, depth, root, layers, payoffs, branching;
  Span game, board, values, to_move, eval, line_bonus, komi, moves, until;
  Texts let;
  gboolean unfold, mirror, symmetry;

  /* The method. */
  Conventions conventions;
  gboolean compare;
  Whole iterations;
  Choice expand;
  Seed seed;
  const char *save, *plot;

  /* The output. */
  Paths output;
  Span to;
  gboolean json, summary, steps, practice, interactive;
  Span step;
  Choice pace, theme, boards;
  Real scale;
  Length width;
  ChoiceSet show, hide;
  Span show_depth, focus;
  gboolean standalone, no_title, no_legend, collapse_pruned;

  /* check and grade */
  Choice search, attempt, visibility;
  Span require, points, as, student;
  gboolean hint, template;
  Texts column;
  Real out_of;
  const char *marks, *feedback, *fill, *gradescope;

  /* test */
  Span run;
  gboolean trials;
  const char *replies;
  ChoiceSet required_parts;
  Choice trial_root;

  /* generate and worksheet */
  Choice kind, paper, sheet_theme;
  Span pruned, cutoffs, second_searches, hits, ask;
  Whole blanks, empty, count;
  ChoiceSet exposes;
  gboolean ragged, distinct, unknown, deep_cutoff, unique_best, unambiguous, bounded;
  gboolean spread, key, duplex;
  const char *like, *variant, *roster;

  /* growth */
  Whole growth_branching, growth_depth;

  /* The commands with agents. */
  gboolean force, exact, swap;
  Real patience;
  Span clock, sweep;
  Whole games, jobs;
  const char *teacher, *agent;

  /* An edit in the playground. */
  Choice action;
  Whole node;
  Span text;
} Options;
