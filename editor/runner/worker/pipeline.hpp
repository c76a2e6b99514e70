#pragma once

#include "platform/platform.hpp"
#include "runner/worker/instance.hpp"

namespace colisa {

/// Runs a chain and times it. The first link's pairs flow through the others a batch at a time,
/// so only the survivors are ever stored.
class Pipeline {
public:
    Pipeline(const std::vector<Link>& links, std::uint32_t threads);

    /// Timed from shapes in memory to the list of pairs. With `changes`, it is the next frame.
    RunReport run(const colisa_scene& scene, const ChangeLists* changes);

    /// Times any other call. Its `work` must start each link that it uses with `prepare`, and do
    /// anything else that a game would do only once inside `setUp`. The time leaves both out.
    RunReport measure(const std::function<void()>& work);
    void prepare(Instance& link, const colisa_scene& scene);
    void setUp(const std::function<void()>& work);

    std::span<const colisa_pair> pairs() const { return std::span(m_pairs).first(m_pairCount); }

    std::span<Instance> links() { return m_links; }

private:
    /// The time that a link takes over some work, without its overhead.
    template <class Work>
    double timeOf(Instance& link, const Work& work);
    void startRun();
    std::uint64_t bytesHeld() const;
    void takeBatch(std::span<const colisa_pair> batch);
    std::span<colisa_pair> withoutInvalid(std::span<colisa_pair> batch);

    std::vector<Instance> m_links;
    std::size_t m_heapBefore = platform::heapInUse(); ///< Once their libraries are loaded.
    std::vector<LinkReport> m_reports;
    std::vector<double> m_prepareMs;
    double m_overheadMs = 0; ///< What `timeOf` has left out in this run.
    double m_setUpMs = 0;
    colisa_scene m_scene{};
    std::vector<colisa_pair> m_pairs; ///< The first m_pairCount are results; the rest is room.
    std::size_t m_pairCount = 0;
    std::uint64_t m_invalid = 0;
};

} // namespace colisa
