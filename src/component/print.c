#include "component/print.h"

#include "base/buffer.h"
#include "rewrite/output.h"
#include "rewrite/splice.h"
#include "template/bind/writer.h"

typedef struct {
  vtc_piece kind;
  vtc_str text;
  vtc_piece_map map;
} piece;

// map = mappings, first name, count, sources
static vtc_piece_map read_map(vtc_reader *r) {
  vtc_piece_map map = {.mappings = vtc_read_text(r)};
  map.first_name = vtc_read_number(r);
  for (uint32_t left = vtc_read_number(r); left > 0; left--) {
    uint32_t source = vtc_read_number(r);
    VTC_PUSH(r->context, map.sources, uint32_t) = source;
  }
  return map;
}

// piece = kind, text, map?
vtc_vector vtc_read_pieces(vtc_reader *r) {
  vtc_vector pieces = {0};
  while (r->rest.length) {
    piece next = {.kind = (vtc_piece)vtc_read_unit(r)};
    next.text = vtc_read_text(r);
    if (next.kind == VTC_PIECE_MAPPED_TEXT) next.map = read_map(r);
    VTC_PUSH(r->context, pieces, piece) = next;
  }
  return pieces;
}

static void print_script(vtc_buffer *out, const vtc_compiled *parts, vtc_mapper *mapper) {
  vtc_look_through(out->context, parts->script_view);
  if (mapper) vtc_map_from_given(mapper, VTC_MAP_SCRIPT);
  vtc_put_mapped(out, parts->script, mapper);
}

static void print_render_code(vtc_buffer *out, vtc_compiled *parts, vtc_mapper *mapper) {
  vtc_look_through(out->context, parts->template_view);
  vtc_write_module(&parts->template, parts->static_ends, out, mapper);
  vtc_write_asset_imports(&parts->template, out);
}

void vtc_print_module(vtc_context *c, vtc_vector pieces, vtc_compiled *parts, bool has_map) {
  vtc_buffer *out = vtc_journal_text(c);
  uint32_t start = out->length;
  vtc_mapper state, *mapper = has_map ? &state : NULL;
  if (mapper) vtc_start_mapping(mapper, out);
  for (uint32_t i = 0; i < pieces.count; i++) {
    const piece *next = VTC_ITEMS(pieces, piece) + i;
    uint32_t offset = out->length;
    if (next->kind == VTC_PIECE_SCRIPT) {
      print_script(out, parts, mapper);
    } else if (next->kind == VTC_PIECE_RENDER && parts->has_render_code) {
      print_render_code(out, parts, mapper);
    } else if (next->kind == VTC_PIECE_SCRIPT_END) {
      vtc_log(c, VTC_OP_SCRIPT_END);
      vtc_log(c, (int32_t)(offset - start));
    } else {
      vtc_put_fixed(out, next->text);
      if (mapper && next->text.length) vtc_splice_map(mapper, offset, &next->map);
    }
  }
  vtc_log(c, VTC_OP_CODE);
  vtc_log_text_since(c, start);
  if (mapper) vtc_finish_mapping(mapper);
}
