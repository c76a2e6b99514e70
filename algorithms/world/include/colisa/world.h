/* colisa's collision detection, as a library for a game. C11, or any C++.
 *
 * A world holds shapes. Add, move and remove them, and ask about them at any time: the world keeps
 * its own index up to date, at the cost of what has changed. Shapes are closed sets, so touching is
 * colliding. x runs to the right, y runs up, and angles are in degrees, anticlockwise.
 *
 * Rules for every call:
 * - It returns COLISA_OK or one of the errors below. A call that is refused changes nothing.
 * - Numbers must be finite, and within 1e30 of zero.
 * - It copies what it is given. An array may be null if its count is 0.
 * - A world is for one thread at a time, even to ask questions. Worlds share nothing.
 *
 * The structs for points, pairs, rays, casts and answers are those of <colisa/plugin.h>. A program
 * that is built against this header works with every later version of the library.
 */
#ifndef COLISA_WORLD_H
#define COLISA_WORLD_H

#include <colisa/plugin.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef COLISA_WORLD_EXPORTS
#define COLISA_WORLD_API COLISA_EXPORT
#else
#define COLISA_WORLD_API
#endif

#define COLISA_NULL_POINTER 2
#define COLISA_BAD_NUMBER 3
#define COLISA_BAD_SIZE 4
#define COLISA_BAD_POLYGON 5
#define COLISA_BAD_FILTER 6
#define COLISA_BAD_SHAPE 7
#define COLISA_SAME_SHAPE 8
#define COLISA_TOO_MANY 9
#define COLISA_NO_MEMORY 10 /* the world then gives this for every call, and must be destroyed */

/* A sentence in English that says what an error means. It is never freed. */
COLISA_WORLD_API const char* colisa_error_text(int error);

typedef struct colisa_world colisa_world;

/* Null if there is no memory. */
COLISA_WORLD_API colisa_world* colisa_world_create(void);

/* It may be given null. */
COLISA_WORLD_API void colisa_world_destroy(colisa_world* world);

/* ---- Shapes ----
 *
 * Each call to add one gives its number in `*shape`, unless that is null. Numbers count up from 0,
 * and those of removed shapes are used again, so they can index an array of the game's own. After
 * an error, the number is COLISA_NO_SHAPE. A shape may have no area, down to a single point. */

#define COLISA_NO_SHAPE 0xFFFFFFFFU
#define COLISA_LAYER_COUNT 1024U
#define COLISA_STATIC 1U

/* Two shapes are never a pair if both are static, or if their layers ignore each other. A static
 * shape can still be moved. {0, 0} is an ordinary shape. */
typedef struct colisa_filter {
    uint32_t layer; /* below COLISA_LAYER_COUNT */
    uint32_t flags; /* COLISA_STATIC, or 0 */
} colisa_filter;

COLISA_WORLD_API int colisa_world_add_box(colisa_world* world, colisa_vec2 min, colisa_vec2 max,
                                          colisa_filter filter, uint32_t* shape);

COLISA_WORLD_API int colisa_world_add_circle(colisa_world* world, colisa_vec2 center, double radius,
                                             colisa_filter filter, uint32_t* shape);

/* All that is within `radius` of the segment from `a` to `b`. */
COLISA_WORLD_API int colisa_world_add_capsule(colisa_world* world, colisa_vec2 a, colisa_vec2 b,
                                              double radius, colisa_filter filter, uint32_t* shape);

/* It is filled, and may be concave. The first ring is its outline, and any others are holes.
 * `points` holds the rings one after another, wound either way. None may cross itself. */
COLISA_WORLD_API int colisa_world_add_polygon(colisa_world* world, const colisa_vec2* points,
                                              const uint32_t* ring_sizes, uint32_t ring_count,
                                              colisa_filter filter, uint32_t* shape);

/* A chain of segments, with no inside. */
COLISA_WORLD_API int colisa_world_add_polyline(colisa_world* world, const colisa_vec2* points,
                                               uint32_t count, colisa_filter filter,
                                               uint32_t* shape);

/* Takes the shape as it was added, turns it about (0, 0), and then shifts it by `position`. So add
 * a moving shape centred on (0, 0), and give its place and angle here in each frame. */
COLISA_WORLD_API int colisa_world_move(colisa_world* world, uint32_t shape, colisa_vec2 position,
                                       double degrees);

COLISA_WORLD_API int colisa_world_remove(colisa_world* world, uint32_t shape);

/* Sets whether two layers ignore each other. They may be the same layer. At first, none does. */
COLISA_WORLD_API int colisa_world_ignore(colisa_world* world, uint32_t layer, uint32_t other_layer,
                                         int ignores);

/* ---- Questions. Those that take an array are quickest with many at once. ---- */

/* Each pair of shapes that meet, once, with the lower number first. The pairs are in no order. The
 * world owns the array, which is valid until this is next called or the world is destroyed. */
COLISA_WORLD_API int colisa_world_pairs(colisa_world* world, const colisa_pair** pairs,
                                        uint32_t* count);

/* A region or a ray passes over the layers that its own `layer` ignores. This one ignores none. */
#define COLISA_NO_LAYER 0xFFFFFFFFU

/* The shapes that meet a box, in order. The world owns the array, and the next call for a region
 * replaces it. */
COLISA_WORLD_API int colisa_world_region(colisa_world* world, colisa_vec2 min, colisa_vec2 max,
                                         uint32_t layer, const uint32_t** shapes, uint32_t* count);

/* The first shape that is hit, or in a tie the one with the lowest number. `t` is how far along the
 * ray or the move that is, from 0 to 1, and the unit `normal` points out of the shape. From inside
 * a shape, or for a ray from its edge, t is 0 and the normal is (0, 0). On a miss, `shape` is
 * COLISA_NO_SHAPE and t is 1. */
typedef struct colisa_world_hit {
    double t;
    colisa_vec2 normal;
    uint32_t shape;
    uint32_t reserved; /* 0 */
} colisa_world_hit;

COLISA_WORLD_API int colisa_world_rays(colisa_world* world, const colisa_ray* rays, uint32_t count,
                                       uint32_t layer, colisa_world_hit* hits);

/* How far each shape could travel. None is moved. A shape passes through the layers that it
 * ignores, and does not hit what it only slides along or leaves. One that starts overlapping a
 * shape hits it at once, whichever way it goes. In a tie, a hit on nothing but a corner is last. */
COLISA_WORLD_API int colisa_world_casts(colisa_world* world, const colisa_cast* casts,
                                        uint32_t count, colisa_world_hit* hits);

/* These two answer for any two shapes, whatever their filters. */
COLISA_WORLD_API int colisa_world_distances(colisa_world* world, const colisa_pair* pairs,
                                            uint32_t count, colisa_distance* distances);

/* Moving b by `depth` along the unit `normal` leaves the two just touching. Both points are in both
 * shapes, and may be the same point. The depth is -1 for shapes that are apart. */
typedef struct colisa_world_contact {
    colisa_vec2 point, second_point, normal;
    double depth;
    uint32_t is_least; /* 0 if two concave outlines were too tangled to find the least such move */
    uint32_t reserved; /* 0 */
} colisa_world_contact;

COLISA_WORLD_API int colisa_world_contacts(colisa_world* world, const colisa_pair* pairs,
                                           uint32_t count, colisa_world_contact* contacts);

/* ---- With no world ---- */

/* The pairs among `box_count` boxes, each of which is four numbers: min x, min y, max x and max y.
 * They are read where they are. Each pair has the lower index first. Give the array to
 * colisa_free_pairs afterwards. It is null after an error. */
COLISA_WORLD_API int colisa_find_pairs(const double* boxes, uint32_t box_count, colisa_pair** pairs,
                                       uint32_t* count);

/* It may be given null. */
COLISA_WORLD_API void colisa_free_pairs(colisa_pair* pairs);

#ifdef __cplusplus
}
#endif

#endif
