/* Decodes the text of a DOT attribute. */
#include "base/limits.h"
#include "formats/read/dot/graph.h"

/* Takes an entity such as &amp; or &#93;. Returns 0, and takes nothing, if none is known. */
static gunichar
take_entity (Span *rest)
{
  static const struct {
    const char *name;
    gunichar c;
  } entities[]
      = { { "amp", '&' },      { "lt", '<' },       { "gt", '>' },       { "quot", '"' },
          { "apos", '\'' },    { "nbsp", ' ' },     { "minus", 0x2212 }, { "ndash", 0x2013 },
          { "infin", 0x221E }, { "alpha", 0x03B1 }, { "beta", 0x03B2 } };
  Span after = *rest;
  if (!span_take (&after, "&"))
    return 0;
  guint base = span_take (&after, "#x") ? 16 : span_take (&after, "#") ? 10 : 0;
  Span name = span_take_identifier (&after, "");
  gunichar c
      = base && !span_is_empty (name) ? (gunichar) g_ascii_strtoull (name.start, NULL, base) : 0;
  for (gsize i = 0; i < G_N_ELEMENTS (entities); i++) {
    if (span_is (name, entities[i].name))
      c = entities[i].c;
  }
  if (!c || !span_take (&after, ";"))
    return 0;
  *rest = after;
  return c;
}

static void
take_tag (Span *rest, GString *text)
{
  Span tag = span_take_until (rest, '>');
  if (span_is_among (span_take_identifier (&tag, "/"), "br br/ /td"))
    g_string_append_c (text, '\n');
}

static void
take_escape (Span *rest, const char *identifier, GString *text)
{
  gunichar c = span_take_char (rest);
  if (c == 'N' && text->len <= 4 * LIMIT_LABEL_CHARS)
    g_string_append (text, identifier);
  else if (c)
    text_append_decoded (text, c == 'n' || c == 'l' || c == 'r' ? '\n' : c);
}

char *
dot_text (void *object, const char *name)
{
  const char *attribute = dot_attribute (object, name);
  const char *identifier = agobjkind (object) == AGNODE ? agnameof (object) : "";
  gboolean is_html = *attribute && aghtmlstr ((char *) attribute);
  GString *text = g_string_new (NULL);
  for (Span rest = span_of (attribute); !span_is_empty (rest);) {
    gunichar entity = take_entity (&rest);
    if (entity)
      text_append_decoded (text, entity);
    else if (is_html && span_take (&rest, "<"))
      take_tag (&rest, text);
    else if (span_take (&rest, "\\"))
      take_escape (&rest, identifier, text);
    else
      g_string_append_unichar (text, span_take_char (&rest));
  }
  char *decoded = g_string_free (text, FALSE);
  return is_html ? g_strstrip (decoded) : decoded;
}
