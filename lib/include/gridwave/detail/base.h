/* The private side of base.h, which includes it. Nothing in this folder is part of the API. */
#ifndef GW_DETAIL_BASE_H
#define GW_DETAIL_BASE_H

#include <stdint.h>

/* Link names carry the word size, so objects that disagree on it fail to link. */
#if GW_WORD_BITS == 8
#define GW_WORD_TYPE_ uint8_t
#define GW_LINK_(name) name##_w8
#elif GW_WORD_BITS == 16
#define GW_WORD_TYPE_ uint16_t
#define GW_LINK_(name) name##_w16
#elif GW_WORD_BITS == 32
#define GW_WORD_TYPE_ uint32_t
#define GW_LINK_(name) name##_w32
#elif GW_WORD_BITS == 64
#define GW_WORD_TYPE_ uint64_t
#define GW_LINK_(name) name##_w64
#else
#error "GW_WORD_BITS must be 8, 16, 32 or 64"
#endif

#ifdef __cplusplus
#define GW_BEGIN_ extern "C" {
#define GW_END_ }
#define GW_CAST_(type, value) static_cast<type>(value)
#else
#define GW_BEGIN_
#define GW_END_
#define GW_CAST_(type, value) ((type)(value))
#endif
#define GW_U32_(value) GW_CAST_(uint32_t, value)

/* What GW_MEMORY is an array of. Its members let the library use it at any word size. */
typedef union {
    uint8_t u8[8];
    uint16_t u16[4];
    uint32_t u32[2];
    uint64_t u64;
} gw_unit_;

/* Sizes rounded up so that anything can follow. */
#define GW_ALIGNED_BYTES_(bytes) ((GW_U32_(bytes) + 7) & ~GW_U32_(7))
#define GW_WORDS_BYTES_(count) GW_ALIGNED_BYTES_(GW_U32_(count) * (GW_WORD_BITS / 8))
#define GW_WORDS_FOR_(bits) ((GW_U32_(bits) + GW_WORD_BITS - 1) / GW_WORD_BITS)

#define gw_status_name GW_LINK_(gw_status_name)

#endif
