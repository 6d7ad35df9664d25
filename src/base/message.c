#include "base/message.h"

#include <string.h>

#define OPENING_MARK (OPT ("")[0])
#define CLOSING_MARK (OPT ("")[1])

char *
message_spell (const char *text, OptionSpeller *spell, gconstpointer data)
{
  GString *out = g_string_new (NULL);
  for (const char *start, *end;
       (start = strchr (text, OPENING_MARK)) && (end = strchr (start, CLOSING_MARK));
       text = end + 1) {
    g_autofree char *option = g_strndup (start + 1, end - start - 1);
    g_auto (GStrv) words = g_strsplit (option, " ", 2);
    g_string_append_len (out, text, start - text);
    if (words[0])
      spell (out, words[0], words[1], data);
  }
  return g_string_free (g_string_append (out, text), FALSE);
}

void
spell_as_flag (GString *out, const char *name, const char *value, gconstpointer data G_GNUC_UNUSED)
{
  if (g_str_equal (name, COMMAND_MARK))
    g_string_append_printf (out, "'plytree %s'", value);
  else
    g_string_append_printf (out, "--%s%s%s", name, value ? " " : "", value ? value : "");
}

char *
message_with_flags (const char *text)
{
  return message_spell (text, spell_as_flag, NULL);
}

gboolean
message_is_about (const char *text, const char *name)
{
  if (*text != OPENING_MARK || !name)
    return *text == OPENING_MARK;
  return g_str_has_prefix (text + 1, name)
         && (text[1 + strlen (name)] == CLOSING_MARK || text[1 + strlen (name)] == ' ');
}

char *
message_for_terminal (const Message *message)
{
  static const char *const kinds[] = { "", "note: ", "warning: " };
  g_autoptr (GString) line = g_string_new (message->source                  ? message->source
                                           : message->kind != MESSAGE_PLAIN ? "plytree"
                                                                            : "");
  if (message->line > 0)
    g_string_append_printf (line, ":%u", message->line);
  if (message->column > 0)
    g_string_append_printf (line, ":%u", message->column);
  g_string_append_printf (line, "%s%s%s", line->len > 0 ? ": " : "", kinds[message->kind],
                          message->text);
  return message_with_flags (line->str);
}

static void
message_clear (gpointer message)
{
  g_free ((char *) ((Message *) message)->source);
  g_free ((char *) ((Message *) message)->text);
}

Messages *
messages_new (void)
{
  Messages *messages = g_array_new (FALSE, FALSE, sizeof (Message));
  g_array_set_clear_func (messages, message_clear);
  return messages;
}

void
messages_add (Messages *messages, Message head, const char *format, ...)
{
  va_list args;
  va_start (args, format);
  head.text = g_strdup_vprintf (format, args);
  va_end (args);
  head.source = g_strdup (head.source);
  g_array_append_val (messages, head);
}
