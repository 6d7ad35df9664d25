/* The examples that the page offers, in the order in which a course meets them. */
#include "api/example-files.h"
#include "api/page/outputs.h"

typedef struct {
  const char *title;
  const char *file; /* among the example files; NULL for the empty board of tic-tac-toe */
  const char *search;
  const char *options; /* as in a link */
  const char *section; /* that it starts, or NULL */
} Exhibit;

static const Exhibit gallery[] = {
  { "The first cutoff", "three-replies.tree", "alphabeta", "", .section = "Pruning" },
  { "A deep cutoff", "deep-cutoff.tree", "alphabeta", .options = "" },
  { "A tie, where courses differ", "tie.tree", "alphabeta", .options = "" },
  { "Good moves last: nothing is pruned", "three-replies-mirrored.tree", "alphabeta",
    .options = "" },
  { "The best order of moves", "uneven.tree", "alphabeta", .options = "order=best" },
  { "Bounds in place of values", "incorrect-values.tree", "alphabeta", .options = "" },
  { "Leaves with known limits", "known-bounds.tree", "alphabeta", .options = "range=0:10" },
  { "Negamax", "negamax.tree", "negamax", .options = "" },
  { "Progressive deepening", "deepening.tree", "alphabeta", .options = "deepen" },
  { "For which x?", "unknown.tree", "alphabeta", .options = "" },
  { "Blank leaves", "blanks.tree", "prunable", .options = "" },
  { "Two opponents in a row", "two-ghosts.tree", "alphabeta", .options = "" },
  { "A window that fails", "three-replies.tree", "alphabeta", "window=5:9",
    .section = "Searches that come back" },
  { "Scout searches again", "scout.tree", "scout", .options = "" },
  { "One position, many ways to it", "transpositions.tree", "minimax", .options = "table" },
  { "MTD(f) closes in", "scout.tree", "mtdf", .options = "guess=7" },
  { "MIN moves first", "min-first.tree", "minimax", "",
    .section = "Chance, limits and more players" },
  { "A trap beyond the horizon", "depth-limit.tree", "minimax", .options = "depth=1" },
  { "A gamble", "chance.tree", "expectimax", .options = "" },
  { "Pruning under chance", "star1.tree", "alphabeta", .options = "range=0:10" },
  { "Three players", "three-players.tree", "maxn", .options = "" },
  { "Opening tic-tac-toe", "tictactoe-opening.tree", "alphabeta", "symmetry", .section = "Games" },
  { "Misère tic-tac-toe", "misere.tree", "minimax", .options = "" },
  { "A threat in Connect Four", "connect-four.tree", "alphabeta", .options = "" },
  { "Nim", "nim.tree", "minimax", .options = "" },
  { "Grundy’s game", "grundy.tree", "minimax", .options = "" },
  { "One iteration by hand", "mcts.tree", "uct", "winner=max",
    .section = "Monte Carlo tree search" },
  { "Thirty iterations of tic-tac-toe", NULL, "uct", .options = "iterations=30&seed=1" },
  { "Python lists", "named.py", "alphabeta", "", .section = "Other ways to write a tree" },
  { "JSON", "objects.json", "alphabeta", .options = "" },
  { "A Mermaid flowchart", "flowchart.mmd", "expectimax", .options = "" },
  { "A LaTeX forest", "lecture.tex", "alphabeta", .options = "" },
  { "A Pacman test case", "pacman.test", "alphabeta", .options = "" },
};

/* A file's opening comment is about the command line, and the page has a title in its place. */
static const char *
past_opening_comment (const char *text)
{
  while (strchr ("#%\n", *text) && strchr (text, '\n'))
    text = strchr (text, '\n') + 1;
  return text;
}

void
json_gallery (Json *json)
{
  json_open_array (json, "examples");
  for (const Exhibit *one = gallery; one < gallery + G_N_ELEMENTS (gallery); one++) {
    json_open_object (json, NULL);
    json_string (json, "title", one->title);
    json_string (json, "section", one->section);
    json_string (json, "text",
                 one->file ? past_opening_comment (example_find (one->file)->text)
                           : "game: tictactoe\n");
    json_string (json, "search", one->search);
    json_string (json, "query", one->options);
    json_close_object (json);
  }
  json_close_array (json);
}
