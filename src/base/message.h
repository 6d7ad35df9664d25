/* What the engine tells a user beside a result. A message refers to an option with OPT(), and each
 * front end spells that in its own way: as --cutoff, as the key 'cutoff', or by its label. */
#pragma once

#include <glib.h>

/* Stands in a text for an option: OPT ("depth"), or with a value, OPT ("depth 4"). The marks are
 * control characters, which are refused in the text of a file or an option. */
#define OPT(option) "\001" option "\002"

/* The same for another command, which a page offers as a search. */
#define OTHER_COMMAND(name) OPT (COMMAND_MARK " " name)
#define COMMAND_MARK "plytree"

/* Appends to OUT how a front end writes the option NAME. VALUE is NULL if none goes with it. */
typedef void OptionSpeller (GString *out, const char *name, const char *value, gconstpointer data);

/* TEXT with each of its options spelled. Free with g_free(). */
char *message_spell (const char *text, OptionSpeller *spell, gconstpointer data);

/* The same as on the command line, which is also the spelling in files and logs. */
OptionSpeller spell_as_flag;
char *message_with_flags (const char *text);

/* Whether TEXT starts by referring to an option, and so is about it. NAME may be NULL for any. */
gboolean message_is_about (const char *text, const char *name);

typedef enum { MESSAGE_PLAIN, MESSAGE_NOTE, MESSAGE_WARNING } MessageKind;

typedef struct {
  MessageKind kind;
  const char *source; /* the file or option that it is about, or NULL */
  guint line, column; /* counted from 1; 0 if there is none */
  const char *text;   /* advice may follow a line break */
} Message;

/* "FILE:LINE: warning: text", with flags and without a line end. Free with g_free(). */
char *message_for_terminal (const Message *message);

/* A GArray of Message that owns their strings, for those that wait until some work has succeeded.
 */
typedef GArray Messages;
Messages *messages_new (void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Messages, g_array_unref)

/* Adds HEAD with the text that FORMAT gives. */
void messages_add (Messages *messages, Message head, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* The heads of the usual messages. NAME is NULL if the message is about the run as a whole. */
#define PLAINLY ((Message){ .kind = MESSAGE_PLAIN })
#define NOTE_ON(name) ((Message){ MESSAGE_NOTE, .source = (name) })
#define WARNING_ON(name) ((Message){ MESSAGE_WARNING, .source = (name) })
