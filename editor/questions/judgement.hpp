// What the referee made of a chain's answers, whatever the question.
#pragma once

#include "questions/ruling.hpp"
#include "reference/answers.hpp"

namespace colisa {

enum class Verdict : std::uint8_t { Pass, Wrong, Crashed, Timeout };

/// A pair that a chain reported, or should have. The second may be a region.
struct JudgedPair {
    enum Kind : std::uint8_t {
        Missed,
        WrongExtra, ///< Apart, though some link claims to be exact on both kinds.
        Repeated,
        LooseExtra, ///< Apart, and within the looseness of the chain's volumes or its margin.
        Borderline, ///< Within rounding of touching, whether the chain reported it or not.
        Skipped,    ///< Kept, because a link does not accept it.
        Agreed,
    };
    static constexpr std::size_t kindCount = 7;

    Kind kind;
    bool reported;
    Slot a, b; ///< In that frame. In another of a recording, they may hold other shapes.
    FrameNumber frame;
    ShapeId idA = 0, idB = 0;
};

/// One thing that a chain got wrong.
struct Fault {
    enum Symptom : std::uint8_t {
        Missed,
        MissedTouching,
        KeptTouching, ///< Though it declares that touching is apart.
        Extra,
        Repeated,
        WrongValue, ///< It answered for the right pair, but with a wrong number.
        Invalid,    ///< Its answer makes no sense, as a pair that names no shape does not.
        Crashed,
        TimedOut,
    };

    /// Tells apart faults of one symptom, as a contact's point from its normal.
    struct Aspect {
        int flaw = 0;
        bool startsInside = false; ///< For a ray or a cast, that is most often a fault of its own.
        auto operator<=>(const Aspect&) const = default;
    };

    Symptom symptom;
    std::uint32_t a = 0, b = 0; ///< Indices in the Frame. They are equal if it is about only one.
    Message cause{};            ///< What went wrong, in a sentence or, for a crash, a clause.
    Aspect aspect{};
    std::uint32_t frame = 0;
    std::uint32_t run = 0;
    bool returnedNothing = false; ///< Whether a script's `collide` did, in that run.
    std::size_t probe = 0;        ///< Its place among the frame's probes of that kind.

    /// Whether the shapes do more than touch. Shrinking keeps it so, since that is easier to
    /// follow.
    bool isClear = false;

    /// The wrong answer, for the question to describe when it is asked to.
    std::variant<std::monostate, Hit, Distance, Manifold> given{};

    bool endsWorker() const { return symptom == Crashed || symptom == TimedOut; }
    bool isMiss() const { return symptom == Missed || symptom == MissedTouching; }
    bool isAboutPair() const { return symptom <= WrongValue; }
};

/// What came of one probe.
enum class ProbeOutcome : std::uint8_t {
    Nothing, ///< It rightly gave no hit, or no contact.
    Right,
    Unanswered,
    Loose, ///< It may be the answer of a volume round the shape, so it is not judged.
    Phantom,
    Missed,
    WrongValue,
};

/// For an answer whose flaw is neither None nor Loose.
ProbeOutcome outcomeOfWrong(reference::Flaw flaw);

/// One answer to a probe, as a line from one point to another.
struct AnswerMark {
    enum Source : std::uint8_t { Referee, Right, Loose, Wrong };

    Source source;
    Vec2 from, to;
    bool hasEnd = true;              ///< False for a ray or a cast that hits nothing.
    Vec2 normal{};                   ///< At its end, if it is not zero.
    std::optional<Geometry> mover{}; ///< A shape that travels that way, where it starts.
};

/// A chain's answers as a pane draws them, over the scene.
struct Illustration {
    std::vector<JudgedPair> marks{}; ///< Pairs of the scene's shapes, each shown by its kind.
    std::vector<Slot> picked{};      ///< Shapes to fill in.
    Message caption{};
    std::vector<AnswerMark> answers{};
};

struct Tally {
    std::uint64_t pairs = 0; ///< Different, valid pairs that the chain reported.
    std::uint64_t missed = 0;
    std::uint64_t missedTouching = 0; ///< Those of the missed that touch exactly.
    std::uint64_t extra = 0;
    std::uint64_t wrongExtra = 0; ///< Those of the extra that it had claimed to be exact on.
    std::uint64_t unjudged = 0;   ///< Those of the extra that it makes no claim about.
    std::uint64_t skipped = 0;    ///< Those of its pairs that were kept without its being asked.
    std::uint64_t borderline = 0; ///< Whether it reported them or not.
    std::uint64_t excused = 0;    ///< Those of the borderline that only single precision makes so.
    std::uint64_t agreed = 0;     ///< Its pairs that collide or are borderline.
    std::uint64_t repeated = 0;
    std::uint64_t invalid = 0;
    std::uint64_t wrongValues = 0;
    std::uint64_t asked = 0; ///< Probes. The next three are some of these.
    std::uint64_t wrongProbes = 0;
    std::uint64_t unanswered = 0;
    std::uint64_t notLeast =
        0; ///< Contacts whose move is not the least, and was not promised to be.
    std::uint64_t returnedNothing = 0; ///< Calls of a script's `collide`, each taken as "apart".

    /// Adds another's counts, and takes away those of `replaced`.
    void add(const Tally& other, const Tally& replaced);

    std::uint64_t faults() const { return missed + wrongExtra + repeated + invalid + wrongValues; }
};

struct Judgement {
    /// The counts are whole, but only this many pairs of each kind are listed.
    static constexpr std::size_t mostListed = 100'000;

    Tally tally;
    std::vector<JudgedPair> listed;
    std::optional<Fault> firstFault;    ///< Set whenever the tally has a fault.
    std::vector<ProbeOutcome> outcomes; ///< Of one frame, by probe.
    Illustration illustration;          ///< Only if it was judged for display.

    void list(const JudgedPair& pair);

    /// Counts the next probe.
    void record(ProbeOutcome outcome);

    /// Counts a fault, which it keeps if it is the first.
    void addFault(std::uint64_t Tally::*counter, Fault fault);

    /// Adds the judgement of another frame. If that frame was added before, pass its earlier counts
    /// as `replaced`, and they are taken away.
    void add(const Judgement& other, const Tally& replaced = {});

private:
    std::array<std::size_t, JudgedPair::kindCount> m_listed{};
};

/// For a question whose answers are pairs that meet. `reported` are valid pairs of the frame, and
/// are sorted here. `expected` is sorted already. Agreed pairs are listed only if `listAgreed`.
Judgement judgeMeetings(std::vector<colisa_pair>& reported, std::span<const MeetingPair> expected,
                        Frame& frame, const Conventions& conventions, bool listAgreed);

} // namespace colisa
