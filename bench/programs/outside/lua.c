// Times Lua as it compiles and runs the script on standard input, and prints
// the string that the script returns.

#include "harness.h"
#include <lauxlib.h>
#include <lualib.h>
#include <stdio.h>
#include <string.h>

// An allocator with a free list for each power of two. With the C library's,
// the figures would be mostly those of its malloc.
typedef union block {
  union block *next;
  double alignment;
} block;

static block heap[1 << 17], *free_blocks[32];
static size_t heap_used;

// The exponent of the number of blocks that hold this many bytes.
static int size_class(size_t size) {
  int exponent = 0;
  while (sizeof(block) << exponent < size)
    exponent++;
  return exponent;
}

static void *take(int exponent) {
  block *found = free_blocks[exponent];
  if (found) {
    free_blocks[exponent] = found->next;
    return found;
  }
  found = heap + heap_used;
  heap_used += (size_t)1 << exponent;
  REQUIRE(heap_used <= COUNT(heap));
  return found;
}

static void *reallocate(void *unused, void *old, size_t old_size, size_t size) {
  void *fresh = size ? take(size_class(size)) : NULL;
  if (old) {
    if (fresh)
      memcpy(fresh, old, size < old_size ? size : old_size);
    block **list = &free_blocks[size_class(old_size)];
    ((block *)old)->next = *list;
    *list = old;
  }
  return fresh;
}

int main(void) {
  static char script[4096];
  REQUIRE(read_input(script, sizeof script) < sizeof script);
  lua_State *lua = lua_newstate(reallocate, NULL);
  luaL_requiref(lua, LUA_GNAME, luaopen_base, 1);
  luaL_requiref(lua, LUA_STRLIBNAME, luaopen_string, 1);
  luaL_requiref(lua, LUA_TABLIBNAME, luaopen_table, 1);
  int failed;
  TIME(failed = luaL_dostring(lua, script));
  const char *result = lua_tostring(lua, -1);
  REQUIRE(result != NULL);
  fprintf(failed ? stderr : stdout, "%s\n", result);
  return failed;
}
