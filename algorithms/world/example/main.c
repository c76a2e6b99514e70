/* A ball is dropped onto a row of tiles, beside a coin. Each question is asked once. */
#include <colisa/world.h>

#include <stdio.h>
#include <stdlib.h>

static void check(int status) {
    if (status != COLISA_OK) {
        fprintf(stderr, "%s\n", colisa_error_text(status));
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    enum { Ground, Balls, Coins };
    colisa_world* world = colisa_world_create();

    /* Tiles are added where they stand. A shape that moves is centred on (0, 0), and placed. */
    for (int column = 0; column < 10; ++column) {
        const colisa_vec2 min = {16.0 * column, 0};
        const colisa_vec2 max = {min.x + 16, 16};
        check(colisa_world_add_box(world, min, max, (colisa_filter){Ground, COLISA_STATIC}, NULL));
    }
    const colisa_vec2 origin = {0, 0};
    uint32_t ball = 0;
    uint32_t coin = 0;
    check(colisa_world_add_circle(world, origin, 6, (colisa_filter){Balls, 0}, &ball));
    check(colisa_world_add_circle(world, origin, 2, (colisa_filter){Coins, 0}, &coin));
    colisa_vec2 place = {40, 100};
    check(colisa_world_move(world, ball, place, 0));
    check(colisa_world_move(world, coin, (colisa_vec2){60, 21}, 0));

    /* This ray starts in the ball, so it is put on a layer that ignores balls. */
    check(colisa_world_ignore(world, Balls, Balls, 1));
    const colisa_ray down = {place, {40, 0}};
    colisa_world_hit hit;
    check(colisa_world_rays(world, &down, 1, Balls, &hit));
    printf("A ray down from the ball hits shape %u, %g of the way along.\n", hit.shape, hit.t);

    const colisa_cast fall = {{0, -100}, ball, 0};
    check(colisa_world_casts(world, &fall, 1, &hit));
    printf("The ball can fall by %g.\n", 100 * hit.t);

    place.y -= 100 * hit.t + 1; /* a little too far */
    check(colisa_world_move(world, ball, place, 0));
    const colisa_pair* pairs = NULL;
    uint32_t count = 0;
    check(colisa_world_pairs(world, &pairs, &count));
    for (uint32_t index = 0; index < count; ++index) {
        colisa_world_contact contact;
        check(colisa_world_contacts(world, &pairs[index], 1, &contact));
        printf("Shapes %u and %u meet. Move the second by %g along (%g, %g).\n", pairs[index].a,
               pairs[index].b, contact.depth, contact.normal.x, contact.normal.y);
    }

    const colisa_pair ballAndCoin = {ball, coin};
    colisa_distance gap;
    check(colisa_world_distances(world, &ballAndCoin, 1, &gap));
    printf("The coin is %g away.\n", gap.distance);

    check(colisa_world_remove(world, coin));
    const uint32_t* inView = NULL;
    check(colisa_world_region(world, origin, (colisa_vec2){70, 50}, COLISA_NO_LAYER, &inView,
                              &count));
    printf("%u shapes are in view.\n", count);

    colisa_world_destroy(world);
    return 0;
}
