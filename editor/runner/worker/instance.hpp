#pragma once

#include "runner/worker/library.hpp"
#include "runner/worker/script_plugin.hpp"
#include "runner/worker/shown_scene.hpp"

#include <memory>
#include <span>

namespace colisa {

/// One link of a chain, as a live detector. It can both find and filter pairs, since whichever the
/// detector lacks is built from the other. Pairs that its conventions do not let it be asked about
/// are kept. Indices here are the whole scene's. A failure that the detector reports throws Error.
class Instance {
public:
    /// Takes each batch of pairs. It may throw, which stops the search.
    using Receiver = std::function<void(std::span<const colisa_pair>)>;

    explicit Instance(const Link& link);

    /// Starts a run, which `scene` must outlive. With `changes`, it updates if the detector can.
    void prepare(const colisa_scene& scene, const ChangeLists* changes = nullptr);

    void find(const Receiver& receive);

    /// Moves the pairs that it keeps to the front, and returns them.
    std::span<colisa_pair> filter(std::span<colisa_pair> pairs);

    /// Adds the counters, and the last `prepare`'s time, split into fitting and building.
    void describeRun(double prepareMs, LinkReport& report) const;

    /// The time since this was last called that went on colisa's own work for the link: hiding
    /// shapes from it, and talking to a script's process.
    double takeOverheadMs();

    /// How often since this was last called a script's `collide` returned nothing.
    std::uint64_t takeReturnedNothing();

    /// What the detector sees of the scene of this run. Its extensions must be given this.
    const ShownScene& shown() const { return m_shown; }

    bool isScript() const { return m_script != nullptr; }
    bool offers(const char* extension) const { return extensionOf<void>(m_detector, extension); }

    /// Calls `use(table, self)` if the detector has that extension, and says whether it has.
    template <class Table, class Use>
    bool callExtension(const char* name, const Use& use) const {
        const auto* table = tableOf<Table>(name);
        if (table) {
            call(*table, use);
        }
        return table != nullptr;
    }

    /// The same in two steps, for a table that is called too often to look up each time.
    template <class Table>
    const Table* tableOf(const char* name) const {
        return extensionOf<Table>(m_detector, name);
    }
    template <class Table, class Use>
    void call(const Table& table, const Use& use) const {
        if (const int status = use(table, m_self.get()); status != COLISA_OK) {
            require(status);
        }
    }

private:
    void require(int status) const;
    bool update(const ChangeLists& changes, bool hasSameDetails);
    void findShown(const Receiver& receive);
    std::span<colisa_pair> filterShown(std::span<colisa_pair> pairs);
    void findUnasked(const Receiver& receive);
    void findByFiltering(const Receiver& receive);
    std::span<colisa_pair> filterByFinding(std::span<colisa_pair> pairs);

    const colisa_detector& m_detector;
    std::unique_ptr<void, void (*)(void*)> m_self;
    const ScriptCalls* m_script; ///< Null for a compiled detector.
    const colisa_scene* m_scene = nullptr;
    ShownScene m_shown;
    double m_overheadMs = 0;
    std::string m_lastDetails;          ///< Only for a detector that is given them.
    std::vector<std::uint64_t> m_found; ///< For filterByFinding: all of this run's pairs, sorted.
    bool m_hasFound = false;
};

/// Thrown when a run passes `mostPairs`.
struct PairLimitReached {};

} // namespace colisa
