#include "cli/command_line.hpp"

#ifdef COLISA_GUI
#include "gui/editor.hpp"
#endif

#include <cstdio>

int main(int argc, char** argv) {
    argc = colisa::takeLanguageOption(argc, argv);
    if (argc > 1 && colisa::isForCommandLine(argv[1])) {
        return colisa::runCommandLine(argc, argv);
    }
#ifdef COLISA_GUI
    return colisa::runEditor(argc, argv);
#else
    std::fputs("colisa: this build has no editor. See: colisa --help\n", stderr);
    return colisa::ExitBadInput;
#endif
}
