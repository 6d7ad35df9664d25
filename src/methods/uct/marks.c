#include "methods/uct/marks.h"

#include "figure/skeleton.h"

#define BACK_UP_SIGN "↑"
#define RECOMMENDED_SIGN "✓"

void
uct_mark (NodeAppearance *appearance, UctMarks marks, const View *view)
{
  static const Note notes[] = { { BACK_UP_SIGN, STYLE_ANSWER, TRUE },
                                { RECOMMENDED_SIGN " play", STYLE_NOTE_CHOICE, TRUE } };
  if (!view_shows (view, SHOW_PATH))
    return;
  if (marks.is_selected)
    appearance->tone = appearance->edge_tone = TONE_BEST;
  else if (marks.is_backed_up)
    appearance->edge_tone = TONE_BACK_UP;
  appearance->notes = marks.is_backed_up ? notes : notes + 1;
  appearance->note_count = marks.is_backed_up + marks.is_recommended;
}

void
uct_explain_marks (Figure *figure, const UctResult *uct, const View *view)
{
  gboolean is_live = uct_is_live (uct), is_last_of_many = is_live && !view->has_steps;
  gboolean has_paths = view->has_steps || uct_shows_paths (uct, view);
  if (has_paths && view_shows (view, SHOW_PATH))
    figure_add_legend (figure, SAMPLE_BEST,
                       is_live && view->has_steps ? "selection" : "next selection");
  if (!uct_last_iteration (uct))
    return;
  if (has_paths)
    figure_add_legend (figure, SAMPLE_PLAYOUT, is_last_of_many ? "last playout" : "playout");
  if (has_paths && view_shows (view, SHOW_PATH))
    figure_add_legend (figure, SAMPLE_BACK_UP, "back-up, through the nodes marked " BACK_UP_SIGN);
  if (is_live && view_shows (view, SHOW_PATH))
    figure_add_legend (figure, SAMPLE_NONE, RECOMMENDED_SIGN " recommended move");
}

const BoardPicture *
uct_final_board (Figure *figure, const UctResult *uct, const Iteration *iteration, const View *view)
{
  if (!uct_is_live (uct) || !skeleton_has_boards (&uct->problem, view))
    return NULL;
  g_autoptr (Game) game = problem_position (&uct->problem, iteration->leaf);
  for (guint i = 0; i < iteration->move_count; i++) {
    Move move = g_array_index (uct->moves, Move, iteration->first_move + i);
    game->type->play (game, uct->walked ? uct->walked->nodes[move].move : move);
  }
  return figure_keep_board (figure, game->type->board (game), -1);
}
