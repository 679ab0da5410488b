void __builtin_mmul(void *, const void *, const void *, const void *, int);
void __builtin_mmul_partial(void *, const void *, const void *, const void *,
                            int);
