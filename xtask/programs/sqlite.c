#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

static const char SCRIPT[] = {
#embed "script.sql"
    , 0};

static int print_row(void *unused, int count, char **values, char **names) {
    for (int index = 0; index < count; index++) {
        printf("%s%c", values[index] ? values[index] : "null", index + 1 < count ? '|' : '\n');
    }
    return 0;
}

int main(int count, char **arguments) {
    int rounds = count > 1 ? atoi(arguments[1]) : 1;
    for (int round = 0; round < rounds; round++) {
        sqlite3 *database;
        if (sqlite3_open(":memory:", &database) || sqlite3_exec(database, SCRIPT, print_row, NULL, NULL)) {
            fprintf(stderr, "%s\n", sqlite3_errmsg(database));
            return 1;
        }
        sqlite3_close(database);
    }
}
