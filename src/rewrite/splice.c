#include "rewrite/splice.h"

#include "base/arena.h"
#include "base/scan.h"

enum { MOST_FIELDS = 5, GOES_ON = 32 };

static uint32_t digit_of(uint16_t unit) {
  if (unit >= 'a') return unit - 'a' + 26U;
  if (unit >= 'A') return (uint32_t)(unit - 'A');
  return unit >= '0' ? unit - '0' + 52U : unit == '+' ? 62 : 63;
}

// Adds the differences in a segment to `fields`, and returns how many it has.
static uint32_t read_segment(vtc_str text, uint32_t fields[MOST_FIELDS]) {
  uint32_t count = 0, bits = 0, shift = 0;
  for (uint32_t at = 0; at < text.length && count < MOST_FIELDS; at++) {
    uint32_t digit = digit_of(text.units[at]);
    if (shift < 32) bits |= digit % GOES_ON << shift;
    shift += 5;
    if (digit & GOES_ON) continue;
    fields[count++] += bits & 1 ? 0 - (bits >> 1) : bits >> 1;
    bits = shift = 0;
  }
  return count;
}

static void splice_line(vtc_mapper *m, vtc_str line, uint32_t fields[MOST_FIELDS], const vtc_piece_map *map) {
  fields[0] = m->counted - m->line_start;
  for (uint32_t at = 0, end = 0; at < line.length; at = end + 1) {
    end = vtc_find(line, at, ',');
    uint32_t count = read_segment(vtc_slice(line, at, end), fields);
    bool has_source = count >= 4 && fields[1] < map->sources.count;
    if (count != 1 && !has_source) continue;
    vtc_put_segment(m, &(vtc_segment){.field_count = count,
                                      .column = fields[0],
                                      .source = has_source ? VTC_ITEMS(map->sources, uint32_t)[fields[1]] : 0,
                                      .source_line = fields[2],
                                      .source_column = fields[3],
                                      .name = map->first_name + fields[4]});
  }
}

void vtc_splice_map(vtc_mapper *m, uint32_t start, const vtc_piece_map *map) {
  vtc_str output = {m->output->units, m->output->length};
  uint32_t fields[MOST_FIELDS] = {0};
  for (uint32_t at = 0, end = 0; at < map->mappings.length && start <= output.length; at = end + 1) {
    end = vtc_find(map->mappings, at, ';');
    vtc_count_lines_to(m, start);
    splice_line(m, vtc_slice(map->mappings, at, end), fields, map);
    start = vtc_find_line_end(output, start);
    start += vtc_has_at(output, start, VTC_STR("\r\n")) ? 2 : 1;
  }
}
