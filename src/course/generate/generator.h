/* Makes a tree as options describe it, and variants that are equally difficult. */
#pragma once

#include "course/generate/spec.h"

/* A generated tree starts with the command that made it. */
#define RECIPE_START "# plytree generate "

extern const Usage generate_usage;
extern const OptionGroup layers_options;

typedef struct {
  GeneratorSpec spec;
  guint64 seed;
  Problem *like;  /* owns spec.like; or NULL */
  Problem *model; /* the tree itself; variants are made as difficult as it is */
  guint index;    /* among the trees of one paper, so that their variants differ */

  char *recipe;          /* the options of the generate command that makes the model again */
  gboolean lacks_recipe; /* no command can, since the model is in no file of its own */
  gboolean spreads;      /* variants differ in their answers; see generate_spread() */
} Generator;

/* Reads the options and generates the model. If it IS_FOR_SHEET, a plain tree has a cutoff unless
 * the options say otherwise, since a sheet whose answer is "pruned: none" teaches little. */
Generator *generator_new (const Options *options, gboolean is_for_sheet, Host *host,
                          GError **error);

/* The model is the tree in TEXT itself. Its variants are spread, and keep what spec_inherit() finds
 * in it. */
Generator *generator_varying (const Options *options, const char *text, Host *host, GError **error);

void generator_free (Generator *generator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Generator, generator_free)

/* The text of the variant called KEY, or of the model for NULL. Its first line is the command that
 * makes it again, if there is one. Several threads may call this at once. Free with g_free(). */
char *generator_text (const Generator *generator, const char *key, GError **error);

/* Starts a file in FOLDER for each of COUNT distinct variants. */
gboolean generator_write_variants (const Generator *generator, guint count, const char *folder,
                                   Host *host, GError **error);

/* Whether TEXT is a variant for this generator's seed and shape, of a kind that it no longer makes:
 * one that is not spread, or that does not need its probabilities. */
gboolean generator_once_made (const Generator *generator, const char *text);
