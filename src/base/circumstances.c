#include "base/circumstances.h"

OptionUses *
option_uses_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (OptionUse));
}

void
option_uses_add (OptionUses *uses, const Options *options, Circumstances circumstances)
{
  circumstances |= (IS_GIVEN (options->iterations) ? 0 : WITHOUT_ITERATIONS)
                   | (IS_GIVEN (options->count) || options->variant ? 0 : WITHOUT_VARIANTS)
                   | (options->roster ? 0 : WITHOUT_ROSTER) | (options->template ? ON_TEMPLATE : 0)
                   | (options->interactive ? IN_SLIDESHOW : 0);
  g_array_append_vals (uses, &(OptionUse){ *options, circumstances }, 1);
}

const char *
circumstances_say (Circumstances reasons)
{
  static const struct {
    Circumstances reasons;
    const char *phrase;
  } phrases[] = {
    { WITHOUT_PICTURE | WITHOUT_COLOURS, "without a picture" },
    { WITHOUT_TITLE, "where no title is shown" },
    { WITHOUT_TREE_PICTURE, "without a picture of a tree" },
    { WITHOUT_BOARDS, "without a picture of a game's tree with boards" },
    { WITHOUT_SIZE, "without a .png, .svg, .tex, .gif or one-page .pdf picture" },
    { WITHOUT_TEX, "without a .tex picture" },
    { WITHOUT_STEPS, "on a single picture" },
    { WITHOUT_FRAMES, "without an animation, slides or frames" },
    { WITHOUT_ITERATIONS, "without " OPT ("iterations") },
    { WITHOUT_VARIANTS, "without " OPT ("count") " or " OPT ("variant") },
    { WITHOUT_ROSTER, "without " OPT ("roster") },
    { ON_TEMPLATE, "on a template" },
    { WITHOUT_OPPONENT, "on a tree with chance nodes, or without MIN nodes" },
    { WITHOUT_COUNTS, "without an MCTS tree" },
    { ON_PAYOFFS, "on payoffs" },
    { ON_COUNTS, "on an MCTS tree" },
    { WITHOUT_RANDOMNESS, "where nothing is random" },
    { WITHOUT_VALUES, "on an agent that works out no values" },
    { WITHOUT_ROUND_ROBIN, "except on the text of a round robin" },
    { WITHOUT_OPEN_DEPTH | WITHOUT_OPEN_EVAL, "on agents that take none, or have their own" },
    { WITHOUT_WINDOWS, "on a search that does not prune" },
    { WITHOUT_WAITING, "without an exec: or gtp: program, or where a clock runs" },
  };
  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++) {
    if (reasons & phrases[i].reasons)
      return phrases[i].phrase;
  }
  return "here";
}
