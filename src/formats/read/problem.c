#include "formats/read/problem.h"

#include "base/limits.h"
#include "formats/read/body.h"
#include "formats/read/reader.h"
#include "formats/sgf.h"
#include "games/catalogue.h"
#include "games/place.h"

/* Fails at the first of the headers from FIRST to LAST that is given. */
static gboolean
refuse_headers (const Headers *headers, Header first, Header last, const char *why, GError **error)
{
  for (Header header = first; header <= last; header++) {
    if (span_is_given (headers->values[header]))
      return fail_at (headers->values[header], error, "'%s' %s", header_names[header], why);
  }
  return TRUE;
}

/* Takes one word, or the two of a place such as "upper right". */
static Span
take_move (Span *rest)
{
  Span word = span_take_word (rest, ","), after = *rest, pair = word;
  span_skip_space (&after);
  pair.end = span_take_word (&after, ",").end;
  if (place_named (pair) != NO_PLACE)
    word.end = rest->start = pair.end;
  return word;
}

/* A game of Go may have been played under simple ko. */
static gboolean
read_played_move (const Game *game, Span text, Move *move, GError **error)
{
  const Go *go = go_of (game);
  g_autofree char *name = span_dup (text);
  *move = go && !go_is_over (go) ? go_parse_move (go, name) : NO_MOVE;
  return (*move != NO_MOVE && !go_replay_refusal (go, *move))
         || game_read_move (game, text, move, error);
}

static gboolean
play_moves (Game *game, Span moves, Span until, GError **error)
{
  guint most = G_MAXUINT, played = 0;
  if (span_is_given (until) && !span_to_count (until, "until", 0, LIMIT_DEPTH, &most, error))
    return FALSE;
  for (; played < most && span_skip_separators (&moves, ","); played++) {
    Move move;
    if (!read_played_move (game, take_move (&moves), &move, error))
      return FALSE;
    game->type->play (game, move);
  }
  return !span_is_given (until) || played == most
         || fail_at (until, error, "there are only %u moves", played);
}

/* Whether TEXT has a digit other than the 0 that people type for O. */
static gboolean
has_numbers (Span text)
{
  return span_is_given (text) && text.start + strcspn (text.start, "123456789") < text.end;
}

static Game *
open_position (const Headers *headers, Messages *remarks, GError **error)
{
  const Span *values = headers->values;
  if (!refuse_headers (headers, HEADER_ROOT, HEADER_LEAVES,
                       "describes a tree that is written out, not a game's position", error))
    return NULL;
  for (Header header = HEADER_GAME; header < HEADER_COUNT; header++) {
    if (values[header].end - values[header].start > LIMIT_POSITION_BYTES) {
      fail_at (values[header], error, "'%s' is longer than the limit of %d characters",
               header_names[header], LIMIT_POSITION_BYTES);
      return NULL;
    }
  }
  if (!span_is_empty (headers->body)) {
    fail_at (span_trim (headers->body), error,
             "a position is headers alone, and this is not a header\nRemove either the game or the "
             "tree.");
    return NULL;
  }
  GameSetup setup = {
    .game = values[HEADER_GAME],
    .board = values[HEADER_BOARD],
    .values = values[HEADER_VALUES],
    .to_move = values[HEADER_TO_MOVE],
    .eval = values[HEADER_EVAL],
    .line_bonus = values[HEADER_LINE_BONUS],
    .komi = values[HEADER_KOMI],
    .has_depth = span_is_given (values[HEADER_DEPTH]),
  };
  Span moves = values[HEADER_MOVES];
  g_autoptr (Game) game = game_open (setup, error);
  if (remarks && has_numbers (setup.board) && span_is_given (moves)
      && number_is (span_take_word (&moves, ",")))
    messages_add (remarks, NOTE_ON (NULL), "moves count from 0, whatever numbers the board shows");
  return game && play_moves (game, values[HEADER_MOVES], values[HEADER_UNTIL], error)
             ? g_steal_pointer (&game)
             : NULL;
}

gboolean
tally_read (Tree *tree, Span credit, Span rewards, GError **error)
{
  Span rest = rewards;
  Tally *tally = &tree->tally;
  guint choice = tally->credit;
  if (span_is_given (credit) && !span_to_choice (credit, "credit", credit_names, &choice, error))
    return FALSE;
  tally->credit = choice;
  if (!span_is_given (rewards))
    return TRUE;

  Value *parts[] = { &tally->win, &tally->draw, &tally->loss };
  gsize count = 0;
  for (; count < G_N_ELEMENTS (parts) && span_skip_separators (&rest, ","); count++) {
    if (!number_parse (span_take_word (&rest, ","), tree->pool, parts[count], error))
      return FALSE;
  }
  if (count < G_N_ELEMENTS (parts) || span_skip_separators (&rest, ","))
    return fail_at (
        rewards, error,
        "the rewards are three numbers: for a win, a draw and a loss\nWrite them as in 1,0.5,0.");
  if (!value_is_finite (tally->win) || !value_is_finite (tally->loss)
      || !value_less (tally->loss, tally->win) || value_less (tally->win, tally->draw)
      || value_less (tally->draw, tally->loss))
    return fail_at (rewards, error,
                    "the rewards must be finite, and fall from win to draw to loss");
  return TRUE;
}

static gboolean
read_tally (Tree *tree, const Headers *headers, GError **error)
{
  return tally_read (tree, headers->values[HEADER_CREDIT], headers->values[HEADER_REWARDS], error);
}

static gboolean
apply_lets (Tree *tree, Texts lets, GError **error)
{
  for (guint i = 0; i < lets.count; i++) {
    Span whole = lets.items[i], number = whole;
    g_autofree char *name = span_dup (span_trim (span_take_until (&number, '=')));
    Value value;
    if (span_is_empty (number))
      return fail_at (whole, error, OPT ("let") " takes a name and a value, as in x=5");
    if (!number_parse (span_trim (number), tree->pool, &value, error))
      return FALSE;
    tree->notation = notation_with (tree->notation, number);
    if (!tree_fill_unknown (tree, name, value))
      return fail_at (whole, error,
                      "no leaf is left that is the unknown '%s', or a blank of that name",
                      span_brief (span_of (name)).text);
  }
  return TRUE;
}

/* Counts are written only in an outline, whose first line is the root's and so has no probability.
 */
static gboolean
could_hold_counts (Span body)
{
  if (!span_skip_separators (&body, "") || strchr ("[({", *body.start))
    return FALSE;
  Span root = span_take_until (&body, '\n');
  root = span_take_until (&root, '#');
  return memchr (root.start, '/', root.end - root.start) != NULL;
}

static Tree *
read_tree (const Source *source, const TreeReader *reader, Headers *headers,
           const ReadOptions *options, guint depth, GError **error)
{
  static const char *const kinds[] = { "minimax", "mcts", NULL };
  if (!refuse_headers (headers, HEADER_BOARD, HEADER_UNTIL,
                       "belongs to a position, and no game is named", error))
    return NULL;
  if (options->symmetry)
    return fail_null (
        error, OPT ("symmetry") " needs a game: a tree that is written out has no board to mirror");
  guint is_mcts = options->expects_counts && could_hold_counts (headers->body);
  if (span_is_given (headers->values[HEADER_KIND])
      && !span_to_choice (headers->values[HEADER_KIND], "kind of tree", kinds, &is_mcts, error))
    return NULL;

  g_autoptr (Draft) draft = draft_new (source, headers, options->remarks);
  draft->builder->tree->is_mcts = (gboolean) is_mcts;
  draft->unfolds = options->unfold;
  draft->depth = depth;
  if (!body_read (draft, reader, error) || !read_tally (draft->builder->tree, headers, error))
    return NULL;
  if (options->unfold && !draft->is_graph)
    draft_remark (draft, OPT ("unfold") " has no effect, since this tree is not given as a graph");
  g_autoptr (Tree) tree = draft_finish (draft, options->mirror, error);
  return tree && apply_lets (tree, options->lets, error) && tree_truncate (tree, depth, error)
             ? g_steal_pointer (&tree)
             : NULL;
}

static const char *
headers_text (const Headers *headers, Strings *strings)
{
  GString *text = g_string_new (NULL);
  for (Header header = 0; header < HEADER_COUNT; header++) {
    Span value = headers->values[header];
    if (!span_is_empty (value))
      g_string_append_printf (text, "%s: %.*s\n", header_names[header],
                              (int) (value.end - value.start), value.start);
  }
  return strings_take (strings, g_string_free (text, FALSE));
}

static Tree *
expand_position (Game *game, const Headers *headers, const ReadOptions *options, guint depth,
                 GError **error)
{
  if (options->unfold || options->lets.count > 0)
    return fail_null (error,
                      OPT ("%s") " is for a tree that is written out, not for a game's position",
                      options->unfold ? "unfold" : "let");
  game->depth = depth;
  if (options->use == POSITION_TO_PLAY
      || (options->use == POSITION_AS_ROOT && !span_is_given (headers->values[HEADER_DEPTH])))
    depth = 0;
  g_autoptr (Tree) tree
      = game_expand (game, (Expansion){ depth, options->symmetry, options->mirror }, error);
  if (tree)
    tree->position = headers_text (headers, tree->strings);
  return tree && read_tally (tree, headers, error) ? g_steal_pointer (&tree) : NULL;
}

static gboolean
read_players (Tree *tree, Span text, GError **error)
{
  Span rest = text;
  guint count = 0, needed = tree->player_count ? tree->player_count : 2;
  for (; count < needed && span_skip_separators (&rest, ","); count++) {
    char *name = span_starts_quoted (rest) ? span_take_quoted (&rest, error)
                                           : span_dup (span_take_word (&rest, ","));
    if (!name)
      return FALSE;
    if (!*(tree->players[count] = strings_take (tree->strings, name)))
      break;
    for (guint earlier = 0; earlier < count; earlier++) {
      if (g_ascii_strcasecmp (tree->players[earlier], tree->players[count]) == 0)
        return fail_at (text, error, "%s players have the same name",
                        needed == 2 ? "the two" : "two");
    }
  }
  if (count == needed && !span_skip_separators (&rest, ","))
    return TRUE;
  return tree->player_count
             ? fail_at (
                 text, error,
                 "'players' takes %u names, one for each payoff\nQuote a name that holds a space.",
                 needed)
             : fail_at (text, error,
                        "'players' takes two names, MAX first\nQuote a name that holds a space.");
}

static gboolean
read_captions (Tree *tree, const Headers *headers, GError **error)
{
  for (Header header = HEADER_TITLE; header <= HEADER_PLAYERS; header++) {
    Span text = headers->values[header];
    if (!span_is_empty (text)
        && g_utf8_strlen (text.start, text.end - text.start) > LIMIT_LABEL_CHARS)
      return fail_at (text, error, "'%s' is longer than the limit of %d characters",
                      header_names[header], LIMIT_LABEL_CHARS);
  }
  Span title = headers->values[HEADER_TITLE], players = headers->values[HEADER_PLAYERS];
  if (!span_is_empty (title))
    tree->title = strings_take (tree->strings, span_dup (title));
  return !span_is_given (players) || read_players (tree, players, error);
}

static Problem *
read_record (const Source *record, ReadOptions options, GError **error)
{
  g_autofree char *text = sgf_to_headers (record, &options, error);
  g_autoptr (Source) source
      = text ? source_from_bytes (record->name, text, strlen (text), error) : NULL;
  options.overrides[HEADER_UNTIL] = (Span){ 0 };
  return source ? problem_read (source, &options, error) : NULL;
}

static gboolean
read_cutoff (Tree *tree, Span text, GError **error)
{
  static const char *const rules[] = { "equal", "strict", NULL };
  guint is_strict = FALSE;
  if (span_is_given (text) && !span_to_choice (text, "cutoff rule", rules, &is_strict, error))
    return FALSE;
  tree->cuts_strictly = (gboolean) is_strict;
  return TRUE;
}

static Problem *
read_with (const TreeReader *reader, const Source *source, const ReadOptions *options,
           GError **error)
{
  Headers headers = { 0 };
  if (reader)
    headers.body = source_span (source);
  else if (source && !headers_read (source, &headers, error))
    return NULL;
  for (Header header = 0; header < HEADER_COUNT; header++) {
    if (span_is_given (options->overrides[header]))
      headers.values[header] = options->overrides[header];
  }
  guint depth = G_MAXUINT;
  if (span_is_given (headers.values[HEADER_DEPTH])
      && !span_to_count (headers.values[HEADER_DEPTH], "the depth", 0, LIMIT_DEPTH, &depth, error))
    return NULL;

  g_autoptr (Problem) problem = g_new0 (Problem, 1);
  if (!span_is_given (headers.values[HEADER_GAME]))
    problem->tree = read_tree (source, reader, &headers, options, depth, error);
  else if ((problem->game = open_position (&headers, options->remarks, error)))
    problem->tree = expand_position (problem->game, &headers, options, depth, error);
  return problem->tree && read_captions (problem->tree, &headers, error)
                 && read_cutoff (problem->tree, headers.values[HEADER_CUTOFF], error)
             ? g_steal_pointer (&problem)
             : NULL;
}

static Problem *
read_unfenced (const Source *source, const ReadOptions *options, GError **error)
{
  if (source && sgf_is (source_span (source)))
    return read_record (source, *options, error);
  const TreeReader *reader = source ? tree_reader_for (source) : NULL;
  Problem *problem = read_with (reader, source, options, error);
  if (!problem && source && !reader)
    body_explain_if_foreign (source, error);
  return problem;
}

Problem *
problem_read (const Source *source, const ReadOptions *options, GError **error)
{
  Span inside = source ? span_inside_fence (source_span (source)) : (Span){ 0 };
  if (!source || inside.start == source->text)
    return read_unfenced (source, options, error);
  /* The readers take a whole source, so they get a copy in which the fence has become blanks. Every
   * other character keeps its line and column. */
  g_autofree char *text = g_strndup (source->text, inside.end - source->text);
  for (gssize i = 0; i < inside.start - source->text; i++)
    text[i] = text[i] == '\n' ? '\n' : ' ';
  return read_unfenced (&(Source){ source->name, text, strlen (text), source->origin }, options,
                        error);
}

Source *
problem_source_from_bytes (const char *name, const char *bytes, gsize length, GError **error)
{
  return sgf_may_be (name, bytes, length) ? sgf_decode (name, bytes, length, error)
                                          : source_from_bytes (name, bytes, length, error);
}

Problem *
problem_from_text (const char *text, GError **error)
{
  g_autoptr (Source) source = source_from_bytes ("text", text, strlen (text), error);
  return source ? problem_read (source, &(ReadOptions){ 0 }, error) : NULL;
}
