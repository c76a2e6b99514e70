// Built twice, with its symbols visible, as two students' copies of one example would be.
#include <colisa/plugin.hpp>

struct Mine {
    static constexpr std::array<colisa::Parameter, 1> parameters{
        {{"tens", nullptr, 10 * TWIN, 0, 99, 1}}};
    void configure(std::string_view /*name*/, double value) { sum = value + TWIN; }
    void count(const colisa::CounterSink& add) const { add("sum", sum); }
    bool keep(const colisa::Shapes& /*shapes*/, std::uint32_t /*a*/, std::uint32_t /*b*/) {
        return true;
    }

    double sum = 0;
};

COLISA_PLUGIN(colisa::detector<Mine>({.name = TWIN == 1 ? "twin-1" : "twin-2"}))
