/* Pictures of what agents do: a heat map of one position, a game as a strip, and a match's results.
 */
#pragma once

#include "figure/view.h"
#include "play/report/analysis.h"
#include "play/report/game.h"
#include "play/report/tournament.h"
#include "render/scene.h"

Scene *heat_scene (const Analysis *analysis, const View *view, Typesetter *typesetter,
                   GError **error);
Scene *strip_scene (const Bout *bout, const View *view, Typesetter *typesetter);
Scene *tournament_scene (const Tournament *tournament, const View *view, Typesetter *typesetter);
