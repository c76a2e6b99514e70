/* Built against the frozen copy of version 1 of the header beside it, with every table that
 * version had. It must load and work in every later colisa, so neither file may change. */
#include "colisa/plugin.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    double margin;
    double tests;
    double threads;
    double moved;
    double details;
} State;

static void* create(const colisa_detector* detector) {
    (void)detector;
    return calloc(1, sizeof(State));
}

static int prepare(void* self, const colisa_scene* scene) {
    ((State*)self)->tests = 0;
    ((State*)self)->details = scene->details ? (double)strlen(scene->details) : -1;
    return scene->size >= sizeof(colisa_scene) ? COLISA_OK : COLISA_FAILED;
}

static int update(void* self, const colisa_scene* scene, const uint32_t* moved, uint32_t count) {
    ((State*)self)->moved = count > 0 ? (double)scene->ids[moved[count - 1]] : 0;
    return prepare(self, scene);
}

static int use_threads(void* self, uint32_t count) {
    ((State*)self)->threads = count;
    return COLISA_OK;
}

static int meets(State* state, const colisa_shape* shape, colisa_vec2 min, colisa_vec2 max) {
    ++state->tests;
    return shape->kind != COLISA_AABB ||
           (shape->min.x - state->margin <= max.x && min.x <= shape->max.x + state->margin &&
            shape->min.y - state->margin <= max.y && min.y <= shape->max.y + state->margin);
}

static int keeps(void* self, const colisa_scene* scene, colisa_pair pair) {
    const colisa_shape* second = &scene->shapes[pair.b];
    return colisa_can_pair(scene, pair.a, pair.b) &&
           (second->kind != COLISA_AABB ||
            meets(self, &scene->shapes[pair.a], second->min, second->max));
}

static int find(void* self, const colisa_scene* scene, const colisa_sink* sink) {
    colisa_pair pair;
    for (pair.a = 0; pair.a < scene->count; ++pair.a) {
        for (pair.b = 0; pair.b < pair.a; ++pair.b) {
            if (keeps(self, scene, pair) && sink->add(sink->context, &pair, 1) != COLISA_OK) {
                return COLISA_OK;
            }
        }
    }
    return COLISA_OK;
}

static int filter(void* self, const colisa_scene* scene, colisa_pair* pairs, uint32_t* count) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < *count; ++i) {
        pairs[kept] = pairs[i];
        kept += (uint32_t)keeps(self, scene, pairs[i]);
    }
    *count = kept;
    return COLISA_OK;
}

static int set(void* self, uint32_t index, double value) {
    ((State*)self)->margin = value;
    return index == 0 ? COLISA_OK : COLISA_FAILED;
}

static int query(void* self, const colisa_scene* scene, colisa_vec2 min, colisa_vec2 max,
                 void (*add)(void*, uint32_t), void* context) {
    for (uint32_t i = 0; i < scene->count; ++i) {
        if (meets(self, &scene->shapes[i], min, max)) {
            add(context, i);
        }
    }
    return COLISA_OK;
}

static int contact(void* self, const colisa_scene* scene, colisa_pair pair, colisa_contact* found) {
    (void)self, (void)scene, (void)pair;
    found->depth = -1;
    return COLISA_OK;
}

static int draw(void* self, const colisa_scene* scene, const colisa_canvas* canvas) {
    (void)self;
    for (uint32_t i = 0; i < scene->count; ++i) {
        if (scene->shapes[i].kind == COLISA_AABB) {
            canvas->add(canvas->context, &scene->shapes[i], COLISA_VOLUME);
        }
    }
    return COLISA_OK;
}

static int explain(void* self, const colisa_scene* scene, colisa_pair pair,
                   const colisa_canvas* canvas) {
    const double numbers[] = {(double)scene->ids[pair.a], scene->angles[pair.b]};
    canvas->step(canvas->context, "A is %1, and B is turned by %2.", numbers, 2);
    return draw(self, scene, canvas);
}

static int count(void* self, void (*add)(void*, const char*, double), void* context) {
    add(context, "tests", ((State*)self)->tests);
    add(context, "threads", ((State*)self)->threads);
    add(context, "last moved", ((State*)self)->moved);
    add(context, "bytes of details", ((State*)self)->details);
    return COLISA_OK;
}

static double fit_ms(void* self) {
    (void)self;
    return 0;
}

static const void* extension(const colisa_detector* detector, const char* name) {
    static const colisa_parameter margin = {"margin", "Widens each box", 0, 0, 10, 0};
    static const colisa_parameters parameters = {1, &margin, set};
    static const colisa_query queries = {query};
    static const colisa_contacts contacts = {contact};
    static const colisa_drawing drawing = {draw};
    static const colisa_explanation explanation = {explain};
    static const colisa_counters counters = {count};
    static const colisa_phases phases = {fit_ms};
    static const colisa_threads threads = {use_threads};
    static const colisa_updates updates = {update};
    static const colisa_details details = {0};
    const char* const names[] = {
        COLISA_PARAMETERS, COLISA_QUERY,  COLISA_CONTACTS, COLISA_DRAWING, COLISA_EXPLANATION,
        COLISA_COUNTERS,   COLISA_PHASES, COLISA_THREADS,  COLISA_UPDATES, COLISA_DETAILS};
    const void* const tables[] = {&parameters, &queries, &contacts, &drawing, &explanation,
                                  &counters,   &phases,  &threads,  &updates, &details};
    (void)detector;
    for (size_t i = 0; i < sizeof names / sizeof *names; ++i) {
        if (strcmp(name, names[i]) == 0) {
            return tables[i];
        }
    }
    return NULL;
}

const colisa_library* colisa_plugin(void) {
    static const colisa_detector detector = {sizeof(colisa_detector),
                                             COLISA_AABB,
                                             COLISA_DOUBLE,
                                             "version-1",
                                             NULL,
                                             create,
                                             free,
                                             prepare,
                                             find,
                                             filter,
                                             NULL,
                                             extension,
                                             NULL};
    static const colisa_detector* const detectors[] = {&detector};
    static const colisa_library library = {COLISA_INTERFACE_VERSION, 1, detectors};
    return &library;
}
