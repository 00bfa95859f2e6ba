#include <lauxlib.h>
#include <lualib.h>
#include <stdlib.h>

static const char SCRIPT[] = {
#embed "script.lua"
    , 0};

int main(int count, char **arguments) {
    int rounds = count > 1 ? atoi(arguments[1]) : 1;
    for (int round = 0; round < rounds; round++) {
        lua_State *state = luaL_newstate();
        luaL_openlibs(state);
        if (luaL_dostring(state, SCRIPT)) {
            fprintf(stderr, "%s\n", lua_tostring(state, -1));
            return 1;
        }
        lua_close(state);
    }
}
