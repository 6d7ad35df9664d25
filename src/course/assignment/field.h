/* A YAML file as fields that know their places in its text. */
#pragma once

#include "base/scan.h"
#include "base/strings.h"

#include <yaml.h>

typedef struct {
  Source *source;
  yaml_document_t document;
} YamlFile;

/* A value with its key. An item of a list has no key, and a field that is absent has no value. */
typedef struct {
  YamlFile *file;
  const yaml_node_t *key, *value;
} Field;

/* Takes SOURCE over. */
YamlFile *yaml_file_parse (Source *source, GError **error);
void yaml_file_free (YamlFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (YamlFile, yaml_file_free)

Field yaml_file_root (YamlFile *file);

static inline gboolean
field_is (Field field, yaml_node_type_t type)
{
  return field.value && field.value->type == type;
}

/* The entries of a map or the items of a list; anything else has none. */
guint field_count (Field field);
Field field_at (Field field, guint index);

/* The entry of MAP with the key NAME. It is absent if there is none, or if MAP is no map. */
Field field_get (Field map, const char *name);

/* The text of its key, or "this". */
const char *field_name (Field field);

/* Where the value stands, and where the key does or, without one, the value. */
Span field_place (Field field);
Span field_key_place (Field field);

/* The place of the character at OFFSET in TEXT, which field_text() made of FIELD. */
Span field_place_within (Field field, const char *text, gsize offset);

/* The offset in TEXT of a LINE and a COLUMN, as an error counts them. */
gsize text_offset (const char *text, guint line, guint column);

/* Fails unless MAP is a map, and has no keys but those in the NULL-terminated NAMES, each once.
 * WHAT is what it describes, as in "a problem". */
gboolean field_check_map (Field map, const char *what, const char *const *names, GError **error);

/* Each of these leaves its result alone if FIELD is absent. The text belongs to STRINGS. A list
 * that IS_LITERAL gives its own text, brackets and all, since a tree reads as a list of YAML's. */
gboolean field_text (Field field, gboolean is_literal, Strings *strings, const char **text,
                     GError **error);
gboolean field_boolean (Field field, gboolean *truth, GError **error);
gboolean field_whole (Field field, guint least, guint most, guint *number, GError **error);
gboolean field_real (Field field, double least, double most, double *number, GError **error);
