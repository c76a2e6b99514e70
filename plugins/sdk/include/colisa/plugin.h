/* The interface between colisa and a library of detectors. C11, or any C++.
 *
 * A detector narrows down pairs of shapes. It offers `find` (shapes to pairs), `filter` (pairs to
 * pairs) or both, and colisa supplies the other. One run is a call to `prepare`, then either one
 * call to `find` or any number of calls to `filter`.
 *
 * Rules for every call:
 * - Memory is freed by the side that allocated it. No exception may leave a call.
 * - No pointer is null unless its comment says that it may be.
 * - The calls on one instance come from one thread, one at a time.
 * - Strings are UTF-8 and end in a zero.
 *
 * A struct that starts with `size` may gain fields at its end. Everything else that is optional is
 * a named extension table. So a plugin built against this header loads in every later colisa.
 */
#ifndef COLISA_PLUGIN_H
#define COLISA_PLUGIN_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define COLISA_INTERFACE_VERSION 1

#if defined(_WIN32)
#define COLISA_EXPORT __declspec(dllexport)
#else
#define COLISA_EXPORT __attribute__((visibility("default")))
#endif

/* Kinds of shape. Each is one bit, so a set of kinds is their sum. */
#define COLISA_AABB 1U
#define COLISA_CIRCLE 2U
#define COLISA_OBB 4U
#define COLISA_CAPSULE 8U
#define COLISA_POLYGON 16U
#define COLISA_POLYLINE 32U
#define COLISA_EVERY_KIND 63U

/* The arithmetic that a detector uses. It sets how near to touching a pair may go either way. */
#define COLISA_DOUBLE 0U
#define COLISA_SINGLE 1U

/* What a call returns. After COLISA_FAILED, colisa asks `last_error` for the reason. */
#define COLISA_OK 0
#define COLISA_FAILED 1

typedef struct colisa_vec2 {
    double x, y;
} colisa_vec2;

/* One shape: 64 bytes, a cache line. Shapes are closed sets, so touching is colliding.
 *
 *   kind      a             b             axis               radius
 *   aabb      min           max           (1, 0)             0
 *   circle    center        center        (1, 0)             its radius
 *   obb       center        half          its unit x axis    0
 *   capsule   a             b             (1, 0)             its radius
 *   polygon   first point   first point   (1, 0)             0
 *   polyline  first point   first point   (1, 0)             0
 *
 * Every field is set for every kind, so that bounds need no switch on the kind. An obb's axis is
 * exact at quarter turns. */
typedef struct colisa_shape {
    union {
        colisa_vec2 a, min, center;
    };
    union {
        colisa_vec2 b, max, half;
    };
    colisa_vec2 axis;
    double radius;
    uint32_t kind;
    /* A polygon's or polyline's points run from points[point_starts[outline]] up to, but not
     * including, points[point_starts[outline + 1]]. There is at least one. A polygon may have
     * either winding, repeat points and touch itself, but does not cross itself. */
    uint32_t outline;
} colisa_shape;

/* The shapes. colisa owns all of it, read-only. It stays valid from `prepare` until the next
 * `prepare` or `destroy`. An array with no elements may be null. */
typedef struct colisa_scene {
    uint32_t size; /* sizeof(colisa_scene) in the colisa that is running */
    uint32_t count;
    const colisa_shape* shapes;
    const colisa_vec2* points;
    const uint32_t* point_starts;
    const int64_t* ids;   /* each shape's id in the scene file */
    const double* angles; /* each obb's angle in degrees, anticlockwise; 0 for other kinds */
    /* Read these through colisa_can_pair. `groups` is null when every pair counts. */
    const uint32_t* groups;
    const uint64_t* ignored;
    uint64_t ignored_count;
} colisa_scene;

/* Two different indices into colisa_scene.shapes, in either order. */
typedef struct colisa_pair {
    uint32_t a, b;
} colisa_pair;

/* Where `find` sends its pairs. colisa owns it, and it is valid during that call only. */
typedef struct colisa_sink {
    void* context;
    /* Copies a batch of any length; about a thousand is quickest. On anything but COLISA_OK,
     * colisa wants no more pairs, and `find` should return. */
    int (*add)(void* context, const colisa_pair* pairs, uint32_t count);
} colisa_sink;

/* The plugin owns this and its strings, which stay valid while the library is loaded. */
typedef struct colisa_detector {
    uint32_t size;       /* sizeof(colisa_detector) */
    uint32_t exact_on;   /* the kinds among which it never keeps a pair that does not collide */
    uint32_t precision;  /* COLISA_DOUBLE or COLISA_SINGLE */
    const char* name;    /* what users type */
    const char* summary; /* one line; may be null */

    /* Makes an instance, passed to the other calls as `self`, or returns null on failure. Both may
     * be null for a detector with no state, and `self` is then null. */
    void* (*create)(void);
    void (*destroy)(void* self);

    /* Starts a run: fit volumes or build an index here. It is timed. Buffers may be kept from an
     * earlier run, but never results. May be null. */
    int (*prepare)(void* self, const colisa_scene* scene);

    /* Reports each pair that may collide, once. May be null if `filter` is not. */
    int (*find)(void* self, const colisa_scene* scene, const colisa_sink* sink);

    /* Moves the pairs that may collide to the front of `pairs`, and lowers `*count` to their
     * number. colisa owns the array, which is valid during the call. May be null if `find` is not.
     */
    int (*filter)(void* self, const colisa_scene* scene, colisa_pair* pairs, uint32_t* count);

    /* Why the last call failed; `self` is null after a failed `create`. The plugin owns the text,
     * which stays valid until its next call. May be null, and may return null. */
    const char* (*last_error)(void* self);

    /* The extension table of that name, or null. The plugin owns it, and it stays valid while the
     * library is loaded. May be null. */
    const void* (*extension)(const char* name);
} colisa_detector;

/* The plugin owns this, and it stays valid while the library is loaded. */
typedef struct colisa_library {
    uint32_t interface_version; /* COLISA_INTERFACE_VERSION */
    uint32_t detector_count;
    const colisa_detector* const* detectors;
} colisa_library;

/* The one function that a plugin exports. */
COLISA_EXPORT const colisa_library* colisa_plugin(void);

/* 0 for two static shapes, or two whose layers ignore each other. colisa drops such pairs itself;
 * a detector may save time by dropping them sooner. */
static inline int colisa_can_pair(const colisa_scene* scene, uint32_t a, uint32_t b) {
    if (!scene->groups) {
        return 1;
    }
    /* A group is a layer number, doubled, plus 1 if static. Layer 0 ignores nothing. */
    const uint64_t first = scene->groups[a];
    const uint64_t second = scene->groups[b];
    if (first & second & 1U) {
        return 0;
    }
    /* `ignored` is sorted, and holds each pair of layer numbers both ways round. */
    const uint64_t key = (first >> 1U) << 32U | second >> 1U;
    uint64_t low = 0;
    uint64_t high = scene->ignored_count;
    while (low < high) {
        const uint64_t middle = low + (high - low) / 2;
        if (scene->ignored[middle] == key) {
            return 0;
        }
        if (scene->ignored[middle] < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return 1;
}

/* ---- Extension: parameters, as in `quadtree:capacity=8` ---- */

#define COLISA_PARAMETERS "colisa.parameters/1"

typedef struct colisa_parameter {
    const char* name;
    const char* summary; /* may be null */
    double initial, least, most;
    uint32_t whole; /* 1 if only whole numbers will do */
} colisa_parameter;

typedef struct colisa_parameters {
    uint32_t count;
    const colisa_parameter* parameters;
    /* Called for every parameter after `create`, with a value that is within its range. */
    int (*set)(void* self, uint32_t index, double value);
} colisa_parameters;

#ifdef __cplusplus
}
#endif

#endif
