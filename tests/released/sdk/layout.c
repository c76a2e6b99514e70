/* Prints the constants of colisa/plugin.h and the layout of its structs, on which every plugin
 * that has been built depends. A struct that starts with `size` may grow at its end. */
#include <colisa/plugin.h>

#include <stddef.h>
#include <stdio.h>

#define NUMBER(name) printf("%s = %u\n", #name, (unsigned)(name))
#define TEXT(name) printf("%s = %s\n", #name, name)
#define FIELD(type, name) printf("%s.%s at %u\n", #type, #name, (unsigned)offsetof(type, name))
#define SIZE(type) printf("%s has %u bytes\n", #type, (unsigned)sizeof(type))

int main(void) {
    NUMBER(COLISA_INTERFACE_VERSION), NUMBER(COLISA_EVERY_KIND), NUMBER(COLISA_AABB);
    NUMBER(COLISA_CIRCLE), NUMBER(COLISA_OBB), NUMBER(COLISA_CAPSULE), NUMBER(COLISA_POLYGON);
    NUMBER(COLISA_POLYLINE), NUMBER(COLISA_DOUBLE), NUMBER(COLISA_SINGLE), NUMBER(COLISA_OK);
    NUMBER(COLISA_FAILED), NUMBER(COLISA_VOLUME), NUMBER(COLISA_CELL), NUMBER(COLISA_FIRST);
    NUMBER(COLISA_SECOND), NUMBER(COLISA_GUIDE), NUMBER(COLISA_PARTING), NUMBER(COLISA_JOINING);
    TEXT(COLISA_PARAMETERS), TEXT(COLISA_THREADS), TEXT(COLISA_UPDATES), TEXT(COLISA_QUERY);
    TEXT(COLISA_CONTACTS), TEXT(COLISA_DRAWING), TEXT(COLISA_EXPLANATION), TEXT(COLISA_COUNTERS);
    TEXT(COLISA_PHASES), TEXT(COLISA_DETAILS);

    SIZE(colisa_vec2), FIELD(colisa_vec2, x), FIELD(colisa_vec2, y);
    SIZE(colisa_pair), FIELD(colisa_pair, a), FIELD(colisa_pair, b);
    SIZE(colisa_shape), FIELD(colisa_shape, a), FIELD(colisa_shape, min);
    FIELD(colisa_shape, center), FIELD(colisa_shape, b), FIELD(colisa_shape, max);
    FIELD(colisa_shape, half), FIELD(colisa_shape, axis), FIELD(colisa_shape, radius);
    FIELD(colisa_shape, kind), FIELD(colisa_shape, outline);
    FIELD(colisa_scene, size), FIELD(colisa_scene, count), FIELD(colisa_scene, shapes);
    FIELD(colisa_scene, points), FIELD(colisa_scene, point_starts), FIELD(colisa_scene, ids);
    FIELD(colisa_scene, angles), FIELD(colisa_scene, groups), FIELD(colisa_scene, ignored);
    FIELD(colisa_scene, ignored_count), FIELD(colisa_scene, details);
    FIELD(colisa_sink, size), FIELD(colisa_sink, context), FIELD(colisa_sink, add);
    FIELD(colisa_detector, size), FIELD(colisa_detector, exact_on);
    FIELD(colisa_detector, precision), FIELD(colisa_detector, name);
    FIELD(colisa_detector, summary), FIELD(colisa_detector, create);
    FIELD(colisa_detector, destroy), FIELD(colisa_detector, prepare), FIELD(colisa_detector, find);
    FIELD(colisa_detector, filter), FIELD(colisa_detector, last_error);
    FIELD(colisa_detector, extension), FIELD(colisa_detector, data);
    SIZE(colisa_library), FIELD(colisa_library, interface_version);
    FIELD(colisa_library, detector_count), FIELD(colisa_library, detectors);
    SIZE(colisa_parameter), FIELD(colisa_parameter, name), FIELD(colisa_parameter, summary);
    FIELD(colisa_parameter, initial), FIELD(colisa_parameter, least);
    FIELD(colisa_parameter, most), FIELD(colisa_parameter, whole);
    SIZE(colisa_parameters), FIELD(colisa_parameters, count);
    FIELD(colisa_parameters, parameters), FIELD(colisa_parameters, set);
    SIZE(colisa_contact), FIELD(colisa_contact, point), FIELD(colisa_contact, normal);
    FIELD(colisa_contact, depth);
    FIELD(colisa_canvas, size), FIELD(colisa_canvas, context), FIELD(colisa_canvas, view_min);
    FIELD(colisa_canvas, view_max), FIELD(colisa_canvas, pixel), FIELD(colisa_canvas, add);
    FIELD(colisa_canvas, step);
    SIZE(colisa_threads), FIELD(colisa_threads, set), SIZE(colisa_updates);
    FIELD(colisa_updates, update), SIZE(colisa_query), FIELD(colisa_query, query);
    SIZE(colisa_contacts), FIELD(colisa_contacts, contact), SIZE(colisa_drawing);
    FIELD(colisa_drawing, draw), SIZE(colisa_explanation), FIELD(colisa_explanation, explain);
    SIZE(colisa_counters), FIELD(colisa_counters, count), SIZE(colisa_phases);
    FIELD(colisa_phases, fit_ms), SIZE(colisa_details), FIELD(colisa_details, reserved);
    return 0;
}
