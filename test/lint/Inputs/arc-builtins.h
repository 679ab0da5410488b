// The builtins that ARC's board code uses, for the stock clang-tidy.

unsigned __builtin_arc_lr(unsigned address);
void __builtin_arc_sr(unsigned value, unsigned address);
int __builtin_arc_clri(void);
void __builtin_arc_seti(int state);
void __builtin_arc_flag(unsigned status);
void __builtin_arc_sleep(unsigned state);
