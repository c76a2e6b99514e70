#include "compare/log_audit.hpp"

#include "compare/wrong_frames.hpp"
#include "files/shell_word.hpp"
#include "questions/pairs/pairs.hpp"

#include <unordered_set>

namespace colisa {
namespace {

Conventions conventionsOfGame(const AuditedLog& audited) {
    DetectorInfo game{.name = audited.log->name,
                      .summary = {},
                      .path = {},
                      .exactOn = COLISA_EVERY_KIND,
                      .finds = true,
                      .parameters = {},
                      .conventions = {.holes = true}};
    return Conventions(assuming(Chain{game.name, {{game, {}}}}, audited.assumed));
}

bool namesNoShapeOfTheLevel(const PairLog& log, const Scene& scene) {
    std::unordered_set<ShapeId> level;
    scene.forEach([&](Slot slot, const Shape& shape) {
        if (scene.recorded.isOfLevel(slot)) {
            level.insert(shape.id);
        }
    });
    return !level.empty() && std::ranges::none_of(log.sorted, [&](const LoggedPair& pair) {
        return level.contains(pair.a) || level.contains(pair.b);
    });
}

} // namespace

LogAudit::LogAudit(const AuditedLog& audited, const Scene& scene)
    : m_log(audited.log), m_conventions(conventionsOfGame(audited)), m_recorded(scene.recorded),
      m_leavesOutTheLevel(namesNoShapeOfTheLevel(*m_log, scene)),
      m_row{.name = m_log->name, .isLog = true} {}

bool LogAudit::isCutOffIn(const Frame& frame) const {
    const Recording* const recording = m_recorded.recording.get();
    return (m_log->cutOffIn && frame.number() >= *m_log->cutOffIn) ||
           (recording && recording->isCutShort() && frame.number() == recording->lastNumber());
}

std::vector<colisa_pair> LogAudit::pairsIn(const Frame& frame, Judgement& invalid) const {
    const std::span<const LoggedPair> logged = m_log->pairsIn(frame.number());
    std::unordered_map<ShapeId, std::optional<std::uint32_t>> indices;
    for (const LoggedPair& pair : logged) {
        indices[pair.a];
        indices[pair.b];
    }
    for (std::uint32_t index = 0; index < frame.shapes().size() && !logged.empty(); ++index) {
        if (const auto named = indices.find(frame.id(index)); named != indices.end()) {
            named->second = index;
        }
    }
    const colisa_scene scene = frame.shapes().view();
    const auto addInvalid = [&](const Message& cause) {
        ++invalid.tally.invalid;
        invalid.firstFault =
            invalid.firstFault.value_or(Fault{.symptom = Fault::Invalid, .cause = cause});
    };
    const auto [first, end] =
        m_log->unknownNames.equal_range(m_log->hasFrames ? frame.number() : 0);
    for (const auto& [number, name] : std::ranges::subrange(first, end)) {
        addInvalid(Message::tr("It names %1, but no shape is called that.").arg(inQuotes(name)));
    }
    std::vector<colisa_pair> pairs;
    for (const LoggedPair& pair : logged) {
        const std::optional<std::uint32_t> a = indices[pair.a];
        const std::optional<std::uint32_t> b = indices[pair.b];
        if (!a || !b || a == b) {
            addInvalid(a && b ? Message::tr("It pairs shape %1 with itself.").arg(pair.a)
                              : Message::tr("It pairs %1 with %2, but there is no shape %3 then.")
                                    .arg(pair.a, pair.b, a ? pair.b : pair.a));
        } else if (colisa_can_pair(&scene, *a, *b) != 0) { // as a chain's are dropped too
            pairs.push_back({std::min(*a, *b), std::max(*a, *b)});
        }
    }
    return pairs;
}

void LogAudit::judge(Frame& frame) {
    if (isCutOffIn(frame) || (!m_log->hasFrames && !m_row.frames.empty())) {
        m_row.frames.push_back({frame.number()});
        ++m_unjudgedFrames;
        return;
    }
    Judgement invalid;
    std::vector<colisa_pair> pairs = pairsIn(frame, invalid);
    std::vector<MeetingPair> expected = frame.truePairs().sorted;
    if (m_leavesOutTheLevel) {
        std::erase_if(expected, [&](const MeetingPair& pair) {
            return !m_recorded.holds(frame.slot(pair.a));
        });
    }

    // A worker keeps the pairs that a chain's conventions do not let it be asked about.
    PairRules rules(m_conventions, frame);
    std::unordered_set<std::uint64_t> logged;
    for (const MeetingPair& pair : expected) {
        if (!rules.isAskedAbout(pair.a, pair.b)) {
            if (logged.empty()) {
                std::ranges::transform(pairs, std::inserter(logged, logged.end()), pairKey);
            }
            if (logged.insert(pairKey({pair.a, pair.b})).second) {
                pairs.push_back({pair.a, pair.b});
            }
        }
    }

    Judgement judgement = judgeMeetings(pairs, expected, frame, m_conventions, false);
    judgement.add(invalid);
    noteLayers(pairs, judgement, frame);
    if (judgement.firstFault && !m_row.firstWrongFrame) {
        m_row.firstWrongFrame = describeWrongFrame(pairsQuestion(), *judgement.firstFault, frame);
    }
    m_row.frames.push_back({frame.number(), 0, judgement.tally.faults(), judgement.tally.extra});
    m_row.judgement.add(judgement);
}

void LogAudit::noteLayers(std::span<const colisa_pair> logged, const Judgement& judgement,
                          const Frame& frame) {
    const auto layersOf = [&scene = frame.scene()](Slot a, Slot b) {
        return LayerPair(std::minmax(scene[a].layer, scene[b].layer));
    };
    for (const colisa_pair pair : logged) {
        m_loggedLayers.insert(layersOf(frame.slot(pair.a), frame.slot(pair.b)));
    }
    for (const JudgedPair& pair : judgement.listed) {
        if (pair.kind == JudgedPair::Missed) {
            m_missedLayers.insert(layersOf(pair.a, pair.b));
        }
    }
}

std::vector<Message> LogAudit::hints(bool sawWholeLog) const {
    constexpr std::size_t mostLayerHints = 5;
    std::vector<Message> hints;
    for (const auto& [first, second] : m_missedLayers) {
        if (sawWholeLog && m_row.frames.size() > 1 && !m_loggedLayers.contains({first, second}) &&
            !first.empty() && hints.size() < mostLayerHints) {
            const QString both =
                QString::fromStdString(first) + ',' + QString::fromStdString(second);
            hints.push_back(
                Message::tr(
                    "it never pairs layer %1 with layer %2. If the game does not test those, "
                    "have them ignore each other, under Layers or with --ignore %3")
                    .arg(inQuotes(first), inQuotes(second), shellWord(both).toStdString()));
        }
    }
    const Tally& tally = m_row.judgement.tally;
    if (tally.missedTouching > 0) {
        hints.push_back(
            Message::tr("missed pairs that only touch: %1. If the game counts those as apart, "
                        "say so (--assume touching=apart)")
                .arg(tally.missedTouching));
    }
    if (tally.wrongExtra > 0) {
        hints.push_back(
            Message::tr("a game is expected to report only shapes that really meet. If it means to "
                        "pair shapes that are only near, say how near (--assume margin=0.5)"));
    }
    if (m_log->hasFrames && m_row.firstWrongFrame &&
        m_log->unendedIn == m_row.firstWrongFrame->number) {
        hints.push_back(Message::tr("its last row has no line end. If the game was cut off there, "
                                    "that may be all that is wrong"));
    }
    return hints;
}

Row LogAudit::finish() {
    const auto isInAFrame = [this](const LoggedPair& pair) {
        return std::ranges::binary_search(m_row.frames, pair.frame, {}, &FrameRow::number);
    };
    const std::size_t unseenPairs =
        m_log->hasFrames ? m_log->sorted.size() - std::ranges::count_if(m_log->sorted, isInAFrame)
                         : 0;
    const Tally& tally = m_row.judgement.tally;
    m_row.verdict = tally.faults() == 0 ? Verdict::Pass : Verdict::Wrong;
    m_row.findings = hints(unseenPairs == 0);
    if (m_row.firstWrongFrame) {
        m_row.findings.insert(m_row.findings.begin(), wrongFramesFinding(m_row));
    }
    std::ranges::move(pairFindings(m_row.judgement, m_log->hasFrames),
                      std::back_inserter(m_row.findings));
    const auto say = [this](std::uint64_t count, const Message& pattern) {
        if (count > 0) {
            m_row.caveats.push_back(pattern.arg(count));
        }
    };
    say(unseenPairs,
        Message::tr(
            "pairs that were not judged, because their frames are not among those compared: %1"));
    say(m_unjudgedFrames,
        m_log->hasFrames
            ? Message::tr(
                  "frames that were not judged, because a file is cut off before they end: %1")
            : Message::tr("later frames that were not judged, because the table has no column "
                          "\"frame\": %1"));
    say(tally.skipped + tally.unjudged,
        Message::tr(
            "pairs that were not judged, because the assumed conventions leave them out: %1"));
    say(m_log->repeats, Message::tr("rows that give a pair again, which counts only once: %1"));
    if (m_leavesOutTheLevel) {
        m_row.caveats.push_back(
            Message::tr("it names no shape of the level, so pairs with the level were not judged"));
    }
    return std::move(m_row);
}

} // namespace colisa
