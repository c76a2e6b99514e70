/* A right detector in C, with no state and none of the optional calls. */
#include <colisa/plugin.h>

static int filter(void* self, const colisa_scene* scene, colisa_pair* pairs, uint32_t* count) {
    (void)self;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < *count; ++i) {
        const colisa_shape* a = &scene->shapes[pairs[i].a];
        const colisa_shape* b = &scene->shapes[pairs[i].b];
        if ((a->kind | b->kind) != COLISA_AABB || (a->min.x <= b->max.x && b->min.x <= a->max.x &&
                                                   a->min.y <= b->max.y && b->min.y <= a->max.y)) {
            pairs[kept++] = pairs[i];
        }
    }
    *count = kept;
    return COLISA_OK;
}

const colisa_library* colisa_plugin(void) {
    static const colisa_detector detector = {.size = sizeof(colisa_detector),
                                             .exact_on = COLISA_AABB,
                                             .name = "plain-c",
                                             .filter = filter};
    static const colisa_detector* const detectors[] = {&detector};
    static const colisa_library library = {COLISA_INTERFACE_VERSION, 1, detectors};
    return &library;
}
