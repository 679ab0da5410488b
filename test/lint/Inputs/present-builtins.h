#include <stdint.h>

void __builtin_present_set_block(uint64_t);
uint64_t __builtin_present_get_block(void);
void __builtin_present_set_iblock(uint64_t);
uint64_t __builtin_present_get_iblock(void);
void __builtin_present_set_key(int, uint32_t);
uint32_t __builtin_present_get_key(int);
void __builtin_enc64(uint32_t, uint32_t);
void __builtin_dec64(uint32_t, uint32_t);
uint32_t __builtin_keysch(uint32_t);

void __builtin_agu_set_pointer(int, const void *);
void __builtin_agu_set_modifier(int, uint32_t);
uint32_t __builtin_agu_read(int);
void __builtin_agu_write(int, uint32_t);
