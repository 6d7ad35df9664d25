/* The options that order a tree, for generate and worksheet. */
#pragma once

#include "cli/command.h"
#include "course/generate/spec.h"

extern const OptionGroup shape_options, demand_options;

typedef struct {
  GeneratorSpec spec;
  guint64 seed;
  Problem *like;    /* behind brief.like, or NULL */
  Problem *model;   /* the tree itself; variants are made as difficult as it is */
  guint index;      /* among the trees of one paper, so that their variants differ */
  GString *command; /* that makes the model again */
} TreeOrder;

/* Reads the options and generates the model. */
TreeOrder *tree_order_new (const Request *request, GError **error);

/* An order for variants of the tree in the file PATH. */
TreeOrder *tree_order_from_file (const Request *request, const char *path, GError **error);
void tree_order_free (TreeOrder *order);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (TreeOrder, tree_order_free)

/* The text of the variant called KEY, or of the model for NULL, under the command that makes it. */
char *tree_order_text (const TreeOrder *order, const char *key, GError **error);

/* WORD as a shell would need it. */
void command_append (GString *command, const char *word);

/* Appends to COMMAND each option of GROUP that was given. */
void command_append_options (GString *command, const Request *request, const OptionGroup *group);
