// Vue patches an element into one of the same tag and key. So a place is a path of tags and keys from the
// root.
#include "template/generate/rivals.h"

#include "base/arena.h"
#include "base/chars.h"
#include "template/state/releases.h"

// Moments count the components that the survey has passed.
typedef struct chain {
  const struct chain *outer;
  uint32_t start, start_of_branch;
  bool is_open;
} chain;

typedef struct {
  uint32_t moment, id;
} sighting;

typedef struct {
  uint32_t number;
  uint32_t last_moment;
  vtc_vector alone;       // the sightings that have no rival yet
  const chain *contested; // a chain that has had components here in two branches
} place;

typedef struct {
  vtc_generator *generator;
  vtc_dict places;
  uint32_t moment, depth;
} survey;

typedef struct {
  place *place;
  const chain *chain;
  bool in_first_branch;
} position;

static vtc_str key_of(vtc_context *c, uint32_t id) {
  uint16_t units[] = {(uint16_t)id, (uint16_t)(id >> 16)};
  return vtc_copy(c, (vtc_str){units, VTC_COUNT(units)});
}

// <my-box> is <MyBox>, and any two computed keys may be equal.
static place *place_of(survey *s, const place *outer, const vtc_node *element) {
  vtc_context *c = s->generator->template->context;
  vtc_str tag = vtc_tag_of(element), key = vtc_string(element, VTC_F_KEY);
  vtc_cursor from = vtc_here(&c->scratch);
  vtc_put_number(&c->scratch, outer ? outer->number : 0);
  vtc_put_unit(&c->scratch, ' ');
  for (uint32_t i = 0; i < tag.length; i++) {
    if (tag.units[i] != '-') vtc_put_unit(&c->scratch, vtc_ascii_lower(tag.units[i]));
  }
  if (key.length) VTC_FORMAT(&c->scratch, " %0", key.units[0] == '"' ? key : VTC_STR(""));
  vtc_entry *entry = vtc_dict_enter(c, &s->places, vtc_keep(&c->scratch, from));
  if (!entry->value.pointer) {
    entry->value.pointer = vtc_alloc(c, sizeof(place));
    *(place *)entry->value.pointer = (place){.number = s->places.entries.count};
  }
  return entry->value.pointer;
}

// Ordinary slot content makes a component render again, and look at all its slots anew.
static bool has_sure_content(const vtc_node *element) {
  for (uint32_t i = 0; i < vtc_children_of(element).count; i++) {
    const vtc_node *child = vtc_node_at(vtc_children_of(element), i);
    if (vtc_type_of(child) != VTC_ELEMENT) {
      if (!vtc_has(child, VTC_F_IS_COMMENT) && !vtc_is_one_space(child)) return true;
    } else if (!vtc_has_any(child, VTC_FIELD(IF) | VTC_FIELD(FOR)) && !vtc_is_tag(child, VTC_NAMED_SLOT) &&
               !vtc_is_tag(child, VTC_NAMED_TEMPLATE)) {
      return true;
    }
  }
  return false;
}

// The innermost chain that also holds the component before, if that one is in another of its branches.
static const chain *chain_that_parts(const chain *around, uint32_t earlier) {
  while (around && around->start > earlier) around = around->outer;
  return around && around->start_of_branch > earlier ? around : NULL;
}

static void sight(survey *s, const vtc_node *element, position at) {
  vtc_generator *g = s->generator;
  vtc_context *c = g->template->context;
  bool has_code_key = at.in_first_branch && vtc_has(element, VTC_F_SCOPED_SLOTS) &&
                      vtc_vue(g->template, VTC_UPDATES_SLOTS_IN_CONTROL);
  if (!at.chain || has_code_key || !vtc_may_be_component(g, element) || has_sure_content(element)) return;
  place *here = at.place;
  const chain *parting = chain_that_parts(at.chain, here->last_moment);
  bool is_contested = here->contested && here->contested->is_open;
  if (parting && (!is_contested || parting->start < here->contested->start)) here->contested = parting;
  here->last_moment = s->moment++;
  VTC_PUSH(c, here->alone, sighting) = (sighting){.moment = here->last_moment, .id = element->id};
  while ((parting || is_contested) && here->alone.count > 0) {
    sighting last = VTC_ITEMS(here->alone, sighting)[here->alone.count - 1];
    if (last.moment < here->contested->start) break;
    vtc_dict_enter(c, &g->rivals, key_of(c, last.id));
    here->alone.count--;
  }
}

static void survey_chain(survey *s, const vtc_node *head, position at);

static void survey_element(survey *s, const vtc_node *element, position at) {
  if (!vtc_is_tag(element, VTC_NAMED_TEMPLATE) && !vtc_is_tag(element, VTC_NAMED_SLOT)) {
    at.place = place_of(s, at.place, element);
    sight(s, element, at);
  }
  for (uint32_t i = 0; i < vtc_children_of(element).count; i++)
    survey_chain(s, vtc_node_at(vtc_children_of(element), i), at);
  const vtc_dict *slots = vtc_object(element, VTC_F_SCOPED_SLOTS);
  for (uint32_t i = 0; slots && i < slots->entries.count; i++)
    survey_chain(s, VTC_ITEMS(slots->entries, vtc_entry)[i].value.pointer, at);
}

// The generator's own walk is under way, so this one cannot mark the nodes that it enters.
static void survey_chain(survey *s, const vtc_node *head, position at) {
  vtc_template *t = s->generator->template;
  if (vtc_type_of(head) != VTC_ELEMENT) return;
  if (++s->depth > VTC_DEEPEST_WALK || (t->reads_back && vtc_walked_too_long(t)))
    vtc_fail(t->context, VTC_STATUS_MALFORMED_TREE);
  vtc_push_frame(t->context, 2 * VTC_TREE_FRAME);
  vtc_vector conditions = vtc_items(head, VTC_F_IF_CONDITIONS);
  chain *own = conditions.count > 1 ? vtc_alloc(t->context, sizeof *own) : NULL;
  if (own)
    *own = (chain){.outer = at.chain, .start = s->moment, .start_of_branch = s->moment, .is_open = true};
  survey_element(s, head,
                 (position){at.place, own ? own : at.chain, at.in_first_branch || conditions.count > 0});
  for (uint32_t i = 1; own && i < conditions.count; i++) {
    own->start_of_branch = s->moment;
    survey_element(s, vtc_block_at(conditions, i), (position){at.place, own, at.in_first_branch});
  }
  if (own) own->is_open = false;
  vtc_pop_frame(t->context, 2 * VTC_TREE_FRAME);
  s->depth--;
}

bool vtc_has_rival(vtc_generator *g, const vtc_node *element) {
  if (!g->knows_rivals) survey_chain(&(survey){.generator = g, .moment = 1}, g->root, (position){0});
  g->knows_rivals = true;
  return vtc_dict_find(&g->rivals, key_of(g->template->context, element->id)) != NULL;
}
