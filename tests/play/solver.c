#include "support/agents.h"

/* Each move's value, against a plain search to the end of the game. */
static void
assert_agrees (const Agent *solver, const Agent *plain, const Game *game)
{
  g_auto (Decision) solved = decision_of (solver, game, DETAIL_EXACT);
  g_auto (Decision) searched = decision_of (plain, game, DETAIL_EXACT);
  g_assert_cmpint (solved.best.points, ==, searched.best.points);
  g_assert_cmpuint (solved.moves->len, ==, searched.moves->len);
  for (guint i = 0; i < solved.moves->len; i++) {
    const Appraisal *appraisal = appraisal_at (solved.moves, i);
    g_assert_cmpint (appraisal->known, ==, KNOWN_EXACTLY);
    g_assert_cmpint (appraisal->points, ==, appraisal_at (searched.moves, i)->points);
    g_assert_true (appraisal->move != solved.best.move
                   || appraisal->points == searched.best.points);
  }
}

static void
visit_all (const Agent *solver, const Agent *minimax, Game *game, GHashTable *seen)
{
  g_autoptr (Strings) strings = strings_new ();
  if (!g_hash_table_add (seen, g_strdup (game->type->position_text (game, strings))))
    return;
  Move moves[9];
  guint count = game->type->moves (game, moves);
  if (count > 0)
    assert_agrees (solver, minimax, game);
  for (guint i = 0; i < count; i++) {
    game->type->play (game, moves[i]);
    visit_all (solver, minimax, game, seen);
    game->type->undo (game, moves[i]);
  }
}

static void
test_all_tictactoe (void)
{
  g_autoptr (Game) game = game_of ("game: tictactoe");
  g_autoptr (Agent) solver = agent_of ("solver", game);
  g_autoptr (Agent) minimax = agent_of ("minimax", game);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  visit_all (solver, minimax, game, seen);
  g_assert_cmpuint (g_hash_table_size (seen), ==, 5478);
}

/* Random marks would mostly leave a win in one, so the players here avoid making threats. */
static void
fill_quietly (Game *game, guint plies, GRand *random)
{
  g_autoptr (Agent) greedy = agent_of ("greedy:eval=outcome", game);
  g_autoptr (Game) before = game_copy (game);
  for (guint tries = 0; plies > 0; tries++) {
    game_assign (before, game);
    play_at_random (game, 1, random);
    game->to_move = side_other (game->to_move);
    g_auto (Decision) threat = decision_of (greedy, game, DETAIL_MOVE);
    game->to_move = side_other (game->to_move);
    if (threat.best.points > 0 && tries % 30 != 29)
      game_assign (game, before);
    else
      plies--;
  }
}

static void
test_larger_boards (void)
{
  static const char *const games[]
      = { "game: mnk:4,4,3", "game: mnk:4,4,4", "game: mnk:4,5,4",  "game: mnk:5,5,4",
          "game: mnk:3,7,3", "game: mnk:6,6,5", "game: mnk:1,14,3", "game: mnk:9,9,6" };
  g_autoptr (GRand) random = g_rand_new_with_seed (2);
  guint values[3] = { 0 };
  for (guint round = 0; round < (g_test_thorough () ? 600 : 160); round++) {
    g_autoptr (Game) game = game_of (games[round % G_N_ELEMENTS (games)]);
    fill_quietly (game, game->most_moves - (g_test_thorough () ? 12 : 10), random);
    g_autoptr (GArray) moves = appraisals_new (game);
    if (moves->len > 12)
      continue;
    g_autoptr (Agent) solver = agent_of ("solver", game);
    g_autoptr (Agent) plain = agent_of (moves->len <= 8 ? "minimax" : "alphabeta", game);
    assert_agrees (solver, plain, game);
    g_auto (Decision) decision = decision_of (solver, game, DETAIL_MOVE);
    values[decision.best.points + 1]++;
  }
  g_assert_true (values[0] > 0 && values[1] > 0 && values[2] > 0);
}

/* Early positions, out of a plain search's reach, against the table-driven one, which shares none
 * of the solver's rules. */
static void
test_early_positions (void)
{
  static const char *const games[] = { "game: mnk:4,4,4", "game: mnk:4,5,4", "game: mnk:5,5,4" };
  g_autoptr (GRand) random = g_rand_new_with_seed (3);
  for (guint round = 0; round < (g_test_thorough () ? 150 : 9); round++) {
    g_autoptr (Game) game = game_of (games[round % G_N_ELEMENTS (games)]);
    fill_quietly (game, game->most_moves - (g_test_thorough () ? 17 - 2 * (round % 3 == 0) : 14),
                  random);
    g_autoptr (Agent) solver = agent_of ("solver", game);
    g_autoptr (Agent) deepening = agent_of ("deepening:eval=outcome,depth=30", game);
    g_auto (Decision) solved = decision_of (solver, game, DETAIL_MOVE);
    g_auto (Decision) searched = decision_of (deepening, game, DETAIL_MOVE);
    g_assert_cmpint (solved.best.points, ==, searched.best.points);
  }
}

static void
test_other_games (void)
{
  static const char *const games[]
      = { "game: nim:3,4,5", "game: nim:13,take=3", "game: misere\nboard: X../.O./..." };
  for (gsize i = 0; i < G_N_ELEMENTS (games); i++) {
    g_autoptr (Game) game = game_of (games[i]);
    g_autoptr (Agent) solver = agent_of ("solver", game);
    g_autoptr (Agent) plain = agent_of ("alphabeta", game);
    assert_agrees (solver, plain, game);
  }
}

/* Bouton: a move wins exactly if it leaves a nim-sum of 0. */
static void
test_large_nim (void)
{
  static const guint heaps[] = { 7, 9, 11, 13, 15 };
  g_autoptr (Game) game = game_of ("game: nim:7,9,11,13,15");
  g_autoptr (Agent) solver = agent_of ("solver", game);
  g_assert_true (solver->type->check_hope (solver, NULL));
  g_auto (Decision) decision = decision_of (solver, game, DETAIL_EXACT);
  guint sum = 7 ^ 9 ^ 11 ^ 13 ^ 15, move = 0;
  for (gsize heap = 0; heap < G_N_ELEMENTS (heaps); heap++) {
    for (guint left = heaps[heap]; left-- > 0;)
      g_assert_cmpint (appraisal_at (decision.moves, move++)->points, ==,
                       (sum ^ heaps[heap] ^ left) ? -1 : 1);
  }
}

/* The known values of these games. The last takes seconds, and is left to a thorough run. */
static void
test_published_values (void)
{
  static const struct {
    const char *size;
    int value;
  } boards[] = { { "3,3,3", 0 }, { "4,3,3", 1 }, { "4,3,4", 0 }, { "4,4,3", 1 }, { "4,4,4", 0 },
                 { "5,5,5", 0 }, { "5,5,4", 0 }, { "6,6,5", 0 }, { "6,5,4", 1 }, { "6,6,4", 1 },
                 { "9,9,3", 1 }, { "7,6,5", 0 }, { "7,7,5", 0 } };
  for (gsize i = 0; i < G_N_ELEMENTS (boards) - !g_test_thorough (); i++) {
    g_autofree char *headers = g_strconcat ("game: mnk:", boards[i].size, NULL);
    g_autoptr (Game) game = game_of (headers);
    g_autoptr (Agent) solver = agent_of ("solver", game);
    g_auto (Decision) decision = decision_of (solver, game, DETAIL_MOVE);
    g_assert_cmpint (decision.best.points, ==, boards[i].value);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/solver/matches-minimax-on-all-tictactoe", test_all_tictactoe);
  g_test_add_func ("/solver/matches-plain-search-on-larger-boards", test_larger_boards);
  g_test_add_func ("/solver/matches-deepening-on-early-positions", test_early_positions);
  g_test_add_func ("/solver/matches-alphabeta-on-nim-and-misere", test_other_games);
  g_test_add_func ("/solver/matches-bouton-on-large-nim", test_large_nim);
  g_test_add_func ("/solver/finds-the-published-values", test_published_values);
  return g_test_run ();
}
