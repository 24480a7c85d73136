/* The usual contest solutions: scanf, a byte a cell and an array queue. The argument names one. */
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { PITCH = 512, ROWS = 503 };

static char cells[ROWS * PITCH];
static int32_t queue[2 * ROWS * PITCH];
static const int32_t moves[8] = {1,         -1,        PITCH,      -PITCH,
                                 PITCH + 1, PITCH - 1, -PITCH + 1, -PITCH - 1};

/* Leaves a border of zeros, so that no move needs a bounds check. */
static int32_t read_rows(int32_t rows)
{
    for (int32_t row = 1; row <= rows; row++) {
        if (scanf("%510s", cells + row * PITCH + 1) != 1)
            return 0;
    }
    memset(cells + (rows + 1) * PITCH, 0, PITCH);
    return 1;
}

static void graze(int32_t number)
{
    int32_t rows, columns, row, column;
    if (scanf("%d %d %d %d", &rows, &columns, &row, &column) != 4 || !read_rows(rows))
        return;
    int32_t bullets = 0;
    int32_t tail = 0;
    queue[tail++] = row * PITCH + column;
    cells[queue[0]] = 0;
    for (int32_t head = 0; head < tail; head++) {
        for (int32_t move = 0; move < 4; move++) {
            const int32_t next = queue[head] + moves[move];
            if (cells[next] == '.')
                queue[tail++] = next;
            bullets += cells[next] == '*';
            cells[next] = 0;
        }
    }
    printf("Case %d: %d\n", number, bullets);
}

static void minemap(int32_t number)
{
    int32_t side, mines, row, column;
    if (scanf("%d %d", &side, &mines) != 2)
        return;
    memset(cells, 0, (size_t)(side + 2) * PITCH);
    for (row = 1; row <= side; row++)
        memset(cells + row * PITCH + 1, '?', (size_t)side);
    while (mines-- > 0 && scanf("%d %d", &row, &column) == 2)
        cells[row * PITCH + column] = '*';
    int32_t tail = 0;
    queue[tail++] = (side + 1) / 2 * (PITCH + 1);
    cells[queue[0]] = '.';
    for (int32_t head = 0; head < tail; head++) {
        const int32_t cell = queue[head];
        for (int32_t move = 0; move < 8; move++) {
            if (cells[cell + moves[move]] == '*')
                cells[cell] = '#';
        }
        for (int32_t move = 0; move < 8 && cells[cell] == '.'; move++) {
            if (cells[cell + moves[move]] == '?')
                cells[queue[tail++] = cell + moves[move]] = '.';
        }
    }
    printf("Scenario #%d:\n", number);
    for (row = 1; row <= side; row++)
        puts(cells + row * PITCH + 1);
    puts("");
}

/* From the prisoner to the first friend. A guard's cell goes through the queue twice. */
static int32_t rescue_time(int32_t prisoner)
{
    int32_t tail = 0;
    queue[tail++] = prisoner;
    for (int32_t head = 0, time = 1; head < tail; time++) {
        for (const int32_t end = tail; head < end; head++) {
            const int32_t cell = queue[head];
            if (cell < 0)
                queue[tail++] = -cell;
            for (int32_t move = 0; move < 4 && cell > 0; move++) {
                const int32_t next = cell + moves[move];
                if (cells[next] == 'r')
                    return time;
                if (cells[next] == '.' || cells[next] == 'x')
                    queue[tail++] = cells[next] == '.' ? next : -next;
                cells[next] = 0;
            }
        }
    }
    return -1;
}

static void rescue(int32_t rows)
{
    int32_t time = -1;
    for (int32_t row = 1; row <= rows; row++) {
        const char *const prisoner = strchr(cells + row * PITCH + 1, 'a');
        if (prisoner != NULL) {
            time = rescue_time((int32_t)(prisoner - cells));
            break;
        }
    }
    if (time < 0)
        puts("can not arrived");
    else
        printf("%d\n", time);
}

int main(int argc, char **argv)
{
    int32_t count, columns;
    if (argc != 2)
        return 2;
    if (strcmp(argv[1], "rescue") == 0) {
        while (scanf("%d %d", &count, &columns) == 2 && read_rows(count))
            rescue(count);
    } else if (scanf("%d", &count) == 1) {
        for (int32_t number = 1; number <= count; number++)
            (strcmp(argv[1], "graze") == 0 ? graze : minemap)(number);
    }
    return 0;
}
