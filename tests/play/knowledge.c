/* What guided knows, on positions whose answers a Go player can check by eye. */
#include "play/go/referee.h"
#include "play/go/shapes.h"
#include "play/go/tactics.h"
#include "support/agents.h"

static Vertex
vertex_of (const Game *game, const char *name)
{
  return go_vertex (&go_of (game)->board, go_parse_move (go_of (game), name));
}

static void
test_ladders (void)
{
  g_autoptr (Game) open = game_of ("game: go:7\nboard:\n"
                                   ". . . . . . .\n"
                                   ". . . . . . .\n"
                                   ". . . . . . .\n"
                                   ". . . . . . .\n"
                                   ". X O . . . .\n"
                                   ". . X X . . .\n"
                                   ". . . . . . .\n");
  g_autoptr (Game) broken = game_of ("game: go:7\nboard:\n"
                                     ". . . . . . .\n"
                                     ". . . . . O .\n"
                                     ". . . . . . .\n"
                                     ". . . . . . .\n"
                                     ". X O . . . .\n"
                                     ". . X X . . .\n"
                                     ". . . . . . .\n");
  g_assert_true (tactics_ladder_works (&go_of (open)->board, vertex_of (open, "c3")));
  g_assert_false (tactics_ladder_works (&go_of (broken)->board, vertex_of (broken, "c3")));
}

/* An effect is worked out without playing, so playing checks it. */
static void
test_effects (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  guint captures = 0;
  for (int round = 0; round < 200; round++) {
    g_autoptr (Game) game = game_of ("game: go:5");
    play_at_random (game, 10 + round % 30, random);
    const GoBoard *board = &go_of (game)->board;
    FOR_EACH_VERTEX (vertex, board) {
      if (board->at[vertex].colour != GO_EMPTY || go_is_suicide (board, vertex, GO_BLACK))
        continue;
      Effect effect = tactics_effect (board, vertex, GO_BLACK);
      GoBoard after;
      go_board_copy (&after, board);
      go_board_play (&after, vertex, GO_BLACK);
      g_assert_cmpint (effect.captured, ==, board->stones[GO_WHITE] - after.stones[GO_WHITE]);
      g_assert_cmpint (effect.size, ==, go_chain (&after, vertex)->stones);
      captures += effect.captured > 0;
      if (effect.captured == 0)
        g_assert_cmpint (effect.liberties, ==,
                         tactics_liberties (&after, vertex, (Vertex[3]){ 0 }));
    }
  }
  g_assert_cmpuint (captures, >, 50);
}

static void
test_shapes (void)
{
  g_autoptr (Game) game = game_of ("game: go:5\nboard:\n"
                                   ". . . . .\n"
                                   ". X O . .\n"
                                   ". O . . .\n"
                                   ". . . . .\n"
                                   ". . . . .\n");
  g_assert_true (shape_is_urgent (go_of (game)->board.at[vertex_of (game, "c3")].around));
  g_assert_false (shape_is_urgent (go_of (game)->board.at[vertex_of (game, "d2")].around));
}

static void
test_referee (void)
{
  g_autoptr (Game) game = game_of ("game: go:7\nkomi: 0\nboard:\n"
                                   ". . X O . . .\n"
                                   ". X X O . X .\n"
                                   "X . X O O . .\n"
                                   "X X X O . O O\n"
                                   ". . X O O O .\n"
                                   "O . X O . O O\n"
                                   ". . X O . O .\n");
  const Go *go = go_of (game);
  DeadList lie[2] = { [SIDE_MIN] = { TRUE, { [2] = TRUE } } };
  const DeadList *claims[] = { NULL, lie };
  for (gsize i = 0; i < G_N_ELEMENTS (claims); i++) {
    g_autoptr (Game) cleared = referee_clear_dead (go, claims[i]);
    g_assert_cmpint (go_evaluate (cleared), ==, (21 - 28) * GO_UNIT);
  }
}

/* White's corner has room for one eye only: in the second position only if Black plays just right,
 * which takes a claim. GNU Go agrees on both. */
static void
test_nakade (void)
{
  g_autoptr (Game) plain = game_of (
      "game: go:7\nkomi: 0\nboard: .X.OX.O/OOOOX.O/XXXXXO./XXXXXOO/.X.XOO./XXXXO.O/XXXXOOO");
  g_autoptr (Game) hard = game_of (
      "game: go:7\nkomi: 0\nboard: .X.OX.O/OXXOX.O/OOOOXO./XXXXXOO/.X.XOO./XXXXO.O/XXXXOOO");
  g_autoptr (Game) unclaimed = referee_clear_dead (go_of (plain), NULL);
  g_autoptr (Game) claimed
      = referee_clear_dead (go_of (hard), (DeadList[2]){ { TRUE, { [3] = TRUE } } });
  g_assert_cmpint (go_evaluate (unclaimed), ==, (32 - 15) * GO_UNIT);
  g_assert_cmpint (go_evaluate (claimed), ==, (32 - 15) * GO_UNIT);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guided/a-ladder-works-unless-broken", test_ladders);
  g_test_add_func ("/guided/predicted-effects-match-play", test_effects);
  g_test_add_func ("/guided/a-cut-is-an-urgent-shape", test_shapes);
  g_test_add_func ("/guided/referee-clears-only-dead-stones", test_referee);
  g_test_add_func ("/guided/a-group-with-one-eye-is-dead", test_nakade);
  return g_test_run ();
}
