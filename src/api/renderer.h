/* A result on its way out. Each of its pictures is laid out once, for the first file that needs it.
 */
#pragma once

#include "base/request.h"
#include "figure/output-spec.h"
#include "figure/result.h"
#include "web/page.h"

/* The last two are for a page, which shows the words around the tree itself. */
typedef enum {
  PICTURE_STILL,
  PICTURE_STEPS,
  PICTURE_STILL_PAGE,
  PICTURE_PAGE,
  PICTURE_KINDS
} PictureKind;

typedef struct {
  Figure *figure;
  Scene *scene;
} Picture;

typedef struct Renderer {
  const Request *request;
  const Options *options; /* the request's */
  Result result;
  gboolean is_attachment; /* and so no picture of the tree */
  OutputSpec spec;
  Typesetter *typesetter;
  Picture pictures[PICTURE_KINDS];
  Circumstances circumstances; /* of what has been written so far */
} Renderer;

/* Takes the subject of RESULT over, if its type can free it. Returns NULL if there is none. REQUEST
 * must outlive the renderer. */
Renderer *renderer_new (const Request *request, Result result, GError **error);
void renderer_free (Renderer *renderer);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Renderer, renderer_free)

/* The results belong to the renderer. */
const Figure *renderer_figure (Renderer *renderer, PictureKind kind, GError **error);
const Scene *renderer_scene (Renderer *renderer, PictureKind kind, GError **error);
gboolean renderer_page (Renderer *renderer, Page *page, GError **error);

/* CAUSE starts the sentence, as "at this width" does. */
void renderer_warn_too_small (const Renderer *renderer, const Scene *scene, const char *cause);

/* Tells the host what a user should know of the pictures that were made. */
void renderer_remark (const Renderer *renderer);
