/* Makes a tree as a request describes it, and variants that are equally difficult. */
#pragma once

#include "course/generate/spec.h"

/* A generated tree starts with the command that made it. */
#define RECIPE_START "# plytree generate "

extern const Usage generate_usage;
extern const OptionGroup layers_options;

typedef struct {
  GeneratorSpec spec;
  guint64 seed;
  Problem *like;         /* owns spec.like; or NULL */
  Problem *model;        /* the tree itself; variants are made as difficult as it is */
  guint index;           /* among the trees of one paper, so that their variants differ */
  Request *recipe;       /* the generate command that makes the model again */
  gboolean lacks_recipe; /* no command can, since the model is in no file of its own */
  gboolean spreads;      /* variants differ in their answers; see generate_spread() */
} Generator;

/* Reads the options and generates the model. If it PREFERS_PRUNING, a plain tree has a cutoff
 * unless the request says otherwise. */
Generator *generator_new (const Request *request, gboolean prefers_pruning, GError **error);

/* The model is the tree in TEXT itself. Its variants are spread, and keep what spec_inherit() finds
 * in it. */
Generator *generator_varying (const Request *request, const char *text, GError **error);

void generator_free (Generator *generator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Generator, generator_free)

/* The text of the variant called KEY, or of the model for NULL. Its first line is the command that
 * makes it again, if there is one. Several threads may call this at once. Free with g_free(). */
char *generator_text (const Generator *generator, const char *key, GError **error);

/* Starts a file in FOLDER for each of COUNT distinct variants. */
gboolean generator_write_variants (const Generator *generator, guint count, const char *folder,
                                   GError **error);

/* Whether TEXT is a variant for this generator's seed and shape, of a kind that it no longer makes:
 * one that is not spread, or that does not need its probabilities. */
gboolean generator_once_made (const Generator *generator, const char *text);
