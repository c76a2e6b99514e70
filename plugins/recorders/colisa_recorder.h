/* Logs a game's shapes, and the pairs that it finds to collide, for colisa to open. It is for C99
 * and C++, and there is nothing to link.
 *
 *     #include "colisa_recorder.h"
 *     colisa_recorder recorder;
 *     colisa_record_open(&recorder, "run.csv", COLISA_Y_DOWN);
 *
 *     // In each frame, where the game looks for collisions:
 *     colisa_record_layer(&recorder, "player", 0);        // optional: for the shapes that follow
 *     colisa_record_box(&recorder, player_id, rect.x, rect.y, rect.w, rect.h);
 *     colisa_record_circle(&recorder, ball_id, ball.x, ball.y, ball.radius);
 *     colisa_record_pair(&recorder, player_id, ball_id);  // optional: each pair that it found
 *     colisa_record_end_frame(&recorder);
 *
 *     colisa_record_close(&recorder);
 *
 * Then run `colisa run.csv`, or `colisa compare run.csv --pairs run.pairs.csv`.
 *
 * An id stays with its shape from frame to frame. Each frame is written as it ends, so a crash
 * loses none. If the file cannot be made, the other calls do nothing.
 */
#ifndef COLISA_RECORDER_H
#define COLISA_RECORDER_H

#include <stdio.h>
#include <string.h>

/* Which way the game's y points. On a screen it is down. */
typedef enum colisa_y_axis { COLISA_Y_DOWN = -1, COLISA_Y_UP = 1 } colisa_y_axis;

typedef struct colisa_recorder {
    long long frame;
    /* The rest is private. */
    FILE* shapes;
    FILE* pairs;
    const char* layer;
    int is_static;
    double up;
} colisa_recorder;

/* ---- Private ---- */

/* With every digit, and with a point whatever the locale. */
static inline void colisa_private_number(FILE* file, const char* before, double value) {
    char text[40];
    snprintf(text, sizeof text, "%.17g", value + 0.0); /* which makes -0 into 0 */
    char* const comma = strchr(text, ',');
    if (comma) {
        *comma = '.';
    }
    fprintf(file, "%s%s", before, text);
}

/* An apostrophe keeps a spreadsheet from running a name as a formula. colisa takes it off. */
static inline void colisa_private_text(FILE* file, const char* text) {
    const char* const first = text + strspn(text, "'");
    fputs(*first && strchr("=+-@\t\r", *first) ? "\"'" : "\"", file);
    for (; *text; ++text) {
        if (*text == '"') {
            fputc('"', file);
        }
        fputc(*text, file);
    }
    fputc('"', file);
}

/* Writes a row up to its last column. `cells` has a # for each column that takes a number. */
static inline void colisa_private_start_row(const colisa_recorder* recorder, long long id,
                                            const char* kind, const char* cells,
                                            const double* numbers) {
    FILE* const file = recorder->shapes;
    fprintf(file, "%lld,%lld,%s,", recorder->frame, id, kind);
    colisa_private_text(file, recorder->layer);
    fputs(recorder->is_static ? ",1" : ",0", file);
    for (; *cells; ++cells) {
        if (*cells == '#') {
            colisa_private_number(file, ",", *numbers++);
        } else {
            fputc(',', file);
        }
    }
    fputc(',', file);
}

static inline void colisa_private_row(const colisa_recorder* recorder, long long id,
                                      const char* kind, const char* cells, const double* numbers) {
    if (recorder->shapes) {
        colisa_private_start_row(recorder, id, kind, cells, numbers);
        fputc('\n', recorder->shapes);
    }
}

/* Returns whether all that was written to it is safe. */
static inline int colisa_private_close(FILE* file) {
    const int was_sound = file && !ferror(file);
    return file && fclose(file) == 0 && was_sound;
}

/* ---- Starting and ending. Both return 0, or else -1 if a file could not be written. ---- */

/* The pairs go beside the shapes: for run.csv, to run.pairs.csv. Both replace an earlier run's. */
static inline int colisa_record_open(colisa_recorder* recorder, const char* path,
                                     colisa_y_axis y_axis) {
    const char* const dot = strrchr(path, '.');
    const size_t stem = dot && !strpbrk(dot, "/\\") ? (size_t)(dot - path) : strlen(path);
    char pairs_path[FILENAME_MAX];
    const int length = snprintf(pairs_path, sizeof pairs_path, "%.*s.pairs.csv", (int)stem, path);
    memset(recorder, 0, sizeof *recorder);
    recorder->layer = "";
    recorder->up = y_axis == COLISA_Y_DOWN ? -1 : 1;
    if (length < FILENAME_MAX) {
        recorder->pairs = fopen(pairs_path, "wb");
    }
    if (recorder->pairs) {
        recorder->shapes = fopen(path, "wb");
    }
    if (!recorder->shapes) {
        return -1;
    }
    fputs("frame,a,b\n", recorder->pairs);
    fputs("frame,id,kind,layer,static,x,y,radius,min_x,min_y,max_x,max_y,"
          "half_width,half_height,angle_deg,x1,y1,x2,y2,wkt\n",
          recorder->shapes);
    return 0;
}

static inline int colisa_record_close(colisa_recorder* recorder) {
    const int safe = colisa_private_close(recorder->pairs) + colisa_private_close(recorder->shapes);
    memset(recorder, 0, sizeof *recorder);
    return safe == 2 ? 0 : -1;
}

/* ---- In each frame ---- */

/* For the shapes that follow, in this frame and later ones. `layer` must stay valid as long. Two
 * static shapes are never a pair. */
static inline void colisa_record_layer(colisa_recorder* recorder, const char* layer,
                                       int is_static) {
    recorder->layer = layer ? layer : "";
    recorder->is_static = is_static;
}

/* x and y are its centre. */
static inline void colisa_record_circle(const colisa_recorder* recorder, long long id, double x,
                                        double y, double radius) {
    const double numbers[] = {x, y * recorder->up, radius};
    colisa_private_row(recorder, id, "circle", "###...........", numbers);
}

/* An upright box. x and y are its corner of least x and y: on a screen, the top left. */
static inline void colisa_record_box(const colisa_recorder* recorder, long long id, double x,
                                     double y, double width, double height) {
    const double low = recorder->up > 0 ? y : -(y + height);
    const double high = recorder->up > 0 ? y + height : -y;
    const double numbers[] = {x, low, x + width, high};
    colisa_private_row(recorder, id, "aabb", "...####.......", numbers);
}

/* x and y are its centre. It is turned from the game's x axis towards its y axis. */
static inline void colisa_record_turned_box(const colisa_recorder* recorder, long long id, double x,
                                            double y, double width, double height, double degrees) {
    const double numbers[] = {x, y * recorder->up, width / 2, height / 2, degrees * recorder->up};
    colisa_private_row(recorder, id, "obb", "##.....###....", numbers);
}

/* All that is within `radius` of a segment. */
static inline void colisa_record_capsule(const colisa_recorder* recorder, long long id, double x1,
                                         double y1, double x2, double y2, double radius) {
    const double numbers[] = {radius, x1, y1 * recorder->up, x2, y2 * recorder->up};
    colisa_private_row(recorder, id, "capsule", "..#.......####", numbers);
}

/* `xy` has x and y for each of its `count` corners, in order. */
static inline void colisa_record_polygon(const colisa_recorder* recorder, long long id,
                                         const double* xy, size_t count) {
    FILE* const file = recorder->shapes;
    if (!file || count == 0) {
        return;
    }
    colisa_private_start_row(recorder, id, "polygon", "..............", xy);
    for (size_t corner = 0; corner <= count; ++corner) {
        const double* const point = xy + 2 * (corner % count);
        colisa_private_number(file, corner == 0 ? "\"POLYGON ((" : ", ", point[0]);
        colisa_private_number(file, " ", point[1] * recorder->up);
    }
    fputs("))\"\n", file);
}

/* The game found these two to collide in this frame. */
static inline void colisa_record_pair(const colisa_recorder* recorder, long long a, long long b) {
    if (recorder->shapes) {
        fprintf(recorder->pairs, "%lld,%lld,%lld\n", recorder->frame, a, b);
    }
}

static inline void colisa_record_end_frame(colisa_recorder* recorder) {
    if (recorder->shapes) {
        fflush(recorder->pairs);
        fflush(recorder->shapes);
    }
    ++recorder->frame;
}

#endif
