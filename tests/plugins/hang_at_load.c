#include <colisa/plugin.h>

#include <unistd.h>

const colisa_library* colisa_plugin(void) {
    for (;;) {
        pause();
    }
}
