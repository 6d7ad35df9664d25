/* What to show of a tree: shapes, labels and marks, without any algorithm or coordinates. */
#pragma once

#include "figure/explanation.h"
#include "games/game.h"
#include "render/style.h"

typedef enum {
  SHAPE_MAX = NODE_MAX,
  SHAPE_MIN = NODE_MIN,
  SHAPE_CHANCE = NODE_CHANCE,
  SHAPE_LEAF = NODE_LEAF,
  SHAPE_MAX_TALLY, /* an MCTS node that counts MAX's wins */
  SHAPE_MIN_TALLY,
  SHAPE_RESULT, /* of a playout, at the end of a wavy line */
  SHAPE_WEDGE,  /* stands for subtrees that are folded away */
} Shape;

/* The last two are for edges only. */
typedef enum { TONE_PLAIN, TONE_BEST, TONE_PRUNED, TONE_BACK_UP, TONE_TEST } Tone;

/* A word of the notes beside a node. In STYLE_NOTE_OLD it is struck out. */
typedef struct {
  const char *text;
  Style style;
  gboolean starts_line;
} Note;

static inline void
notes_add (GArray *notes, const char *text, Style style, gboolean starts_line)
{
  g_array_append_vals (notes, &(Note){ text, style, starts_line }, 1);
}

typedef struct {
  guint rows, columns;
  const char *marks;         /* by cell: 'X', 'O' or '.' */
  const char *const *labels; /* by cell, or NULL */
  int last_move;             /* a cell, or -1 */
  guint line_count;
  const BoardLine *lines;
  gboolean has_stones;
} BoardPicture;

/* How a node and the edge into it are drawn at one stage of a search. */
typedef struct {
  Tone tone, edge_tone;
  gboolean is_cut;
  const char *value;
  guint16 stress_start, stress_end; /* the bytes of the value that are underlined */
  const Note *notes;
  guint note_count;
  const char *pointer; /* in a tag that hangs below a node in place of its children; or NULL */
  /* The rest is for animations. This appearance starts at the step numbered FROM. */
  guint from;
  gboolean is_current, is_absent;
  const char *edge_label; /* in place of the node's, if it has one; or NULL */
  /* A playout that hangs below the node for a step, while it has no children; or NULL. */
  const char *playout_result;
  const BoardPicture *playout_board; /* may be NULL even so */
} NodeAppearance;

/* How finely an animation is divided. A step is shown at its own pace and at every finer one. */
typedef enum { PACE_FINE, PACE_NODE, PACE_CUTOFF } Pace;

typedef struct {
  const char *sentence;
  NodeId node;
  guint line; /* of the pseudocode, from 1; or 0 */
  Pace pace;
  gboolean is_hidden;             /* it happens in a part that is folded away */
  const Explanation *explanation; /* or NULL */
} AnimationStep;

/* Any text may be NULL. */
typedef struct {
  NodeId id; /* in the tree; of a wedge, the first node that it hides */
  guint parent, first_child, child_count, level;
  Shape shape;
  guint
      player; /* in a tree of payoffs: who moves at it, from 1, which changes its outline; else 0 */
  const char *name, *edge_label;
  const char *owner; /* of a tally, inside it */
  const BoardPicture *board;
  const char *caption;       /* below the node and its board */
  gboolean is_negated;       /* a leaf that shows its value for MIN */
  NodeAppearance appearance; /* the final one */
  GArray *earlier;           /* NodeAppearance, in order; NULL if it never changes */
} FigureNode;

static inline guint
node_appearance_count (const FigureNode *node)
{
  return node->earlier ? node->earlier->len + 1 : 1;
}

static inline const NodeAppearance *
node_appearance (const FigureNode *node, guint index)
{
  return index + 1 < node_appearance_count (node)
             ? &g_array_index (node->earlier, NodeAppearance, index)
             : &node->appearance;
}

/* Gives NODE an APPEARANCE that lasts from STEP until the next one. Add them in order. */
void node_add_appearance (FigureNode *node, guint step, NodeAppearance appearance);

/* The small drawing beside an entry of the legend. */
typedef enum {
  SAMPLE_NONE,
  SAMPLE_EDGE,
  SAMPLE_BEST,
  SAMPLE_BACK_UP,
  SAMPLE_CUT,
  SAMPLE_DASHED,
  SAMPLE_TEST,
  SAMPLE_EMPHASIS,
  SAMPLE_PLAYOUT,
  SAMPLE_WEDGE,
  SAMPLE_LAST_MOVE,
  SAMPLE_CHOSEN,
  SAMPLE_LIGHT,
  SAMPLE_MIDDLE,
  SAMPLE_DARK,
  SAMPLE_MAX,
  SAMPLE_MIN,
  SAMPLE_CHANCE,
  SAMPLE_PLAYER, /* the first player's; those of the others follow it */
} Sample;

typedef struct {
  Sample sample;
  const char *text;
} LegendEntry;

/* A stretch of a number line, with what holds there. Each starts where the one before it ends. */
typedef struct {
  const char *from, *to; /* NULL where the line runs on for ever */
  gboolean includes_from, includes_to, is_point;
  const char *heading, *text;
  guint step; /* of the animation, at which it stands out; or 0 */
} Stretch;

/* What one row of a table holds during some steps. */
typedef struct {
  guint row;
  const char *cells[3];
  guint from, until;
  gboolean is_stressed;
} RowState;

/* A table beside the trees. */
typedef struct {
  const char *title, *headings[3], *footer; /* the last may be NULL */
  const RowState *states;
  guint state_count, row_count;
} SideTable;

/* A range on a number line, by the indices of its ticks; −1 where it runs on for ever. */
typedef struct {
  const char *label;
  int from, to;
  int probe;  /* the tick that was tried to get it */
  guint step; /* from which it shows */
} Bracket;

/* Ranges that close in on a number, one below the other. */
typedef struct {
  const char *const *ticks;
  guint tick_count;
  const Bracket *brackets;
  guint count;
} Closing;

typedef struct {
  const char *title, *subtitle;
  GArray *nodes;                   /* FigureNode, breadth first */
  GPtrArray *level_names;          /* each may be NULL */
  GArray *legend;                  /* LegendEntry */
  const BoardPicture *cell_values; /* shown beside the root, or NULL */
  const Stretch *stretches;        /* of a number line below the tree */
  guint stretch_count;
  const SideTable *table;   /* or NULL */
  const Closing *closing;   /* below the trees, or NULL */
  const char *folding_note; /* set if the tree folded itself */
  GArray *animation;        /* AnimationStep; 0 is before the search; empty if still */
  const char *landmark;     /* what a step of PACE_CUTOFF is, unless it is the usual for the tree */
  const char *pseudocode; /* the lines that AnimationStep.line counts, unless a step has its own */
  const Explanation *explanation; /* of a still figure, or NULL */
  gboolean is_tight; /* a small tree is not spread out, since a page has no room for that */
  /* Several trees side by side. The animation is that of them all, one after the other. */
  GPtrArray *panels;   /* the figures that come before this one, or NULL */
  const char *heading; /* above this tree, if it is one of several */
  guint first_step;    /* at which this tree appears */
  Strings *strings;
  GPtrArray *memory;
} Figure;

Figure *figure_new (void);
void figure_free (Figure *figure);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Figure, figure_free)

static inline gboolean
shape_is_tally (Shape shape)
{
  return shape == SHAPE_MAX_TALLY || shape == SHAPE_MIN_TALLY;
}

/* Whether SHAPE is a node of the tree, and not a wedge or the result of a playout. */
static inline gboolean
shape_is_node (Shape shape)
{
  return shape < SHAPE_RESULT;
}

static inline FigureNode *
figure_node (const Figure *figure, guint index)
{
  return &g_array_index (figure->nodes, FigureNode, index);
}

/* A copy of SIZE bytes at DATA that lasts as long as FIGURE. */
gpointer figure_keep (Figure *figure, gconstpointer data, gsize size);

/* The nodes and wedges with nothing below them, which decide how wide the picture is. */
guint figure_count_tips (const Figure *figure);

void figure_add_legend (Figure *figure, Sample sample, const char *text);

/* Makes the tree appear, and all its changes happen, so many STEPS later. */
void figure_delay (Figure *figure, guint steps);

/* Makes the steps of PANEL follow STEPS, and adds them to those. Its first step says START. */
void figure_append_steps (GArray *steps, Figure *panel, const char *start);

/* FIGURE, or the one of its panels, in which STEP happens. */
const Figure *figure_panel_at (const Figure *figure, guint step);

/* The style of the outline of SHAPE, and that of an edge. */
Style shape_style (Shape shape, Tone tone);
Style edge_style (Tone tone);

/* So many players have an outline of their own. Then the outlines repeat. */
enum { PLAYER_OUTLINES = 6 };

/* As shape_style(), for the node of a PLAYER, from 0, and for any node. */
Style player_style (guint player, Tone tone);
Style node_style (const FigureNode *node, Tone tone);

/* The indices, as guint, of the steps shown at PACE. The first and the last always are. */
GArray *figure_steps_at (const Figure *figure, Pace pace);
