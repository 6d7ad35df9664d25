#include "formats/read/request.h"

#include "games/catalogue.h"

const OptionGroup tree_options = {
  "Input (a file, - for standard input, or these, which override a file's headers)",
  OPTIONS (
      { "tree", FIELD (tree), "TEXT", .help = "the tree itself, as in '[[3, 12], [2, 4]]'",
        .form = FORM_LITERAL, .if_twice = "" },
      { "root", FIELD (root), .help = "who moves first in it (max)",
        .choices = WORDS ("max", "min"), .label = "First to move", .labels = WORDS ("MAX", "MIN") },
      { "layers", FIELD (layers), "KINDS",
        .help = "its kinds by level, repeating, as in max,chance,min", .form = FORM_LIST,
        .label = "Levels" },
      { "branching", FIELD (branching), "N,…",
        .help = "the children at each level, to shape a flat list of leaves", .form = FORM_LIST,
        .label = "Children at each level" },
      { "payoffs", FIELD (payoffs), "N",
        .help = "each leaf is a tuple of payoffs for N players, as in (2, 7, 1)",
        .label = "Players with payoffs" },
      { "let", FIELD (let), "NAME=VALUE", .help = "fill in an unknown leaf, as in x=5; repeatable",
        .label = "Values for unknown leaves", .otherwise = "none, or as in x=5" },
      { "players", FIELD (players), "NAMES", .help = "names for the players, MAX first",
        .form = FORM_LIST, .label = "The players’ names", .otherwise = "as in the tree" },
      { "title", FIELD (title), "TEXT", .help = "the picture's title", .label = "Title",
        .otherwise = "as in the tree", .idle_if = WITHOUT_TITLE },
      { "depth", FIELD (depth), "N", .help = "stop N moves down and evaluate",
        .label = "Stop at depth", .otherwise = "as in the tree" },
      { "unfold", FIELD (unfold), .help = "in a graph, copy a state for each of its parents",
        .label = "Unfold a graph" },
      { "mirror", FIELD (mirror), .help = "flip the tree left to right before lettering it",
        .label = "Mirror image" },
      { "symmetry", FIELD (symmetry),
        .help = "in a game, keep one of each set of mirrored or rotated moves",
        .label = "Merge symmetric moves" })
};

const OptionGroup position_options
    = { "Position",
        OPTIONS ({ "game", FIELD (game), "GAME",
                   .help = "misere, tictactoe, mnk:M,N,K, connect4, connect:R,C,K, nim:1,2,2, "
                           "nim:6,take=2,misere, nim:8,take=1/4/5, grundy:7 or go:N",
                   .choice = game_example, .label = "Game" },
                 { "board", FIELD (board), "ROWS", .help = "as in XO./O.X/.XO (empty)",
                   .form = FORM_LITERAL, .label = "Board" },
                 { "to-move", FIELD (to_move), "X|O", .help = "the side with fewer marks, or X",
                   .label = "To move" },
                 { "values", FIELD (values), "ROWS",
                   .help = "misere: the cells' values (2,7,6/9,5,1/4,3,8)", .form = FORM_LITERAL,
                   .label = "Values of the cells" },
                 { "line-bonus", FIELD (line_bonus), "N", .help = "misere: what a line costs (3)",
                   .label = "Cost of a line" },
                 { "komi", FIELD (komi), "N", .help = "Go: White's bonus (7.5; 0.5 below 7×7)",
                   .label = "Komi" },
                 { "moves", FIELD (moves), "LIST", .help = "play these first, as in b2,a1",
                   .form = FORM_LIST, .label = "Moves played" },
                 { "until", FIELD (until), "N",
                   .help = "play only the first N of them, or of an SGF file's",
                   .label = "Stop after move" },
                 { "eval", FIELD (eval), "NAME",
                   .help = "m,n,k and connect: outcome, quick-win, lines, lines:1,3; Go: area, "
                           "stones, network[:FILE]",
                   .label = "Evaluation", .idle_if = WITHOUT_OPEN_EVAL }) };

/* --cutoff is not among the overrides: it belongs to the search, and the header only sets its
 * default. */
static ReadOptions
read_options_of (const Options *options)
{
  return (ReadOptions){ { [HEADER_TITLE] = options->title,
                          [HEADER_PLAYERS] = options->players,
                          [HEADER_DEPTH] = options->depth,
                          [HEADER_CREDIT] = options->conventions.credit,
                          [HEADER_REWARDS] = options->conventions.rewards,
                          [HEADER_ROOT] = options->root,
                          [HEADER_LAYERS] = options->layers,
                          [HEADER_PAYOFFS] = options->payoffs,
                          [HEADER_BRANCHING] = options->branching,
                          [HEADER_GAME] = options->game,
                          [HEADER_BOARD] = options->board,
                          [HEADER_VALUES] = options->values,
                          [HEADER_TO_MOVE] = options->to_move,
                          [HEADER_EVAL] = options->eval,
                          [HEADER_LINE_BONUS] = options->line_bonus,
                          [HEADER_KOMI] = options->komi,
                          [HEADER_MOVES] = options->moves,
                          [HEADER_UNTIL] = options->until },
                        options->let,
                        .mirror = options->mirror,
                        .symmetry = options->symmetry,
                        .unfold = options->unfold };
}

Problem *
problem_from_source (const Request *request, const Source *source, PositionUse use, GError **error)
{
  g_autoptr (Messages) remarks = messages_new ();
  ReadOptions options = read_options_of (&request->options);
  options.use = use;
  options.expects_counts = request->usage->reads_counts && !IS_GIVEN (request->options.iterations);
  options.remarks = remarks;
  Problem *problem = problem_read (source, &options, error);
  if (problem)
    host_tell_all (request->host, remarks);
  return problem;
}

Problem *
problem_from_request (const Request *request, const char *path, PositionUse use, GError **error)
{
  Span text = request->options.tree;

  if (path && span_is_given (text))
    return fail_null (error,
                      "there are two inputs, %s "
                      "and " OPT ("tree") "\nGive one. The text "
                                          "after " OPT ("tree") " needs quotes around it.",
                      path);
  if (!path && !span_is_given (text) && !span_is_given (request->options.game))
    return fail_null (error,
                      "%s needs a tree or a position\nGive a file, - for standard "
                      "input, " OPT ("tree '[[3, 12], [2, 4]]'") " or " OPT ("game tictactoe") ".",
                      request->usage->name);
  if (path && strchr ("[({", path[0]) && path[0] && !host_exists (request->host, path))
    return fail_null (
        error, "there is no file called %s\nFor a tree typed here, put " OPT ("tree") " before it.",
        path);

  g_autoptr (Source) file
      = path ? host_read_source (request->host, path, problem_source_from_bytes, error) : NULL;
  return path && !file ? NULL
                       : problem_from_source (request, file ? file : text.source, use, error);
}
