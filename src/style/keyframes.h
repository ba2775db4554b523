// Gives the keyframes of a scoped style names of their own, and has its animations follow.
#ifndef VTC_STYLE_KEYFRAMES_H
#define VTC_STYLE_KEYFRAMES_H

#include "css/rules.h"
#include "style/style.h"

bool vtc_is_keyframes(const vtc_css_item *item);

// A walk of its own, as an animation may come before its keyframes.
void vtc_collect_keyframes(vtc_style *s);

void vtc_rename_keyframes(vtc_style *s, const vtc_css_item *item);

typedef enum { VTC_NO_ANIMATION, VTC_ANIMATION_NAMES, VTC_ANIMATION_SHORTHAND } vtc_animation_property;

vtc_animation_property vtc_animation_property_of(vtc_str property);
vtc_str vtc_rename_animations(vtc_style *s, vtc_animation_property property, vtc_str value);

#endif
