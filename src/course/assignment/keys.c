#include "course/assignment/keys.h"

typedef struct {
  const Request *request;
  const Option *option;
  Field field;
  const char *text; /* the option's value, if it has one and the field spells it; else NULL */
} Entry;

OptionKeys
option_keys_new (const Usage *usage)
{
  return (OptionKeys){ usage, g_array_new (FALSE, FALSE, sizeof (Entry)), strings_new () };
}

void
option_keys_clear (OptionKeys *keys)
{
  g_array_unref (keys->entries);
  g_string_chunk_free (keys->strings);
}

/* Where the fault that PARTS places in the option's value stands in the file. */
static Span
place_in_value (const Entry *entry, const ErrorParts *parts)
{
  const char *text = option_text (entry->option, &entry->request->options, 0);
  if (!text || option_text (entry->option, &entry->request->options, 1))
    return field_place (entry->field);
  const char *at = text + text_offset (text, parts->line, parts->column);
  if (entry->text)
    return field_place_within (entry->field, text, at - text);
  guint item = 0;
  for (; text < at; text++)
    item += *text == ',';
  return field_place (field_at (entry->field, MIN (item, field_count (entry->field) - 1)));
}

static void
spell_as_key (GString *out, const char *name, const char *value, gconstpointer usage)
{
  const Option *option = usage_find_option (usage, name, NULL);
  g_string_append_printf (out, "'%s%s%s'", option && option->key ? option->key : name,
                          !value                             ? ""
                          : g_str_equal (name, COMMAND_MARK) ? " "
                                                             : ": ",
                          value ? value : "");
}

static const char *
with_keys (const OptionKeys *keys, const char *text)
{
  return strings_take (keys->strings, message_spell (text, spell_as_key, keys->usage));
}

static gboolean
fail_with_keys (const OptionKeys *keys, Span place, const ErrorParts *parts, GError **error)
{
  return fail_at (place, error, "%s%s%s", with_keys (keys, parts->message), parts->hint ? "\n" : "",
                  parts->hint ? with_keys (keys, parts->hint) : "");
}

/* The value, if the fault in PARTS has a place in it; else the key. */
static Span
place_in_entry (const Entry *entry, const ErrorParts *parts)
{
  return parts->source ? place_in_value (entry, parts) : field_key_place (entry->field);
}

static gboolean
store (const OptionKeys *keys, Request *request, const Entry *entry, const char *text,
       GError **error)
{
  g_autoptr (GError) failure = NULL;
  if (request_set (request, entry->option->name, text, &failure))
    return TRUE;
  ErrorParts parts = error_parts (failure);
  return fail_with_keys (keys, place_in_entry (entry, &parts), &parts, error);
}

static gboolean
set_from_list (const OptionKeys *keys, Request *request, const Entry *entry, GError **error)
{
  gboolean is_repeated = entry->option->form != FORM_LIST;
  g_autoptr (GString) joined = g_string_new (NULL);
  if (field_count (entry->field) == 0)
    return fail_at (field_place (entry->field), error,
                    "this list is empty\nLeave '%s' out for the usual.", field_name (entry->field));
  for (guint i = 0; i < field_count (entry->field); i++) {
    const char *item;
    if (!field_text (field_at (entry->field, i), FALSE, keys->strings, &item, error))
      return FALSE;
    if (is_repeated && !store (keys, request, entry, item, error))
      return FALSE;
    g_string_append_printf (joined, "%s%s", i > 0 ? "," : "", item);
  }
  return is_repeated || store (keys, request, entry, joined->str, error);
}

static gboolean
set_value (const OptionKeys *keys, Request *request, Entry *entry, GError **error)
{
  const Option *option = entry->option;
  gboolean is_on = FALSE;
  if (option->type == OPTION_SWITCH)
    return field_boolean (entry->field, &is_on, error)
           && (!is_on || store (keys, request, entry, NULL, error));
  if (option_arity (option) == 2 && field_count (entry->field) != 2)
    return fail_at (field_place (entry->field), error,
                    "'%s' takes a list of two\nWrite it as in [B, C].", entry->option->name);
  if (field_is (entry->field, YAML_SEQUENCE_NODE)
      && (option->form == FORM_LIST || option->type == OPTION_PAIR
          || option_is_repeatable (option)))
    return set_from_list (keys, request, entry, error);
  if (field_is (entry->field, YAML_SEQUENCE_NODE) && option->form == FORM_INTERVAL)
    return fail_at (field_place (entry->field), error,
                    "a range is no list\nWrite it as in \"4:6\".");
  return field_text (entry->field, option->form == FORM_LITERAL, keys->strings, &entry->text, error)
         && store (keys, request, entry, entry->text, error);
}

gboolean
option_keys_set (OptionKeys *keys, Request *request, const char *name, Field field, GError **error)
{
  Entry entry = { request, usage_find_option (request->usage, name, NULL), .field = field };
  if (!field.value)
    return TRUE;
  if (!set_value (keys, request, &entry, error))
    return FALSE;
  g_array_append_val (keys->entries, entry);
  return TRUE;
}

gboolean
option_keys_set_all (OptionKeys *keys, Request *request, const char *names, Field map,
                     GError **error)
{
  for (guint i = 0; i < field_count (map); i++) {
    Field field = field_at (map, i);
    if (span_is_among (span_of (field_name (field)), names)
        && !option_keys_set (keys, request, field_name (field), field, error))
      return FALSE;
  }
  return TRUE;
}

/* The key for the option that TEXT is about, in the first of the COUNT MAPS that has it. */
static const Entry *
find_entry (const OptionKeys *keys, const char *text, const Field *maps, guint count)
{
  for (const Field *map = maps; map < maps + count; map++) {
    for (guint i = 0; i < keys->entries->len; i++) {
      const Entry *entry = &g_array_index (keys->entries, Entry, i);
      if (message_is_about (text, entry->option->name)
          && field_get (*map, field_name (entry->field)).key == entry->field.key)
        return entry;
    }
  }
  return NULL;
}

gboolean
option_keys_blame (const OptionKeys *keys, const GError *failure, const Field *maps, guint count,
                   GError **error)
{
  ErrorParts parts = error_parts (failure);
  if (parts.source && !message_is_about (parts.source, NULL)) {
    g_propagate_error (error, g_error_copy (failure));
    return FALSE;
  }
  const Entry *entry = find_entry (keys, parts.source ? parts.source : parts.message, maps, count);
  return fail_with_keys (keys, entry ? place_in_entry (entry, &parts) : field_key_place (maps[0]),
                         &parts, error);
}

void
option_keys_settle (OptionKeys *keys, OptionUses *uses, Messages *remarks)
{
  for (guint i = 0; i < keys->entries->len; i++) {
    const Entry *entry = &g_array_index (keys->entries, Entry, i);
    const char *note = request_say_idle (entry->request, entry->option, uses, keys->strings);
    yaml_mark_t mark = entry->field.key->start_mark;
    if (note)
      messages_add (remarks,
                    (Message){ MESSAGE_WARNING, entry->field.file->source->name, mark.line + 1,
                               mark.column + 1, NULL },
                    "'%s' %s", field_name (entry->field), with_keys (keys, note));
  }
  g_array_set_size (keys->entries, 0);
  g_array_set_size (uses, 0);
}
