/* The options of a command, declared once. The same tables serve requests, --help, the man page and
 * completion. */
#pragma once

#include "base/strings.h"

typedef struct {
  const char *name;
  /* NULL for a switch. With two words, the option takes two values. The shells complete "this|that"
   * to those words, and FILE or DIR to a path. */
  const char *argument;
  const char *help; /* a {} in it stands for the list of choices */
  char letter;      /* a short form, or 0 */
  /* For values that ARGUMENT does not spell out: the one at INDEX, or NULL past the last. */
  const char *(*choice) (gsize index);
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
} Usage;

/* These make lists that can stand in a static table. */
// clang-format off
#define OPTIONS(...) .options = (const Option[]) { __VA_ARGS__, { 0 } }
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

const char *option_help (const Option *option, Strings *strings);

/* All that CHOICE gives, and then NULL. Free the list, but not its words, with g_free(). */
const char **choices_list (const char *(*choice) (gsize index));
