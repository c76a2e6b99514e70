#pragma once

#include <string>

namespace colisa {

/// What a result was measured on, and with which versions.
struct Machine {
    std::string processor;
    int cores;
    std::string system;
    std::string colisa, qt, boost, compiler;
};

Machine thisMachine();

} // namespace colisa
