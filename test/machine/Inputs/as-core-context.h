// With -include, this turns a test of xise_context into one of
// xise_core_context.

#include <xise/context.h>
#include <xise/core_context.h>

#define xise_context xise_core_context
#define xise_context_init xise_core_context_init
#define xise_context_save xise_core_context_save
#define xise_context_restore xise_core_context_restore
