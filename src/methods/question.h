/* From the options of check and grade to a Question. */
#pragma once

#include "methods/catalogue.h"

extern const OptionGroup marking_options;

/* Every option that can shape a question. A worksheet's manifest keeps a request of this kind for
 * each. */
#define QUESTION_GROUPS &marking_options, &all_conventions
extern const Usage question_usage;

/* PROBLEM must outlive the question. Nothing of REQUEST is kept. */
gboolean question_read (const Request *request, const Problem *problem, Question *question,
                        GError **error);
void question_clear (Question *question);

/* A GArray of Question that owns them. */
GArray *question_list_new (void);

/* Applies --points. */
gboolean rubric_read_points (const Request *request, Rubric *rubric, GError **error);

/* What QUESTION supposes, and then WORDING or, if that is NULL, its usual words. */
const char *question_say (const Words *words, const Question *question, const char *wording);

/* A GArray of Blank, whose text belongs to WORDS. */
GArray *question_blanks (const Words *words, const Question *question);

/* The key, as a student would type it into the blanks. */
Source *question_type_key (const Question *question);

/* The same for a student who has used an easier method; NULL if the question has none. */
Source *question_type_easier (const Question *question);
