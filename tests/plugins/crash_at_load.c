#include <colisa/plugin.h>

#include <stdlib.h>

const colisa_library* colisa_plugin(void) {
    abort();
}
