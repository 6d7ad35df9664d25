/* Variants that differ in their answers, and not only in their numbers.
 *
 * Left alone, a search for leaves ends where it is easiest, so that a whole class gets one best
 * move. Here each variant first draws the answers that it wishes for from its own random numbers.
 * If they cannot be had it draws again, and in the end it settles for what was demanded. */
#include "course/generate/spec.h"

enum { WISHES = 4 };

static gboolean
is_bounded (Interval interval)
{
  return interval.high < MOST_GENERATED_LEAVES;
}

static Interval
exactly (int count)
{
  return (Interval){ count, count };
}

/* A count within ASKED or, if that is open, within two of the MODEL's. It is 0 only if the model's
 * is, or if that was asked for. */
static Interval
wish_count (Interval asked, int model, Random *random)
{
  if (is_bounded (asked))
    return exactly (random_between (random, asked.low, asked.high));
  int low = MAX (asked.low, MAX (model - 2, MIN (model, 1)));
  return exactly (random_between (random, low, MAX (low, model + 2)));
}

/* LIKE is ASKED, narrowed to the model. */
static GeneratorSpec
make_wish (const GeneratorSpec *asked, const GeneratorSpec *like, Random *random)
{
  GeneratorSpec wish = *like;
  const Node *root = &like->like->nodes[ROOT];
  wish.is_wish = TRUE;
  wish.move = kind_is_player (root->turn) ? 1 + random_below (random, root->child_count) : 0;
  if (asked->kind == GENERATE_MCTS) {
    /* On one shape the path to the new leaf, and so the nodes that change, would be much alike. */
    wish.like = asked->like;
    return wish;
  }
  wish.pruned = asked->pruned;
  wish.cutoffs = asked->cutoffs;
  if (is_bounded (asked->cutoffs) && !is_bounded (asked->pruned))
    wish.cutoffs = wish_count (asked->cutoffs, like->cutoffs.low, random);
  else
    wish.pruned = wish_count (asked->pruned, like->pruned.low, random);
  return wish;
}

static Problem *
grant_wishes (const GeneratorSpec *spec, const Problem *model, Random *random, GError **error)
{
  GeneratorSpec like = spec_like (spec, model);
  /* Positions and payoffs are dealt afresh each time, which favours no answer. With unknown leaves
   * the answer rests on where they are. */
  like.moves_unknowns = spec->unknowns > 0 && !spec->like;
  gboolean needs_wishes = spec->kind != GENERATE_MISERE && spec_has_plain_leaves (spec);
  for (int i = 0; needs_wishes && i < WISHES; i++) {
    GeneratorSpec wish = make_wish (spec, &like, random);
    Problem *variant = generate (&wish, random, NULL);
    if (variant)
      return variant;
  }
  if (is_bounded (spec->pruned) || is_bounded (spec->cutoffs) || spec->pruned.low > like.pruned.low
      || spec->cutoffs.low > like.cutoffs.low) {
    like.pruned = spec->pruned;
    like.cutoffs = spec->cutoffs;
  }
  return generate (&like, random, error);
}

/* The probabilities are demanded only of a variant that has turned out not to need them, so that
 * the others stay what their seeds have always given. If that too fails, as it must in a range of
 * one value, the first is kept. */
Problem *
generate_spread (const GeneratorSpec *spec, const Problem *model, Random *random, GError **error)
{
  Problem *variant = grant_wishes (spec, model, random, error);
  if (!variant || !spec_finds_idle_chance (spec, variant))
    return variant;
  GeneratorSpec weighing = *spec;
  weighing.weighs = weighing.is_wish = TRUE;
  Problem *better = grant_wishes (&weighing, model, random, NULL);
  if (!better)
    return variant;
  problem_free (variant);
  return better;
}
