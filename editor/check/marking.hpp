// Marking a class's answers to an exercise. docs/teaching.md gives the score.
#pragma once

#include "check/check.hpp"
#include "check/submission.hpp"

namespace colisa {

struct Mark {
    Submission submission;
    bool solved = false;
    int score = 0;                    ///< From 0 to 100, and 100 only if it is solved.
    Message cause{};                  ///< Why it is not; empty if it is.
    std::optional<Failure> failure{}; ///< Its first, shrunk.
    std::string output{};             ///< The compiler's, or the end of what it printed.
};

struct Marking {
    std::string exercise;
    std::vector<Mark> marks;
    QStringList otherFiles; ///< The names of those in the folder that are no submissions.
};

/// What anyone who marks must be told first.
Message markingWarning();

/// Builds, checks and scores each, several at a time. Whatever one does, it gets its row.
Marking markAll(const ClassFolder& folder, const std::string& exercise, const Catalogue& catalogue,
                Progress& progress);

} // namespace colisa
