/* What only the playground asks of the engine. types.js gives the form of each that is JSON. */
#pragma once

#include "api/command.h"

typedef gboolean OutputWriter (Job *job, FILE *out, GError **error);

/* catalogue.c: what the page's controls and colours are made from. */
OutputWriter write_catalogue, write_styles;

/* input.c: the tree's file as text; its nodes or its position; a tree to order or after an edit. */
OutputWriter write_text, write_outline, write_shortest, write_generated, write_edited;
extern const Command edit_command;

/* gallery.c: adds the examples that the page offers, under the key "examples". */
void json_gallery (Json *json);

/* tracing.c: a result in brief, as a picture and as the data of a page; its command line. */
OutputWriter write_report, write_brief, write_still, write_page, write_command_line;

/* marking.c: what check asks, and what it finds. */
OutputWriter write_question, write_verdict;

/* judging.c: what the move that the option "played" names was worth, and the lines that show it. */
OutputWriter write_judgement;

/* playing.c: a position, and an agent's move in it. */
extern const Command move_command;
void json_position (Json *json, const Problem *problem);
