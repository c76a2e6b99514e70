/* Two frames with every kind of shape. The other games here record the same. */
#include "colisa_recorder.h"

int main(void) {
    colisa_recorder recorder;
    if (colisa_record_open(&recorder, "run.csv", COLISA_Y_DOWN) != 0) {
        return 1;
    }
    const double corners[] = {40, 0, 42, 0, 41, 2};
    colisa_record_circle(&recorder, 1, 0.1 + 0.2, 2, 1);
    colisa_record_layer(&recorder, "=walls, \"old\"", 1);
    colisa_record_box(&recorder, 2, 0, 2, 3, 4);
    colisa_record_layer(&recorder, "", 0);
    colisa_record_turned_box(&recorder, 3, 10, 20, 4, 2, 30);
    colisa_record_capsule(&recorder, 4, 30, 1, 32, 3, 0.5);
    colisa_record_polygon(&recorder, 5, corners, 3);
    colisa_record_pair(&recorder, 2, 1);
    colisa_record_end_frame(&recorder);
    colisa_record_circle(&recorder, 1, 9, 9, 1);
    colisa_record_end_frame(&recorder);
    return colisa_record_close(&recorder);
}
