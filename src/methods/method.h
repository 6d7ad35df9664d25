/* A method is anything that can be asked of a tree. Commands, outputs, marking and worksheets reach
 * it through this table. */
#pragma once

#include "figure/output-spec.h"
#include "figure/result.h"
#include "formats/read/request.h"
#include "mark/reference-set.h"

typedef struct Method Method;

typedef struct {
  const Method *method;
  const Problem *problem;
  const Options *options;
  Host *host;           /* for warnings */
  gboolean keeps_steps; /* some output will need them */
} MethodCall;

/* What is asked, apart from the tree. An assignment poses it, a folder stores it, and the options
 * of check describe it. It borrows its texts. */
typedef struct {
  const Method *method; /* NULL if a person marks it */
  Conventions conventions;
  Span parts;             /* as for --require */
  gboolean has_own_parts; /* they are the instructor's choice, and not the usual ones */
  Span points;            /* as for --points, which a folder does not store */
} QuestionSpec;

/* A method put to a student: what is asked, and what marks the answer. The zeroed structure stands
 * for a question that a person marks. */
typedef struct {
  const Method *method;
  ReferenceSet *references; /* owned */
  Rubric rubric;
  Result key;             /* the right answer, worked out; it belongs to the references */
  gboolean has_many_keys; /* the key shows one of several optimal orderings */
} Question;

/* A line of a worksheet to write on. Its label and what is written make a line of an answer. */
typedef struct {
  Part part;
  NodeId node;           /* or NO_NODE, if it takes the whole part */
  const char *label;     /* "Pruned nodes:" or "B =" */
  const char *answer;    /* NULL if it is rightly left empty */
  guint lines;           /* whole lines to write on; 0 for a short blank */
  const char *unknown;   /* the name that a condition is about, or NULL */
  gboolean may_be_bound; /* it is the result of a search whose window can fail */
} Blank;

typedef enum { LEAVES_UNKNOWN = 1 << 0, LEAVES_PAYOFFS = 1 << 1 } Leaves;

/* One word of worksheet's --ask. */
typedef struct {
  const char *name;
  const char *parts; /* as for --require */
} QuestionType;

struct Method {
  Usage usage;       /* of its command */
  const char *title; /* its name on a page */
  /* Those of its options that change the answer. check and grade take them too. */
  const OptionGroup *const *conventions;
  PositionUse position_use;
  /* The result borrows from the call's problem and options. Its type gives the text, the JSON, the
   * figure and the animation. */
  Result (*run) (const MethodCall *call, GError **error);

  Leaves leaves; /* that it can work with, beside numbers */
  /* Whether it answers a CALL that was made to another method, as max-n does when minimax is asked
   * of payoffs. The call then keeps that other method. It may be NULL. */
  gboolean (*takes_over) (const MethodCall *call);

  /* Marking. Without PARTS there is nothing to mark, and all that follows is left out. */
  PartSet parts;                   /* that an answer may have */
  PartSet template_parts;          /* that a blank answer file offers */
  MisconceptionSet misconceptions; /* a bit for each that can be made */
  /* Sets the references and the key. */
  gboolean (*set_question) (const MethodCall *call, Question *question, GError **error);

  /* Worksheets. */
  const QuestionType *question_types; /* up to one without a name */
  gboolean needs_counts;              /* it is asked of MCTS trees, and of no others */
  /* Completes SPEC for a question of TYPE: the parts that it requires, and those conventions of the
   * SHEET that bear on it. */
  gboolean (*pose) (const QuestionType *type, const MethodCall *sheet, QuestionSpec *spec,
                    GError **error);
  const char *(*say_prompt) (const Words *words, const Question *question);
  /* What the question supposes, and no other wording of it can do without. It may be, or return,
   * NULL. */
  const char *(*say_premise) (const Words *words, const Question *question);
  /* The rules that a picture of the tree does not show. It may be NULL. */
  const char *(*say_sheet_rules) (const Words *words, const Question *question);
  /* Appends a Blank for each entry. The labels and sizes are printed for the student, so they must
   * give nothing away. */
  void (*add_blanks) (GArray *blanks, const Words *words, const Question *question);
  /* Appends the arithmetic behind the answer, for a key, which has no tables. It may be NULL. */
  void (*add_working) (Report *report, const Words *words, const Question *question);
  /* What a student gets who uses an easier method instead, such as minimax for alpha-beta. It can
   * stand in for the question's key. It is zeroed if there is none, and the function may be NULL.
   */
  Result (*run_easier) (const Question *question);
};

/* What the command of a method takes, after its own options. */
#define METHOD_GROUPS                                                                              \
  &tree_options, &position_options, &output_options, &steps_options, &look_options, &view_options

/* Lists for the table, with their ends. */
// clang-format off
#define QUESTION_TYPES(...) (const QuestionType[]) { __VA_ARGS__, { 0 } }
#define NO_CONVENTIONS (const OptionGroup *const[]) { NULL }
// clang-format on

static inline gboolean
question_asks (const Question *question, Part part)
{
  return (question->rubric.required & PART_BIT (part)) != 0;
}

/* The blank for the whole of PART. */
static inline void
blanks_add (GArray *blanks, const Words *words, Part part, const char *answer, guint lines)
{
  g_array_append_vals (
      blanks,
      &(Blank){ part, NO_NODE, say (words, "%s:", part_labels[part]), answer, .lines = lines }, 1);
}

/* A short blank for the entry of PART at NODE: "B =", or with a FUNCTION, "p(B) =". */
static inline void
blanks_add_entry (GArray *blanks, const Words *words, Part part, const char *function, NodeId node,
                  const char *answer)
{
  const char *name = say_name (words, node);
  const char *label
      = function ? say (words, "%s(%s) =", function, name) : say (words, "%s =", name);
  g_array_append_vals (blanks, &(Blank){ part, node, label, .answer = answer }, 1);
}

static inline void
lines_add (GPtrArray *lines, const char *line)
{
  g_ptr_array_add (lines, (gpointer) line);
}
