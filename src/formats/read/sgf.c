/* Reads an SGF record by replaying its main line. A position's moves must alternate, so wherever
 * stones are set up or one colour moves twice, the board so far becomes the new starting
 * position. */
#include "formats/sgf.h"

#include "games/catalogue.h"

#define USUAL_SIZE "19"

enum { SNIFFED_BYTES = 1 << 16, MOST_PROPERTIES = 2 * LIMIT_DEPTH, MOST_LIKELY_KOMI = 100 };

/* One value of one property. */
typedef struct {
  char name[3]; /* empty if longer, since we read no such property */
  Span value;
} Property;

typedef struct {
  Go *go;
  char cells[GO_MOST_CELLS]; /* with the stones that this node has set up */
  Span set_up;               /* the last of those, if there are any */
  guint played;
} Replay;

/* Whether REST is a first node, or the variations after an empty one, up to a property's [. */
static gboolean
starts_record (Span rest)
{
  if (!span_take (&rest, "("))
    return FALSE;
  span_skip_space (&rest);
  if (span_peek (rest) != ';')
    return FALSE;
  rest.start += strspn (rest.start, ";( \t\n");
  Span name = span_take_identifier (&rest, "");
  span_skip_space (&rest);
  return span_is_empty (name) ? span_take (&rest, ")") && span_is_empty (span_trim (rest))
                              : g_ascii_isupper (*name.start) && span_peek (rest) == '[';
}

static gboolean
is_named_sgf (Span text)
{
  return text.source->name && path_has_extension (text.source->name, "sgf");
}

/* TEXT from the start of its record, or an empty span. Unless the file is called .sgf, what follows
 * the sign of a comment, a string or a header on its line may belong to a tree. */
static Span
find_record (Span text)
{
  const char *stops = is_named_sgf (text) ? "(" : "(#;%/*\"':";
  while (text.start += strcspn (text.start, stops),
         !span_is_empty (text) && !starts_record (text)) {
    if (!span_take (&text, "("))
      span_take_until (&text, '\n');
    else if (text.start[strspn (text.start, " \t\n")] == ';')
      text.start += strspn (text.start, ";( \t\n");
  }
  return text;
}

/* A copy of BYTES in which the rarer kinds of white space, which other files may not hold, are
 * spaces. In no encoding for SGF are they part of another character. */
static char *
with_plain_spaces (const char *bytes, gsize length)
{
  char *copy = g_malloc0 (length + 1);
  for (gsize i = 0; i < length; i++)
    copy[i] = bytes[i] == '\v' || bytes[i] == '\f' ? ' ' : bytes[i];
  return copy;
}

/* BYTES as text in which only the ASCII can be trusted. */
static Source *
undecoded_source (const char *name, const char *bytes, gsize length)
{
  g_autofree char *plain = with_plain_spaces (bytes, length);
  char *text = g_utf8_make_valid (plain, (gssize) length);
  for (char *end = text; (end = strchr (end, '\r'));)
    *end = end[1] == '\n' ? ' ' : '\n';
  return g_memdup2 (&(Source){ g_strdup (name), text, .length = strlen (text) }, sizeof (Source));
}

gboolean
sgf_may_be (const char *name, const char *bytes, gsize length)
{
  g_autoptr (Source) start = undecoded_source (name, bytes, MIN (length, SNIFFED_BYTES));
  return !span_is_empty (find_record (source_span (start)));
}

/* The value of CA in TEXT, or an empty span. The record cannot be parsed to find it: until it is
 * decoded, the second byte of a character may look like \ or ]. */
static Span
find_charset (Span text)
{
  for (gunichar c; (c = span_take_char (&text));) {
    span_skip_space (&text);
    if ((c != ';' && c != ']') || !span_take (&text, "CA"))
      continue;
    span_skip_space (&text);
    if (span_take (&text, "["))
      return span_trim (span_take_until (&text, ']'));
  }
  return text;
}

/* Programs write these names for Windows's larger character sets. Besides, iconv's own Shift_JIS
 * would turn the \ that escapes a ] into ¥. */
static char *
iconv_name (Span charset)
{
  return span_is_among (charset, "Shift_JIS Shift-JIS SJIS") ? g_strdup ("CP932")
         : span_is (charset, "GB2312")                       ? g_strdup ("GB18030")
         : span_is (charset, "EUC-KR")                       ? g_strdup ("CP949")
         : span_is_among (charset, "ISO-8859-1 Latin1")      ? g_strdup ("CP1252")
                                                             : span_dup (charset);
}

Source *
sgf_decode (const char *name, const char *bytes, gsize length, GError **error)
{
  g_autoptr (Source) undecoded = undecoded_source (name, bytes, length);
  g_autofree char *plain = with_plain_spaces (bytes, length);
  Span declared = find_charset (find_record (source_span (undecoded)));
  /* An editor that adds a byte-order mark has saved the record as UTF-8, and left its CA alone. */
  if (span_is_empty (declared) || g_str_has_prefix (plain, "\xEF\xBB\xBF"))
    return source_from_utf8 (
        name, plain, length,
        "this record is not UTF-8, and has no CA property to name its encoding\n"
        "Add one after the first semicolon, as in CA[ISO-8859-1] or CA[Shift_JIS].",
        error);
  g_autofree char *charset = iconv_name (declared);
  g_autofree char *known = g_convert ("", 0, "UTF-8", charset, NULL, NULL, NULL);
  if (known)
    return source_from_charset (name, plain, length, charset, error);
  fail_at (declared, error,
           "unknown encoding '%s'\nName one such as UTF-8, ISO-8859-1 or Shift_JIS.",
           span_brief (declared).text);
  return NULL;
}

/* Old records pad names with small letters, as in AddBlack. */
static void
take_name (Span *rest, Property *property)
{
  gsize length = 0;
  memset (property->name, 0, sizeof property->name);
  for (; g_ascii_isalpha (*rest->start); rest->start++) {
    if (g_ascii_isupper (*rest->start) && length++ < 2)
      property->name[length - 1] = *rest->start;
  }
  if (length > 2)
    property->name[0] = '\0';
}

/* FALSE if the value is never closed. */
static gboolean
take_value (Span *rest, Span *value)
{
  const char *end = rest->start + 1;
  while (end < rest->end && *end != ']')
    end += *end == '\\' && end + 1 < rest->end ? 2 : 1;
  if (end == rest->end)
    return FALSE;
  *value = span_trim ((Span){ rest->source, rest->start + 1, end });
  rest->start = end + 1;
  return TRUE;
}

static gboolean
is_named (const Property *property, const char *names)
{
  return span_is_among (span_of (property->name), names);
}

/* Whether a name or the like has run on over a property that matters. That happens if its ] was
 * taken for part of a character, or for escaped, under the wrong encoding. */
static gboolean
has_run_on (const Property *property)
{
  static const char *const starts[] = { ";B[", ";W[", "SZ[", "KM[", "AB[", "AW[" };
  Span value = property->value;
  for (gsize i = 0; i < G_N_ELEMENTS (starts) && !is_named (property, "C GC"); i++) {
    if (g_strstr_len (value.start, value.end - value.start, starts[i]))
      return TRUE;
  }
  return FALSE;
}

/* The main line always takes the first variation, so it ends at the first ). REST stops there, or
 * at a fault. */
static GArray *
take_main_line (Span *rest)
{
  GArray *properties = g_array_new (FALSE, FALSE, sizeof (Property));
  Property property = { 0 };
  while (span_skip_space (rest), properties->len <= MOST_PROPERTIES) {
    if (g_ascii_isalpha (*rest->start))
      take_name (rest, &property);
    else if (*rest->start == '[' && take_value (rest, &property.value)) {
      if (is_named (&property, "GM SZ KM AB AW AE PL B W") || has_run_on (&property))
        g_array_append_val (properties, property);
    } else if (span_take (rest, ";"))
      property = (Property){ 0 };
    else if (!span_take (rest, "("))
      break;
  }
  return properties;
}

/* END is where the main line stopped. */
static gboolean
check_main_line (const GArray *properties, Span end, GError **error)
{
  for (guint i = 0; i < properties->len; i++) {
    const Property *property = &g_array_index (properties, Property, i);
    if (has_run_on (property))
      return fail_at (property->value, error,
                      "this value runs on over the next property\nCheck its ], and that CA names "
                      "the encoding that the file is saved in.");
  }
  if (properties->len > MOST_PROPERTIES)
    return fail_at (end, error, "the record is longer than the limit of %d moves", LIMIT_DEPTH);
  return span_peek (end) == ')'
         || fail_at (end, error, "%s",
                     span_is_empty (end)      ? "the record breaks off: a ) is missing"
                     : span_peek (end) == '[' ? "this [ is never closed"
                                              : "this does not belong in an SGF record");
}

static Span
find_value (const GArray *properties, const char *name)
{
  for (guint i = 0; i < properties->len; i++) {
    if (g_str_equal (g_array_index (properties, Property, i).name, name))
      return g_array_index (properties, Property, i).value;
  }
  return (Span){ 0 };
}

/* A Lisp list may open with a comment, as in "(; B[1] is MIN", but its numbers are no SGF. */
gboolean
sgf_is (Span text)
{
  Span rest = find_record (text);
  if (span_is_empty (rest))
    return FALSE;
  g_autoptr (GArray) properties = take_main_line (&rest);
  return is_named_sgf (text) || span_is_empty (rest) || strchr (")[;", *rest.start)
         || span_is_given (find_value (properties, "GM"))
         || span_is_given (find_value (properties, "SZ"));
}

static Game *
open_game (const GArray *properties, GError **error)
{
  Span kind = find_value (properties, "GM"), size = find_value (properties, "SZ"),
       komi = find_value (properties, "KM");
  Span rows = span_is_given (size) ? size : span_of (USUAL_SIZE),
       columns = span_take_until (&rows, ':');
  g_autofree char *height = span_dup (rows);
  if ((span_is_given (kind) && !span_is (kind, "1")) || (*height && !span_is (columns, height))) {
    fail_at (*height ? size : kind, error, "plytree reads only records of Go on a square board");
    return NULL;
  }
  return go_type.open (
      &(GameSetup){ .arguments = columns, .komi = span_is_empty (komi) ? (Span){ 0 } : komi },
      error);
}

static gboolean
read_point (const Go *go, Span text, Move *cell, GError **error)
{
  int size = go->board.size;
  int column = text.end - text.start == 2 ? text.start[0] - 'a' : -1,
      row = column < 0 ? -1 : text.start[1] - 'a';
  *cell = row * size + column;
  return (MIN (row, column) >= 0 && MAX (row, column) < size)
         || fail_at (text, error, "'%s' is not a point of a %d×%d board", span_brief (text).text,
                     size, size);
}

/* TEXT is a point, or a rectangle as in aa:cc. */
static gboolean
set_up (Replay *replay, Span text, char mark, GError **error)
{
  const Go *go = replay->go;
  Span second = text, first = span_take_until (&second, ':');
  Move from, to;
  if (!read_point (go, first, &from, error)
      || !read_point (go, span_is_empty (second) ? first : second, &to, error))
    return FALSE;
  if (!span_is_given (replay->set_up))
    memcpy (replay->cells, go->cells, sizeof replay->cells);
  replay->set_up = text;
  int size = go->board.size;
  for (int row = MIN (from, to) / size; row <= MAX (from, to) / size; row++)
    memset (replay->cells + row * size + MIN (from % size, to % size), mark,
            ABS (from % size - to % size) + 1);
  return TRUE;
}

static gboolean
finish_set_up (Replay *replay, GError **error)
{
  Span place = replay->set_up;
  replay->set_up = (Span){ 0 };
  if (!span_is_given (place))
    return TRUE;
  if (go_find_smothered (replay->go->board.size, replay->cells) != NO_MOVE)
    return fail_at (place, error, "these stones leave a chain without a liberty");
  go_set_up (replay->go, replay->cells);
  return TRUE;
}

static void
give_turn (Go *go, Side side)
{
  if (go->game.to_move != side || go_passes (go) == 2)
    go_set_up (go, go->cells);
  go->game.to_move = side;
}

static gboolean
play (Replay *replay, Span text, GError **error)
{
  Go *go = replay->go;
  Move move = go_pass (go);
  if (!span_is_empty (text) && !span_is (text, "tt") && !read_point (go, text, &move, error))
    return FALSE;
  const char *refusal = go_replay_refusal (go, move);
  if (refusal)
    return fail_at (text, error,
                    "move %u is illegal: %s\nStop before it with " OPT ("until %u") ".",
                    replay->played + 1, refusal, replay->played);
  go_play (&go->game, move);
  replay->played++;
  return TRUE;
}

static gboolean
replay_line (Replay *replay, const GArray *properties, guint most, GError **error)
{
  for (guint i = 0; i < properties->len; i++) {
    const Property *property = &g_array_index (properties, Property, i);
    char mark = property->name[1] == 'B' ? 'X' : property->name[1] == 'W' ? 'O' : '.';
    if (is_named (property, "AB AW AE") && !set_up (replay, property->value, mark, error))
      return FALSE;
    if (is_named (property, "PL"))
      give_turn (replay->go, span_is_among (property->value, "W 2") ? SIDE_MIN : SIDE_MAX);
    if (!is_named (property, "B W"))
      continue;
    if (!finish_set_up (replay, error))
      return FALSE;
    give_turn (replay->go, property->name[0] == 'B' ? SIDE_MAX : SIDE_MIN);
    if (replay->played == most)
      return TRUE;
    if (!play (replay, property->value, error))
      return FALSE;
  }
  if (!finish_set_up (replay, error))
    return FALSE;
  /* After handicap stones alone, White starts. */
  if (replay->played == 0 && !span_is_given (find_value (properties, "PL"))
      && replay->go->board.stones[GO_WHITE] < replay->go->board.stones[GO_BLACK])
    replay->go->game.to_move = SIDE_MIN;
  return TRUE;
}

static char *
headers_of (const Go *go)
{
  g_autoptr (Strings) strings = strings_new ();
  g_autoptr (Game) beginning = go_beginning (go);
  GString *text = g_string_new (NULL);
  g_string_printf (text, "game: go:%d\nkomi: %g\nboard: %s\nto-move: %s\n%s", go->board.size,
                   (double) go->komi / GO_UNIT, go_type.position_text (beginning, strings),
                   side_mark (beginning->to_move), go->ply_count ? "moves:" : "");
  for (guint i = 0; i < go->ply_count; i++)
    g_string_append_printf (
        text, " %s",
        go_type.move_name (beginning, go_cell (&go->board, go->plies[i].vertex), strings));
  return g_string_free (text, FALSE);
}

static void
remark_on_komi (const Go *go, Span written, const char *name, Messages *remarks)
{
  double komi = (double) go->komi / GO_UNIT;
  if (span_is_empty (written))
    messages_add (remarks, NOTE_ON (name),
                  "the record has no komi, so it is %g; " OPT ("komi") " changes that", komi);
  else if (fabs (komi) > MIN (go_pass (go), MOST_LIKELY_KOMI))
    messages_add (remarks, NOTE_ON (name),
                  "a komi of %g is hardly meant on this board%s; " OPT ("komi") " changes it", komi,
                  komi > MOST_LIKELY_KOMI ? " (some servers write 375 or 750 for 7.5)" : "");
}

char *
sgf_to_headers (const Source *source, const ReadOptions *options, GError **error)
{
  Span until = options->overrides[HEADER_UNTIL], rest = find_record (source_span (source));
  gboolean has_preface = source->text + strspn (source->text, "( \t\n") < rest.start;
  g_autoptr (GArray) properties = take_main_line (&rest);
  guint most = G_MAXUINT;
  if ((span_is_given (until) && !span_to_count (until, "until", 0, LIMIT_DEPTH, &most, error))
      || !check_main_line (properties, rest, error))
    return NULL;
  g_autoptr (Game) game = open_game (properties, error);
  Replay replay = { .go = (Go *) game };
  if (!game || !replay_line (&replay, properties, most, error))
    return NULL;
  if (span_is_given (until) && replay.played < most)
    return fail_null_at (until, error, "there are only %u moves", replay.played);
  if (options->remarks && has_preface)
    messages_add (options->remarks, NOTE_ON (source->name),
                  "the text before the record is ignored");
  if (options->remarks && !span_is_given (options->overrides[HEADER_KOMI]))
    remark_on_komi (replay.go, find_value (properties, "KM"), source->name, options->remarks);
  return headers_of (replay.go);
}
