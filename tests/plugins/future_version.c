#include <colisa/plugin.h>

const colisa_library* colisa_plugin(void) {
    static const colisa_library library = {.interface_version = COLISA_INTERFACE_VERSION + 1};
    return &library;
}
