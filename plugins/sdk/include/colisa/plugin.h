/* The interface between colisa and a library of detectors. C11, or any C++.
 *
 * A detector narrows down pairs of shapes. It offers `find` (shapes to pairs), `filter` (pairs to
 * pairs) or both, and colisa supplies the other. One run is a call to `prepare`, then either one
 * call to `find` or any number of calls to `filter`. A detector may also answer rays, casts,
 * distances or contacts, through extensions, and then needs neither.
 *
 * Rules for every call:
 * - Memory is freed by the side that allocated it. No exception may leave a call.
 * - No pointer is null unless its comment says that it may be.
 * - The calls on one instance come from one thread, one at a time. A plugin may use threads of its
 *   own, but calls back into colisa only from the thread that colisa called it on.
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
 * Every field is set for every kind, so the four basic kinds can be bounded without a branch: take
 * the box of a and b, or for an obb its centre and turned half size, and grow it by the radius. An
 * obb's axis is exact at quarter turns. */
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

/* The shapes. colisa owns all of it, read-only. It stays valid for one run, and for the
 * extension calls that follow it, but not in the next `prepare` or in `destroy`. An array with no
 * elements may be null. */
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
    /* Null unless the detector offers COLISA_DETAILS. */
    const char* details;
    /* Null unless the detector declares holes=true and some polygon has a hole. Then the holes of
     * outline n are the rings from hole_starts[n] up to, but not including, hole_starts[n + 1]. A
     * ring's points are found through point_starts, as an outline's are. A hole may have either
     * winding, and its edge belongs to the polygon. Before reading this, check that `size` reaches
     * it. */
    const uint32_t* hole_starts;
} colisa_scene;

/* Two different indices into colisa_scene.shapes, in either order. */
typedef struct colisa_pair {
    uint32_t a, b;
} colisa_pair;

/* Where `find` sends its pairs. colisa owns it, and it is valid during that call only. */
typedef struct colisa_sink {
    uint32_t size;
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
    void* (*create)(const struct colisa_detector* detector);
    void (*destroy)(void* self);

    /* Starts a run: fit volumes or build an index here. It is timed. Buffers may be kept from an
     * earlier run, but never results. May be null. */
    int (*prepare)(void* self, const colisa_scene* scene);

    /* Reports each pair that may collide, once. May be null. */
    int (*find)(void* self, const colisa_scene* scene, const colisa_sink* sink);

    /* Moves the pairs that may collide to the front of `pairs`, and lowers `*count` to their
     * number. colisa owns the array, which is valid during the call. May be null. */
    int (*filter)(void* self, const colisa_scene* scene, colisa_pair* pairs, uint32_t* count);

    /* Why the last call failed; `self` is null after a failed `create`. The plugin owns the text,
     * which stays valid until its next call. May be null, and may return null. */
    const char* (*last_error)(void* self);

    /* The extension table of that name, or null. The plugin owns it, and it stays valid while the
     * library is loaded. May be null. */
    const void* (*extension)(const struct colisa_detector* detector, const char* name);

    /* The plugin's own, for telling apart detectors that share these calls. May be null. */
    void* data;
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

/* ---- Extension: threads. Without it, or until it is called, a detector should use one. ---- */

#define COLISA_THREADS "colisa.threads/1"

typedef struct colisa_threads {
    /* Called after `create` with the most that it may use, the caller's included. */
    int (*set)(void* self, uint32_t count);
} colisa_threads;

/* ---- Extensions: updates from frame to frame. Without one, each frame is a new `prepare`. ---- */

#define COLISA_UPDATES_2 "colisa.updates/2"

/* In colisa_changes.new_indices, a shape that is gone. */
#define COLISA_REMOVED 0xFFFFFFFFU

/* How a scene differs from that of the instance's last run. colisa owns all of it, and it is valid
 * during one call. Each list is sorted, and may be null if it is empty.
 *
 * The shapes that stay keep their order, but an index changes when an earlier shape comes or goes.
 * A shape that changes its kind, its layer or whether it is static is both removed and added, and
 * so is a static one that moves. A new shape may have the id or the index of an old one. */
typedef struct colisa_changes {
    uint32_t size;
    uint32_t last_count; /* how many shapes the last scene had */
    uint32_t removed_count, added_count, moved_count;
    const uint32_t* removed; /* indices in the last scene */
    const uint32_t* added;   /* indices in this one */
    /* Indices in this one, of shapes that stay and may have moved, by any distance, or turned, or
     * taken another size or outline. */
    const uint32_t* moved;
    /* For each shape of the last scene, its index in this one, or COLISA_REMOVED. It may be null if
     * no shape was added or removed. */
    const uint32_t* new_indices;
} colisa_changes;

typedef struct colisa_updates_2 {
    /* Starts a run in place of `prepare`, and is timed. Results may be kept from the last run,
     * though no pointer into its scene. `find` must still report every pair. */
    int (*update)(void* self, const colisa_scene* scene, const colisa_changes* changes);
} colisa_updates_2;

/* The first revision knows only of moves. In a frame where a shape comes, goes or takes another
 * size, a detector that offers only this gets `prepare`. */
#define COLISA_UPDATES "colisa.updates/1"

typedef struct colisa_updates {
    /* As above. The scene is that of the instance's last run, except that the shapes in `moved` may
     * have moved or turned. colisa owns `moved`, which is sorted, is valid during the call, and may
     * be null if `count` is 0. */
    int (*update)(void* self, const colisa_scene* scene, const uint32_t* moved, uint32_t count);
} colisa_updates;

/* ---- Extension: conventions, which say how a detector's rules differ from colisa's ---- */

#define COLISA_CONVENTIONS "colisa.conventions/1"

/* The text is as `--assume` takes it, such as "touching=apart,convex=true,max_vertices=8". The
 * manual's page on conventions lists the keys. A shape that the detector does not accept is left
 * out of its scene, and colisa keeps that shape's pairs. */
typedef struct colisa_conventions {
    const char* text;
} colisa_conventions;

/* ---- Extension: pairings, for a test that takes some pairs of kinds and no others ---- */

#define COLISA_PAIRINGS "colisa.pairings/1"

/* Each side is a kind, or a set of kinds. */
typedef struct colisa_pairing {
    uint32_t a, b;
} colisa_pairing;

/* `filter`, casts, distances and contacts are asked about these only, with the two shapes in this
 * order. The detector is judged exact on them, and colisa keeps all other pairs. */
typedef struct colisa_pairings {
    uint32_t count;
    const colisa_pairing* pairings;
} colisa_pairings;

/* The extensions below are called after `prepare`, with the same scene. */

/* ---- Extension: region queries. Without it, colisa treats the region as one more shape. ---- */

#define COLISA_QUERY "colisa.query/1"

typedef struct colisa_query {
    /* Calls `add` once with each shape that may meet the closed box. */
    int (*query)(void* self, const colisa_scene* scene, colisa_vec2 min, colisa_vec2 max,
                 void (*add)(void* context, uint32_t shape), void* context);
} colisa_query;

/* ---- Extension: contacts that need not be the least. New code should offer COLISA_MANIFOLDS. ----
 */

#define COLISA_CONTACTS "colisa.contacts/1"

/* `point` is in both shapes. Moving b by `depth` along the unit `normal` leaves them touching. */
typedef struct colisa_contact {
    colisa_vec2 point, normal;
    double depth;
} colisa_contact;

typedef struct colisa_contacts {
    /* Fills in `contact`, or leaves its depth negative for a pair that it cannot answer. */
    int (*contact)(void* self, const colisa_scene* scene, colisa_pair pair,
                   colisa_contact* contact);
} colisa_contacts;

/* ---- Extensions: drawing, and explaining one decision ---- */

#define COLISA_DRAWING "colisa.drawing/1"
#define COLISA_EXPLANATION "colisa.explanation/1"

/* What a figure stands for. colisa chooses its look. */
#define COLISA_VOLUME 0U  /* fitted round a shape */
#define COLISA_CELL 1U    /* a cell or split line of an index */
#define COLISA_FIRST 2U   /* belongs to shape A of the pair */
#define COLISA_SECOND 3U  /* belongs to shape B */
#define COLISA_GUIDE 4U   /* a construction line */
#define COLISA_PARTING 5U /* what shows the two to be apart */
#define COLISA_JOINING 6U /* what they share */

/* colisa owns this, and it is valid during one call. It copies what it is given. */
typedef struct colisa_canvas {
    uint32_t size;
    void* context;
    colisa_vec2 view_min, view_max; /* what is on screen; there is no need to draw outside it */
    double pixel;                   /* the size of a pixel, or 0 if every detail is wanted */
    /* An aabb, circle, obb or capsule. With no radius, a circle is a point, a capsule a segment. */
    void (*add)(void* context, const colisa_shape* figure, uint32_t role);
    /* Starts a step of an explanation, to which the next figures belong. In `text`, %1 to %9 stand
     * for the numbers, which may be null if there are none. */
    void (*step)(void* context, const char* text, const double* numbers, uint32_t count);
} colisa_canvas;

typedef struct colisa_drawing {
    int (*draw)(void* self, const colisa_scene* scene, const colisa_canvas* canvas);
} colisa_drawing;

typedef struct colisa_explanation {
    /* Shows, in steps, how it decides the pair. Call the shapes A and B. */
    int (*explain)(void* self, const colisa_scene* scene, colisa_pair pair,
                   const colisa_canvas* canvas);
} colisa_explanation;

/* ---- Extensions: rays, casts, distances and contacts ----
 *
 * Each call takes a batch of `count` questions, and fills in an answer and an outcome for each.
 * colisa owns all the arrays, which are valid during the call. */

#define COLISA_RAYS "colisa.rays/1"
#define COLISA_CASTS "colisa.casts/1"
#define COLISA_DISTANCES "colisa.distances/1"
#define COLISA_MANIFOLDS "colisa.contacts/2"

/* Outcomes. Each starts as the first. */
#define COLISA_UNANSWERED 0U /* it cannot answer for those shapes */
#define COLISA_NOTHING 1U    /* a miss, or no contact */
#define COLISA_ANSWERED 2U
#define COLISA_NO_POINTS 3U /* a distance, without its two points */
#define COLISA_NOT_LEAST 4U /* a contact whose move parts the shapes, but may not be the least */

typedef struct colisa_ray {
    colisa_vec2 start, end;
} colisa_ray;

/* One of the scene's shapes travels by `move`, without turning. */
typedef struct colisa_cast {
    colisa_vec2 move;
    uint32_t shape;
    uint32_t reserved; /* 0 */
} colisa_cast;

/* `t` is how far along the ray or the move it hits, from 0 to 1. The unit `normal` is that of the
 * surface that is hit, and points out of it. From inside a shape, t is 0 and any normal will do. */
typedef struct colisa_hit {
    double t;
    colisa_vec2 normal;
} colisa_hit;

/* The distance is 0 for shapes that meet. Otherwise the two points are that far apart. */
typedef struct colisa_distance {
    double distance;
    colisa_vec2 on_a, on_b;
} colisa_distance;

/* Moving b by `depth` along the unit `normal` is the least move that leaves the shapes touching.
 * Both points are in both shapes. If there is only one point, give it twice. */
typedef struct colisa_manifold {
    colisa_vec2 point, second_point, normal;
    double depth;
} colisa_manifold;

typedef struct colisa_rays {
    /* Where rays[n] first hits the shape shapes[n]. */
    int (*test)(void* self, const colisa_scene* scene, const colisa_ray* rays,
                const uint32_t* shapes, uint32_t count, colisa_hit* hits, uint8_t* outcomes);
} colisa_rays;

typedef struct colisa_casts {
    /* Where casts[n] first hits the shape shapes[n], which stands still. Sliding along or leaving a
     * shape that it only touches may count as a hit or not. */
    int (*test)(void* self, const colisa_scene* scene, const colisa_cast* casts,
                const uint32_t* shapes, uint32_t count, colisa_hit* hits, uint8_t* outcomes);
} colisa_casts;

typedef struct colisa_distances {
    int (*test)(void* self, const colisa_scene* scene, const colisa_pair* pairs, uint32_t count,
                colisa_distance* distances, uint8_t* outcomes);
} colisa_distances;

typedef struct colisa_manifolds {
    /* The pairs may be apart. */
    int (*test)(void* self, const colisa_scene* scene, const colisa_pair* pairs, uint32_t count,
                colisa_manifold* manifolds, uint8_t* outcomes);
} colisa_manifolds;

/* ---- Extensions: an index's walk along rays and casts ---- */

#define COLISA_RAY_WALKS "colisa.ray-walks/1"
#define COLISA_CAST_WALKS "colisa.cast-walks/1"

/* colisa owns this, and it is valid during one call. */
typedef struct colisa_visitor {
    uint32_t size;
    void* context;
    /* Names a shape that ray or cast number `probe` may hit. It may be named more than once. `hit`
     * is null, unless the index answers for the whole scene and knows it. Returns the t past which
     * no more shapes are wanted for that probe, so it pays to name the nearest first. */
    double (*visit)(void* context, uint32_t probe, uint32_t shape, const colisa_hit* hit);
    /* Null, unless a user is stepping through the walk. Then draw its steps here. */
    const colisa_canvas* canvas;
} colisa_visitor;

typedef struct colisa_ray_walks {
    int (*walk)(void* self, const colisa_scene* scene, const colisa_ray* rays, uint32_t count,
                const colisa_visitor* visitor);
} colisa_ray_walks;

typedef struct colisa_cast_walks {
    /* colisa drops the travelling shape itself, and those whose layers it ignores. */
    int (*walk)(void* self, const colisa_scene* scene, const colisa_cast* casts, uint32_t count,
                const colisa_visitor* visitor);
} colisa_cast_walks;

/* ---- Extensions: numbers about the last run ---- */

#define COLISA_COUNTERS "colisa.counters/1"
#define COLISA_PHASES "colisa.phases/1"

typedef struct colisa_counters {
    /* Calls `add` for each counter. colisa copies the name. */
    int (*count)(void* self, void (*add)(void* context, const char* name, double value),
                 void* context);
} colisa_counters;

/* Without this, `prepare` counts as building if the detector offers `find`, else as fitting. */
typedef struct colisa_phases {
    /* The milliseconds of the last `prepare` that went on fitting. The rest went on building. */
    double (*fit_ms)(void* self);
} colisa_phases;

/* ---- Extension: the rest of what the scene file says about each shape ---- */

/* A detector that offers this table finds JSON in colisa_scene.details: an object that has, under
 * the index of each shape with any, its name, layer, static, velocity, spin and properties. */
#define COLISA_DETAILS "colisa.details/1"

typedef struct colisa_details {
    uint32_t reserved; /* 0 */
} colisa_details;

#ifdef __cplusplus
}
#endif

#endif
