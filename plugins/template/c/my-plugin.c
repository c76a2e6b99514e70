/* A detector for colisa. As it stands it tests two circles: change it to test what you like.
 *
 *     cmake -S . -B build && cmake --build build
 *     colisa check "build/my-plugin.so"
 *
 * <colisa/plugin.h> gives each kind's fields, and `find`, which an index has in place of `filter`.
 */
#include <colisa/plugin.h>

#include <math.h>

static int collide(const colisa_shape* a, const colisa_shape* b) {
    if (a->kind != COLISA_CIRCLE || b->kind != COLISA_CIRCLE) {
        return 1; /* kept, for a later link to decide */
    }
    /* Touching is colliding, so this is <= and not <. */
    const double x = b->center.x - a->center.x;
    const double y = b->center.y - a->center.y;
    return sqrt(x * x + y * y) <= a->radius + b->radius;
}

/* Moves the pairs that it keeps to the front. */
static int filter(void* self, const colisa_scene* scene, colisa_pair* pairs, uint32_t* count) {
    (void)self;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < *count; ++i) {
        if (collide(&scene->shapes[pairs[i].a], &scene->shapes[pairs[i].b])) {
            pairs[kept++] = pairs[i];
        }
    }
    *count = kept;
    return COLISA_OK;
}

static const colisa_detector detector = {
    .size = sizeof(colisa_detector),
    .name = "my-plugin",
    /* A claim: among these kinds, it keeps no pair that is apart. Join kinds with |. */
    .exact_on = COLISA_CIRCLE,
    .precision = COLISA_DOUBLE,
    .filter = filter,
};

const colisa_library* colisa_plugin(void) {
    static const colisa_detector* const detectors[] = {&detector};
    static const colisa_library library = {COLISA_INTERFACE_VERSION, 1, detectors};
    return &library;
}
