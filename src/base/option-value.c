/* An option's field in Options, whatever its type. */
#include "base/options.h"

#include "base/number.h"

#include <math.h>

static gpointer
field_of (const Option *option, const Options *options)
{
  return (char *) options + option->offset;
}

static gboolean
read_choice (const Option *option, Span text, guint *index, GError **error)
{
  g_autofree const char **listed = option->choices ? NULL : choices_list (option->choice);
  return span_to_choice (text, option->noun ? option->noun : "choice",
                         listed ? listed : option->choices, index, error);
}

/* A list may also say "all" or "none". */
static gboolean
read_choices (const Option *option, Span text, guint *bits, GError **error)
{
  gboolean is_list = option->form == FORM_LIST;
  for (gboolean has_more = !is_list || span_skip_separators (&text, ","); has_more;
       has_more = is_list && span_skip_separators (&text, ",")) {
    Span word = is_list ? span_take_word (&text, ",") : text;
    guint index;
    if (is_list && span_is_among (word, "all none"))
      *bits |= span_is (word, "all") ? G_MAXUINT : 0;
    else if (read_choice (option, word, &index, error))
      *bits |= 1U << index;
    else
      return FALSE;
  }
  return TRUE;
}

/* The point is TeX's, so that the line's width can be given as TeX reports it. */
static gboolean
read_length (const Option *option, Span text, Length *length, GError **error)
{
  static const char *const units[] = { "cm", "mm", "in", "pt" };
  static const double to_the_inch[] = { 2.54, 25.4, 1, 72.27 };
  Span unit = span_trim (text);
  g_autofree char *digits = g_strndup (unit.start, strspn (unit.start, "0123456789."));
  char *end;
  double number = g_ascii_strtod (digits, &end), pixels = 1;
  unit = span_take (&unit, digits) ? span_trim (unit) : unit;
  for (gsize i = 0; i < G_N_ELEMENTS (units); i++)
    pixels = span_is (unit, units[i]) ? 96 / to_the_inch[i] : pixels;
  *length = (Length){ text, number * pixels, !span_is_empty (unit) };
  if (!*digits || *end || (pixels == 1 && (length->has_unit || number != floor (number))))
    return fail_at (text, error,
                    "'%s' is not a length\nGive one such as 12cm, 120mm, 4.5in or 300pt, or a "
                    "whole number of pixels.",
                    span_brief (text).text);
  return (length->pixels >= option->least && length->pixels <= option->most)
         || fail_at (text, error, "this must be from %g to %g %s%s",
                     ceil (100 * option->least / pixels) / 100, floor (option->most / pixels),
                     span_brief (unit).text,
                     length->has_unit ? "" : "pixels\nFor a length, add its unit, as in 12cm.");
}

/* A new array of COUNT ITEMS and then ITEM. A copy of the options may still have the old one. */
static gpointer
extended (gconstpointer items, guint count, gconstpointer item, gsize size, GPtrArray *memory)
{
  GArray *array = g_array_append_vals (g_array_new (FALSE, FALSE, size), items, count);
  gpointer longer = g_array_free (g_array_append_vals (array, item, 1), FALSE);
  g_ptr_array_add (memory, longer);
  return longer;
}

static gboolean
read_text (const Option *option, Span text, gpointer field, GError **error)
{
  *(Span *) field = text;
  switch (option->type) {
  case OPTION_CHOICE:
    return read_choice (option, text, &((Choice *) field)->index, error);
  case OPTION_WHOLE:
    return span_to_count (text, "this", (guint) option->least, (guint) option->most,
                          &((Whole *) field)->value, error);
  case OPTION_REAL:
    return number_parse_real (text, "this", option->least, option->most, &((Real *) field)->value,
                              error);
  case OPTION_LENGTH:
    return read_length (option, text, field, error);
  case OPTION_SEED:
    return g_ascii_string_to_unsigned (text.start, 10, 0, G_MAXINT64, &((Seed *) field)->value,
                                       NULL)
           || fail (error, OPT ("%s") " takes a whole number from 0 up, not '%s'", option->name,
                    text.start);
  default:
    return TRUE;
  }
}

gboolean
option_store (const Option *option, Span text, Options *options, GPtrArray *memory, GError **error)
{
  gpointer field = field_of (option, options);
  Pair *pair = field;
  Paths *paths = field;
  Texts *texts = field;
  switch (option->type) {
  case OPTION_SWITCH:
    *(gboolean *) field = TRUE;
    return TRUE;
  case OPTION_STRING:
    *(const char **) field = text.start;
    return TRUE;
  case OPTION_PAIR:
    *(pair->count++ % 2 == 0 ? &pair->first : &pair->second) = text;
    return TRUE;
  case OPTION_PATHS:
    paths->items = extended (paths->items, paths->count++, &text.start, sizeof (char *), memory);
    return TRUE;
  case OPTION_TEXTS:
  case OPTION_CHOICE_SET:
    texts->items = extended (texts->items, texts->count++, &text, sizeof (Span), memory);
    return option->type == OPTION_TEXTS
           || read_choices (option, text, &((ChoiceSet *) field)->bits, error);
  default:
    return read_text (option, text, field, error);
  }
}

void
option_store_usual (const Option *option, Options *options)
{
  Span *text = field_of (option, options);
  read_text (option, span_of (option->usual), text, NULL);
  *text = (Span){ 0 };
}

const char *
option_text (const Option *option, const Options *options, guint index)
{
  gconstpointer field = field_of (option, options);
  const Pair *pair = field;
  const Paths *paths = field;
  const Texts *texts = field;
  switch (option->type) {
  case OPTION_SWITCH:
    return index == 0 && *(const gboolean *) field ? "" : NULL;
  case OPTION_STRING:
    return index == 0 ? *(const char *const *) field : NULL;
  case OPTION_PAIR:
    return index == 0 ? pair->first.start : index == 1 ? pair->second.start : NULL;
  case OPTION_PATHS:
    return index < paths->count ? paths->items[index] : NULL;
  case OPTION_TEXTS:
  case OPTION_CHOICE_SET:
    return index < texts->count ? texts->items[index].start : NULL;
  default:
    return index == 0 ? ((const Span *) field)->start : NULL;
  }
}

const Option *
options_first_given (const Options *options, const OptionGroup *group)
{
  const Option *option = group->options;
  while (option->name && !option_text (option, options, 0))
    option++;
  return option->name ? option : NULL;
}
