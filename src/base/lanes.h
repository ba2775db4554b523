// Eight UTF-16 units or sixteen bytes at a time, on SSE2, NEON or WebAssembly SIMD. Without one,
// VTC_HAS_LANES is 0.
#ifndef VTC_BASE_LANES_H
#define VTC_BASE_LANES_H

#include <stdint.h>

enum { VTC_LANES = 8 };

#if defined(VTC_NO_SIMD)
#define VTC_HAS_LANES 0
#elif defined(__SSE2__) || defined(_M_X64)
#define VTC_HAS_LANES 1
#include <emmintrin.h>
typedef __m128i vtc_lanes;
enum { VTC_BITS_PER_LANE = 2 };
#define vtc_lanes_load(units) _mm_loadu_si128((const __m128i *)(const void *)(units))
#define vtc_lanes_splat(unit) _mm_set1_epi16((short)(unit))
#define vtc_lanes_equal _mm_cmpeq_epi16
#define vtc_lanes_minus _mm_sub_epi16
#define vtc_lanes_excess _mm_subs_epu16
#define vtc_lanes_or _mm_or_si128
#define vtc_lanes_bits(lanes) ((uint64_t)(uint32_t)_mm_movemask_epi8(lanes))
typedef __m128i vtc_bytes;
#define vtc_bytes_narrow _mm_packus_epi16
#define vtc_bytes_splat(byte) _mm_set1_epi8((char)(byte))
#define vtc_bytes_equal _mm_cmpeq_epi8
#define vtc_bytes_minus _mm_sub_epi8
#define vtc_bytes_least _mm_min_epu8
#define vtc_bytes_or _mm_or_si128
#define vtc_bytes_bits(bytes) ((uint32_t)_mm_movemask_epi8(bytes))
#elif defined(__aarch64__) || defined(_M_ARM64)
#define VTC_HAS_LANES 1
#include <arm_neon.h>
typedef uint16x8_t vtc_lanes;
enum { VTC_BITS_PER_LANE = 8 };
#define vtc_lanes_load vld1q_u16
#define vtc_lanes_splat vdupq_n_u16
#define vtc_lanes_equal vceqq_u16
#define vtc_lanes_minus vsubq_u16
#define vtc_lanes_excess vqsubq_u16
#define vtc_lanes_or vorrq_u16
#define vtc_lanes_bits(lanes) vget_lane_u64(vreinterpret_u64_u8(vmovn_u16(lanes)), 0)
typedef uint8x16_t vtc_bytes;
#define vtc_bytes_narrow(low, high) vcombine_u8(vqmovn_u16(low), vqmovn_u16(high))
#define vtc_bytes_splat(byte) vdupq_n_u8((uint8_t)(byte))
#define vtc_bytes_equal vceqq_u8
#define vtc_bytes_minus vsubq_u8
#define vtc_bytes_least vminq_u8
#define vtc_bytes_or vorrq_u8
static inline uint32_t vtc_bytes_bits(vtc_bytes bytes) {
  vtc_bytes weights = vandq_u8(bytes, vreinterpretq_u8_u64(vdupq_n_u64(0x8040201008040201U)));
  return vaddv_u8(vget_low_u8(weights)) | (uint32_t)vaddv_u8(vget_high_u8(weights)) << 8;
}
#elif defined(__wasm_simd128__)
#define VTC_HAS_LANES 1
#include <wasm_simd128.h>
typedef v128_t vtc_lanes;
enum { VTC_BITS_PER_LANE = 1 };
#define vtc_lanes_load wasm_v128_load
#define vtc_lanes_splat(unit) wasm_i16x8_splat((int16_t)(unit))
#define vtc_lanes_equal wasm_i16x8_eq
#define vtc_lanes_minus wasm_i16x8_sub
#define vtc_lanes_excess wasm_u16x8_sub_sat
#define vtc_lanes_or wasm_v128_or
#define vtc_lanes_bits(lanes) ((uint64_t)wasm_i16x8_bitmask(lanes))
typedef v128_t vtc_bytes;
#define vtc_bytes_narrow wasm_u8x16_narrow_i16x8
#define vtc_bytes_splat(byte) wasm_i8x16_splat((int8_t)(byte))
#define vtc_bytes_equal wasm_i8x16_eq
#define vtc_bytes_minus wasm_i8x16_sub
#define vtc_bytes_least wasm_u8x16_min
#define vtc_bytes_or wasm_v128_or
#define vtc_bytes_bits(bytes) ((uint32_t)wasm_i8x16_bitmask(bytes))
#else
#define VTC_HAS_LANES 0
#endif

#if VTC_HAS_LANES
#ifdef _MSC_VER
#include <intrin.h>
#endif

#define VTC_ALL_LANES (~(uint64_t)0 >> (64 - VTC_LANES * VTC_BITS_PER_LANE))

// `bits` must not be 0.
static inline uint32_t vtc_lowest_bit(uint64_t bits) {
#ifdef _MSC_VER
  unsigned long index;
  _BitScanForward64(&index, bits);
  return index;
#else
  return (uint32_t)__builtin_ctzll(bits);
#endif
}

static inline uint32_t vtc_first_lane(uint64_t bits) {
  return vtc_lowest_bit(bits) / VTC_BITS_PER_LANE;
}
#endif

#endif
