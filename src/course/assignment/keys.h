/* The keys of an assignment file that are options of the command line. They are put into requests,
 * and whatever is then said of an option is led back to its key. */
#pragma once

#include "base/request.h"
#include "course/assignment/field.h"

/* Each key that was put into a request, in the order of the file. */
typedef struct {
  const Usage *usage; /* of those requests */
  GArray *entries;
  Strings *strings;
} OptionKeys;

OptionKeys option_keys_new (const Usage *usage);
void option_keys_clear (OptionKeys *keys);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (OptionKeys, option_keys_clear)

/* Gives REQUEST the option NAME from FIELD, unless that is absent. */
gboolean option_keys_set (OptionKeys *keys, Request *request, const char *name, Field field,
                          GError **error);

/* The same for each entry of MAP whose key is among NAMES, which have spaces between them. */
gboolean option_keys_set_all (OptionKeys *keys, Request *request, const char *names, Field map,
                              GError **error);

/* Sets ERROR to FAILURE, in the file's terms. If it is about an option it points to that key in the
 * first of the COUNT MAPS that has it, and otherwise to the first map. Returns FALSE. */
gboolean option_keys_blame (const OptionKeys *keys, const GError *failure, const Field *maps,
                            guint count, GError **error);

/* Adds a warning to REMARKS for each key that has had no effect in any of USES, and then forgets
 * both the keys and the uses. */
void option_keys_settle (OptionKeys *keys, OptionUses *uses, Messages *remarks);
