#include "course/assignment/field.h"

#include "base/number.h"
#include "base/suggest.h"

/* libyaml's time grows with the square of the nesting. */
enum { MOST_YAML_BYTES = 1 << 20, MOST_NESTING = 1000 };

/* libyaml starts a new line at U+2028 too, and so it is the count of characters that is used. */
static const char *
position_of (const Source *source, yaml_mark_t mark)
{
  const char *at = source->text;
  for (gsize i = 0; i < mark.index && *at; i++)
    at = g_utf8_next_char (at);
  return at;
}

static Span
span_between (const Source *source, yaml_mark_t start, yaml_mark_t end)
{
  return (Span){ source, position_of (source, start), position_of (source, end) };
}

static const char *
fix_for (const yaml_parser_t *parser, Span place)
{
  if (span_peek (place) == '\t' || strstr (parser->problem, "tab character"))
    return "\nIndent with spaces, and not with tabs.";
  if (strstr (parser->problem, "mapping values"))
    return "\nPut quotes around a text that holds ': ', and indent the keys of one map alike.";
  if (strstr (parser->problem, "escape") || strstr (parser->problem, "hexdecimal"))
    return "\nBetween double quotes a backslash is special. Use 'single quotes'.";
  if (parser->context && strstr (parser->context, "quoted"))
    return "\nClose the quote that opens here.";
  if (parser->context && strstr (parser->context, "flow"))
    return "\nClose each [ and {, and put quotes around a text that holds a comma, a colon or a "
           "question mark.";
  return "\nIndent the keys of one map alike, and put quotes around a text that starts with a "
         "sign.";
}

static gboolean
load (yaml_parser_t *parser, const Source *source, yaml_document_t *document, GError **error)
{
  if (yaml_parser_load (parser, document))
    return TRUE;
  gboolean is_open
      = parser->context
        && (strstr (parser->context, "quoted") || strstr (parser->context, "simple key"));
  yaml_mark_t mark = is_open ? parser->context_mark : parser->problem_mark;
  Span place = { source, position_of (source, mark), source->text + source->length };
  return fail_at (place, error, "this is not valid YAML: %s%s", parser->problem,
                  fix_for (parser, place));
}

static gboolean
check_size (const Source *source, GError **error)
{
  if (source->length > MOST_YAML_BYTES)
    return fail (error, "%s is longer than the limit of %d MB for an assignment", source->name,
                 MOST_YAML_BYTES >> 20);
  int nesting = 0;
  for (const char *at = source->text; *at; at++) {
    nesting = MAX (0, nesting + (*at == '[' || *at == '{') - (*at == ']' || *at == '}'));
    if (nesting > MOST_NESTING)
      return fail_at ((Span){ source, at, at }, error, "brackets nest deeper than the limit of %d",
                      MOST_NESTING);
  }
  return TRUE;
}

static gboolean
check_one_document (yaml_parser_t *parser, const Source *source, GError **error)
{
  yaml_document_t next;
  if (!load (parser, source, &next, error))
    return FALSE;
  const yaml_node_t *root = yaml_document_get_root_node (&next);
  gboolean is_empty = !root || (root->type == YAML_SCALAR_NODE && root->data.scalar.length == 0);
  Span place = span_between (source, next.start_mark, next.start_mark);
  yaml_document_delete (&next);
  return is_empty
         || fail_at (place, error, "a second document starts here\nA file holds one assignment.");
}

YamlFile *
yaml_file_parse (Source *source, GError **error)
{
  g_autoptr (YamlFile) file = g_new0 (YamlFile, 1);
  file->source = source;
  yaml_parser_t parser;
  yaml_parser_initialize (&parser);
  yaml_parser_set_input_string (&parser, (const unsigned char *) source->text, source->length);
  gboolean is_read = check_size (source, error) && load (&parser, source, &file->document, error)
                     && check_one_document (&parser, source, error);
  yaml_parser_delete (&parser);
  return is_read ? g_steal_pointer (&file) : NULL;
}

void
yaml_file_free (YamlFile *file)
{
  yaml_document_delete (&file->document);
  source_free (file->source);
  g_free (file);
}

Field
yaml_file_root (YamlFile *file)
{
  return (Field){ file, .value = yaml_document_get_root_node (&file->document) };
}

guint
field_count (Field field)
{
  if (field_is (field, YAML_MAPPING_NODE))
    return field.value->data.mapping.pairs.top - field.value->data.mapping.pairs.start;
  if (field_is (field, YAML_SEQUENCE_NODE))
    return field.value->data.sequence.items.top - field.value->data.sequence.items.start;
  return 0;
}

Field
field_at (Field field, guint index)
{
  yaml_document_t *document = &field.file->document;
  if (field_is (field, YAML_SEQUENCE_NODE))
    return (Field){ field.file, .value = yaml_document_get_node (
                                    document, field.value->data.sequence.items.start[index]) };
  yaml_node_pair_t pair = field.value->data.mapping.pairs.start[index];
  return (Field){ field.file, yaml_document_get_node (document, pair.key),
                  yaml_document_get_node (document, pair.value) };
}

const char *
field_name (Field field)
{
  return field.key && field.key->type == YAML_SCALAR_NODE
             ? (const char *) field.key->data.scalar.value
             : "this";
}

Field
field_get (Field map, const char *name)
{
  for (guint i = 0; field_is (map, YAML_MAPPING_NODE) && i < field_count (map); i++) {
    if (g_str_equal (field_name (field_at (map, i)), name))
      return field_at (map, i);
  }
  return (Field){ .file = map.file };
}

/* An anchor or a tag, such as &tree or !!str, is no part of the value that it stands before. */
Span
field_place (Field field)
{
  if (!field.value)
    return source_span (field.file->source);
  Span place = span_between (field.file->source, field.value->start_mark, field.value->end_mark);
  while (span_peek (place) == '&' || span_peek (place) == '!') {
    span_take_token (&place, "");
    span_skip_blank (&place);
  }
  return place;
}

Span
field_key_place (Field field)
{
  return field_place ((Field){ field.file, .value = field.key ? field.key : field.value });
}

/* YAML folds and indents white space, but leaves the other characters in their order. */
Span
field_place_within (Field field, const char *text, gsize offset)
{
  Span place = field_place (field);
  yaml_scalar_style_t style = field_is (field, YAML_SCALAR_NODE) ? field.value->data.scalar.style
                                                                 : YAML_PLAIN_SCALAR_STYLE;
  if (style == YAML_LITERAL_SCALAR_STYLE || style == YAML_FOLDED_SCALAR_STYLE)
    span_take_until (&place, '\n');
  else if (style != YAML_PLAIN_SCALAR_STYLE)
    span_take_char (&place);
  Span before = { NULL, text, text + offset };
  for (span_skip_space (&before); !span_is_empty (before); span_skip_space (&before)) {
    span_take_char (&before);
    span_skip_space (&place);
    span_take_char (&place);
  }
  if (text[offset])
    span_skip_space (&place);
  return place;
}

gsize
text_offset (const char *text, guint line, guint column)
{
  const char *at = text;
  for (; line > 1 && strchr (at, '\n'); line--)
    at = strchr (at, '\n') + 1;
  for (; column > 1 && *at; column--)
    at = g_utf8_next_char (at);
  return at - text;
}

static gboolean
is_null (Field field)
{
  return field_is (field, YAML_SCALAR_NODE)
         && field.value->data.scalar.style == YAML_PLAIN_SCALAR_STYLE
         && (field.value->data.scalar.length == 0 || span_is_among (field_place (field), "null ~"));
}

static gboolean
check_entry (Field map, Field entry, const char *what, const char *const *names, GError **error)
{
  const char *name = field_name (entry);
  if (!g_strv_contains (names, name)) {
    g_autofree char *fix = suggest_fix (name, names);
    const char *hint = !is_null (entry)     ? fix
                       : strchr (name, ':') ? "Put a space after the colon."
                       : map.value->data.mapping.style == YAML_FLOW_MAPPING_STYLE
                           ? "Between braces, put quotes around a text that holds a comma, and [ ] "
                             "around a list."
                           : fix;
    return fail_at (field_key_place (entry), error, "%s has no key '%s'\n%s", what,
                    span_brief (span_of (name)).text, hint);
  }
  if (field_get (map, name).key != entry.key)
    return fail_at (field_key_place (entry), error,
                    "'%s' is given twice\nEach item of a list starts with '- '.", name);
  return !is_null (entry)
         || fail_at (field_key_place (entry), error,
                     "'%s' has no value\nWrite one after the colon, or leave the key out.", name);
}

gboolean
field_check_map (Field map, const char *what, const char *const *names, GError **error)
{
  if (!field_is (map, YAML_MAPPING_NODE))
    return fail_at (
        field_place (map), error,
        "%s is made of keys with values\nWrite them as in '%s: …', with a space after the colon.",
        what, names[0]);
  for (guint i = 0; i < field_count (map); i++) {
    if (!check_entry (map, field_at (map, i), what, names, error))
      return FALSE;
  }
  return TRUE;
}

/* To YAML, "Homework #2" is "Homework" and a comment. */
static gboolean
check_not_cut_short (Field field, GError **error)
{
  Span rest = field_place (field);
  rest.start = rest.end + strspn (rest.end, " \t");
  return field.value->data.scalar.style != YAML_PLAIN_SCALAR_STYLE || rest.start[0] != '#'
         || !g_ascii_isdigit (rest.start[1])
         || fail_at (rest, error,
                     "this # would start a comment, and cut the text short\nPut quotes around the "
                     "text or, for a comment, a space after the #.");
}

gboolean
field_text (Field field, gboolean is_literal, Strings *strings, const char **text, GError **error)
{
  if (!field.value)
    return TRUE;
  if (field_is (field, YAML_SCALAR_NODE)) {
    if (!check_not_cut_short (field, error))
      return FALSE;
    g_autoptr (GString) clean = g_string_new (NULL);
    for (const char *at = (const char *) field.value->data.scalar.value; *at;
         at = g_utf8_next_char (at))
      text_append_decoded (clean, g_utf8_get_char (at));
    *text = g_string_chunk_insert (strings, g_strchomp (clean->str));
  } else if (is_literal && strchr ("[{", *field_place (field).start)) {
    *text = strings_take (strings, span_dup (field_place (field)));
  } else {
    return fail_at (
        field_place (field), error,
        "'%s' takes a text, and this is a %s\nPut quotes around it, or write it below a '|'.",
        field_name (field), field_is (field, YAML_SEQUENCE_NODE) ? "list" : "map");
  }
  return TRUE;
}

/* The text of a scalar, for an error that points to FIELD. */
static Source
scalar_source (Field field)
{
  return source_decoded (
      field_is (field, YAML_SCALAR_NODE) ? (const char *) field.value->data.scalar.value : "",
      field_place (field));
}

gboolean
field_boolean (Field field, gboolean *truth, GError **error)
{
  if (!field.value)
    return TRUE;
  Source source = scalar_source (field);
  *truth = span_is_among (source_span (&source), "true yes on");
  return *truth || span_is_among (source_span (&source), "false no off")
         || fail_at (field_place (field), error, "'%s' is true or false", field_name (field));
}

gboolean
field_whole (Field field, guint least, guint most, guint *number, GError **error)
{
  Source source = scalar_source (field);
  return !field.value
         || span_to_count (source_span (&source), field_name (field), least, most, number, error);
}

gboolean
field_real (Field field, double least, double most, double *number, GError **error)
{
  Source source = scalar_source (field);
  return !field.value
         || number_parse_real (source_span (&source), field_name (field), least, most, number,
                               error);
}
