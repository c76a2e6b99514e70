/* A circle against a box, in whole numbers, with touching apart. It fails if it is asked anything
 * else. */
#include <colisa/plugin.h>

#include <math.h>
#include <string.h>

static int filter(void* self, const colisa_scene* scene, colisa_pair* pairs, uint32_t* count) {
    (void)self;
    uint32_t kept = 0;
    for (uint32_t index = 0; index < *count; ++index) {
        const colisa_shape* circle = &scene->shapes[pairs[index].a];
        const colisa_shape* box = &scene->shapes[pairs[index].b];
        if (circle->kind != COLISA_CIRCLE || box->kind != COLISA_AABB ||
            circle->radius != floor(circle->radius)) {
            return COLISA_FAILED;
        }
        const double x = circle->center.x - fmax(box->min.x, fmin(circle->center.x, box->max.x));
        const double y = circle->center.y - fmax(box->min.y, fmin(circle->center.y, box->max.y));
        if (x * x + y * y < circle->radius * circle->radius) {
            pairs[kept++] = pairs[index];
        }
    }
    *count = kept;
    return COLISA_OK;
}

static const void* extension(const colisa_detector* detector, const char* name) {
    static const colisa_pairing circle_and_box = {COLISA_CIRCLE, COLISA_AABB};
    static const colisa_pairings pairings = {1, &circle_and_box};
    static const colisa_conventions conventions = {"touching=apart,integers=true,zero_sizes=false"};
    (void)detector;
    if (strcmp(name, COLISA_PAIRINGS) == 0) {
        return &pairings;
    }
    return strcmp(name, COLISA_CONVENTIONS) == 0 ? &conventions : NULL;
}

COLISA_EXPORT const colisa_library* colisa_plugin(void) {
    static const colisa_detector detector = {.size = sizeof(colisa_detector),
                                             .name = "declared-in-c",
                                             .filter = filter,
                                             .extension = extension};
    static const colisa_detector* const detectors[] = {&detector};
    static const colisa_library library = {COLISA_INTERFACE_VERSION, 1, detectors};
    return &library;
}
