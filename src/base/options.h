/* The options of a command, declared once. The same tables serve the command line, --help, the man
 * page, completion, the keys of an assignment, links and the playground's controls. */
#pragma once

#include "base/circumstances.h"

#include <stddef.h>

typedef enum {
  OPTION_SWITCH,
  OPTION_STRING,
  OPTION_TEXT,
  OPTION_CHOICE,
  OPTION_WHOLE,
  OPTION_REAL,
  OPTION_SEED,
  OPTION_LENGTH,
  OPTION_PAIR,
  OPTION_TEXTS,
  OPTION_PATHS,
  OPTION_CHOICE_SET,
} OptionType;

/* An option's type and offset, both from its FIELD in Options, so that they cannot disagree. */
// clang-format off
#define FIELD(field) \
  _Generic (((Options *) NULL)->field, gboolean: OPTION_SWITCH, const char *: OPTION_STRING, \
            Span: OPTION_TEXT, Choice: OPTION_CHOICE, Whole: OPTION_WHOLE, Real: OPTION_REAL, \
            Seed: OPTION_SEED, Pair: OPTION_PAIR, Texts: OPTION_TEXTS, Paths: OPTION_PATHS, \
            ChoiceSet: OPTION_CHOICE_SET, Length: OPTION_LENGTH), \
  offsetof (Options, field)
// clang-format on

/* How a value is written, where that is more than one word or number. */
typedef enum {
  FORM_PLAIN,
  FORM_LIST,     /* items with commas between them */
  FORM_INTERVAL, /* LO:HI */
  FORM_LITERAL,  /* it may have brackets of its own, as a tree does */
} ValueForm;

typedef struct {
  const char *name;
  OptionType type;
  gsize offset;
  /* What help shows after the name; NULL for a switch, or to show the choices. The shells complete
   * "this|that" to those words, and FILE or DIR to a path. */
  const char *argument;
  const char *help;  /* {} stands for the list of choices, and () for the usual value in brackets */
  char letter;       /* a short form, or 0 */
  const char *usual; /* the value that it has if it is not given; a choice has its first */
  double least, most;
  ValueForm form;
  /* If it is an error to give it twice: what follows that message, which may be empty. */
  const char *if_twice;

  /* The words that it may be: a list that ends with NULL, or else a function that gives the one at
   * INDEX and NULL past the last. For a text they are only suggestions. */
  const char *const *choices;
  const char *(*choice) (gsize index);
  const char *noun; /* for one of them in an error; NULL for "choice" */

  /* Plain words for a page, for the option and for each of its choices. An option without a label
   * has no control there. */
  const char *label;
  const char *const *labels;
  const char *otherwise; /* what holds if it is not given, where that is no value of its own */
  const char *key;       /* in an assignment file, if that is not its name */

  Circumstances idle_if; /* it has no effect in any of these */
  guint refused_if;      /* a bit for each Conflict of the generator that makes it an error */
} Option;

typedef struct {
  const char *title;
  const Option *options; /* up to one without a name; one without help is hidden */
  /* Instead of options: adds the other groups that this one stands for. */
  void (*expand) (GPtrArray *groups);
} OptionGroup;

typedef struct {
  const char *name, *summary;
  const char *operands; /* for the usage line */
  const char *examples; /* lines that start with "plytree" */
  const OptionGroup *const *groups;
  const char *details; /* printed after the options, or NULL */
  /* Options of its shared groups that can do nothing for this command, with spaces between them; or
   * NULL. They are accepted with a note, but not offered. */
  const char *idle;
  /* The words that an operand may be, such as the agents' names, as for Option.choice; or NULL. */
  const char *(*operand_choice) (gsize index);
  gboolean reads_counts; /* its tree holds wins/visits, unless it is searched live */
} Usage;

/* These make lists that can stand in a static table. */
// clang-format off
#define OPTIONS(...) .options = (const Option[]) { __VA_ARGS__, { 0 } }
#define WORDS(...) (const char *const[]) { __VA_ARGS__, NULL }
#define GROUPS(...) (const OptionGroup *const[]) { __VA_ARGS__, NULL }
// clang-format on

/* Every OptionGroup of a command, and every Option. Whatever has -o gets --to with it. The caller
 * frees the arrays. */
GPtrArray *usage_groups (const Usage *usage);
GPtrArray *usage_options (const Usage *usage);

/* The option called NAME, as in "output", "--output" or "-o". The error suggests the nearest. */
const Option *usage_find_option (const Usage *usage, const char *name, GError **error);

gboolean usage_is_idle (const Usage *usage, const Option *option);

/* Whether help, the man page and completion show OPTION for this command. */
gboolean usage_offers (const Usage *usage, const Option *option);

/* How many values it takes. */
guint option_arity (const Option *option);
gboolean option_is_repeatable (const Option *option);

/* The one at INDEX, or NULL past the last. */
const char *option_choice (const Option *option, gsize index);

/* Whether its value is one of its choices and nothing else, so that a menu can offer them. */
gboolean option_is_menu (const Option *option);

/* "" for a switch. */
const char *option_argument (const Option *option, Strings *strings);

const char *option_help (const Option *option, Strings *strings);

/* All that CHOICE gives, and then NULL. Free the list, but not its words, with g_free(). */
const char **choices_list (const char *(*choice) (gsize index));

/* option-value.c: an option's field, whatever its type. */

/* Parses and checks TEXT, and puts it into OPTIONS. What the field borrows is added to MEMORY, an
 * array that frees its elements with g_free(). TEXT has no source for a switch, a string or a path.
 */
gboolean option_store (const Option *option, Span text, Options *options, GPtrArray *memory,
                       GError **error);

/* Sets the field to the usual value, without making it given. */
void option_store_usual (const Option *option, Options *options);

/* The texts that make up the option's value, in turn, and NULL past the last. A switch that is on
 * has one, which is empty. */
const char *option_text (const Option *option, const Options *options, guint index);

/* The first of GROUP that is given, or NULL. */
const Option *options_first_given (const Options *options, const OptionGroup *group);
