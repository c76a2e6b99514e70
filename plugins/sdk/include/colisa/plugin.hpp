// Detectors in C++20. A pair test is one function:
//
//     bool collide(const colisa::Circle& a, const colisa::Circle& b) { ... }
//     COLISA_PLUGIN(colisa::pairTest<collide>({.name = "mine", .exactOn = COLISA_CIRCLE}))
//
// Anything else is one class, registered with `colisa::detector<Class>({...})`. It has `find`,
// `keep` or both; the other members are optional:
//
//     void prepare(const Shapes&);                       starts a run: fit or build here
//     void find(const Shapes&, PairSink&);               reports each pair once
//     bool keep(const Shapes&, uint32_t a, uint32_t b);  decides one pair
//     size_t keepAll(const Shapes&, std::span<Pair>);    or many: moves the kept to the front
//     void update(const Shapes&, const FrameChanges&);   starts the next frame, in prepare's place
//     void update(const Shapes&, MovedShapes);           the same, if shapes have only moved
//     void useThreads(uint32_t most);
//     static constexpr std::array<Parameter, N> parameters;
//     void configure(std::string_view name, double value);
//     void query(const Shapes&, const Aabb&, const ShapeSink&);
//     void draw(const Shapes&, const Drawing&);
//     void explain(const Shapes&, uint32_t a, uint32_t b, const Drawing&);
//     void count(const CounterSink&);
//     double fitMs();                                    the part of prepare spent on fitting
//
// For rays, casts, distances and contacts, include <colisa/questions.hpp>. Without it, a class may
// still give contacts whose move need not be the least:
//
//     std::optional<Contact> contact(const Shapes&, uint32_t a, uint32_t b);
//
// An exception stops at the boundary, and its message is shown in the detector's row.
#pragma once

#include <colisa/extensions.hpp>

#include <forward_list>
#include <vector>

namespace colisa {

/// A list of pairings, which unlike an initializer_list can outlive the line that it is written on.
class Pairings {
public:
    constexpr Pairings() = default;
    constexpr Pairings(std::initializer_list<colisa_pairing> pairings) {
        for (const colisa_pairing pairing : pairings) {
            m_all.at(m_count++) = pairing;
        }
    }

    constexpr bool empty() const { return m_count == 0; }
    constexpr const colisa_pairing* begin() const { return m_all.data(); }
    constexpr const colisa_pairing* end() const { return m_all.data() + m_count; }

private:
    std::array<colisa_pairing, 64> m_all{}; ///< More than there are pairs of kinds.
    std::size_t m_count = 0;
};

/// What a detector says about itself.
struct Description {
    const char* name = nullptr;
    const char* summary = nullptr;
    std::uint32_t exactOn = 0; ///< The kinds among which it keeps only pairs that collide.
    std::uint32_t precision = COLISA_DOUBLE;

    /// It is asked about these only, in this order, and judged exact on them. For a function of a
    /// circle and a box, write `.pairings = {{COLISA_CIRCLE, COLISA_AABB}}`.
    Pairings pairings = {};

    /// How its rules differ from colisa's, such as "touching=apart,convex=true,max_vertices=8".
    const char* conventions = nullptr;
};

COLISA_BEGIN_PRIVATE
namespace detail {

template <class Class>
int prepare(void* self, const colisa_scene* scene) {
    return guarded([&] { static_cast<Class*>(self)->prepare(Shapes(*scene)); });
}

template <class Class>
int find(void* self, const colisa_scene* scene, const colisa_sink* sink) {
    return guarded([&] {
        PairSink pairs(*sink);
        static_cast<Class*>(self)->find(Shapes(*scene), pairs);
        pairs.flush();
    });
}

template <class Class>
concept KeepsAll = requires(Class c, Shapes shapes, std::span<Pair> pairs) {
    std::size_t{c.keepAll(shapes, pairs)};
};

template <class Class>
int filter(void* self, const colisa_scene* scene, Pair* pairs, std::uint32_t* count) {
    return guarded([&] {
        const Shapes shapes(*scene);
        const std::span<Pair> given(pairs, *count);
        if constexpr (KeepsAll<Class>) {
            *count = static_cast<std::uint32_t>(as<Class>(self).keepAll(shapes, given));
        } else {
            std::uint32_t kept = 0;
            for (const Pair pair : given) {
                pairs[kept] = pair;
                kept += as<Class>(self).keep(shapes, pair.a, pair.b) ? 1U : 0U;
            }
            *count = kept;
        }
    });
}

/// Asks `Test` about the pairs whose kinds it takes, in either order, and keeps all others.
template <auto Test>
struct PairTest {
    bool keep(const Shapes& shapes, std::uint32_t a, std::uint32_t b) const {
        return shapes.visit(a, [&](const auto& first) {
            return shapes.visit(b, [&](const auto& second) -> bool {
                if constexpr (requires { Test(first, second); }) {
                    return Test(first, second);
                } else if constexpr (requires { Test(second, first); }) {
                    return Test(second, first);
                } else {
                    return true;
                }
            });
        });
    }
};

/// The tables for a description's pairings and conventions, which `colisa_detector::data` points
/// to.
struct Declarations {
    std::vector<colisa_pairing> pairings;
    colisa_pairings pairingTable;
    colisa_conventions conventionTable;
};

/// The result lasts as long as the library is loaded.
inline Declarations* keepDeclarations(const Description& description) {
    static std::forward_list<Declarations> kept;
    kept.push_front({{description.pairings.begin(), description.pairings.end()},
                     {},
                     {description.conventions}});
    Declarations& made = kept.front();
    made.pairingTable = {static_cast<std::uint32_t>(made.pairings.size()), made.pairings.data()};
    return &made;
}

template <class Class>
const void* extensionOrDeclaration(const colisa_detector* detector, const char* wanted) {
    const auto& declared = *static_cast<const Declarations*>(detector->data);
    if (std::string_view(wanted) == COLISA_PAIRINGS && !declared.pairings.empty()) {
        return &declared.pairingTable;
    }
    if (std::string_view(wanted) == COLISA_CONVENTIONS && declared.conventionTable.text) {
        return &declared.conventionTable;
    }
    return extension<Class>(detector, wanted);
}

} // namespace detail
COLISA_END_PRIVATE

/// The interface's table for a detector class.
template <class Class>
colisa_detector detector(const Description& description) {
    constexpr bool finds =
        requires(Class c, Shapes shapes, PairSink sink) { c.find(shapes, sink); };
    constexpr bool keeps =
        detail::KeepsAll<Class> || requires(Class c, Shapes shapes) { c.keep(shapes, 0U, 0U); };
    static_assert(finds || keeps || detail::QuestionTables<Class>::answersAny,
                  "a detector needs find(shapes, sink) or keep(shapes, a, b), or one of the "
                  "members that <colisa/questions.hpp> lists");

    colisa_detector table{};
    table.size = sizeof(colisa_detector);
    table.exact_on = description.exactOn;
    table.precision = description.precision;
    table.name = description.name;
    table.summary = description.summary;
    table.create = [](const colisa_detector* /*detector*/) -> void* {
        Class* self = nullptr;
        detail::guarded([&] { self = new Class(); });
        return self;
    };
    table.destroy = [](void* self) { delete static_cast<Class*>(self); };
    table.last_error = [](void* /*self*/) -> const char* { return detail::lastError().data(); };
    table.extension = detail::extension<Class>;
    if (description.conventions || !description.pairings.empty()) { // else `data` is the plugin's
        table.data = detail::keepDeclarations(description);
        table.extension = detail::extensionOrDeclaration<Class>;
    }
    if constexpr (requires(Class c, Shapes shapes) { c.prepare(shapes); }) {
        table.prepare = detail::prepare<Class>;
    }
    if constexpr (finds) {
        table.find = detail::find<Class>;
    }
    if constexpr (keeps) {
        table.filter = detail::filter<Class>;
    }
    return table;
}

/// The interface's table for a function of two shapes, such as `bool(Circle, Circle)` or
/// `bool(ShapeView, ShapeView)`. Pairs of kinds that it does not take are kept.
template <auto Test>
colisa_detector pairTest(const Description& description) {
    return detector<detail::PairTest<Test>>(description);
}

/// Owns a library's detector tables.
template <std::size_t Count>
class Library {
public:
    explicit Library(const std::array<colisa_detector, Count>& detectors) : m_detectors(detectors) {
        for (std::size_t i = 0; i < Count; ++i) {
            m_pointers[i] = &m_detectors[i];
        }
    }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;

    const colisa_library* table() const { return &m_table; }

private:
    std::array<colisa_detector, Count> m_detectors;
    std::array<const colisa_detector*, Count> m_pointers{};
    colisa_library m_table{COLISA_INTERFACE_VERSION, Count, m_pointers.data()};
};

} // namespace colisa

/// Registers a library's detectors: one or more of `pairTest<...>(...)` and `detector<...>(...)`.
#define COLISA_PLUGIN(...)                                                                         \
    extern "C" COLISA_EXPORT const colisa_library* colisa_plugin() {                               \
        static const colisa::Library library(std::array{__VA_ARGS__});                             \
        return library.table();                                                                    \
    }
