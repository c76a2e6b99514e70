#pragma once

#include "compare/comparison.hpp"
#include "gui/preferences.hpp"

#include <QTableWidget>

namespace colisa {

/// A comparison, one chain a row.
class ResultTable : public QTableWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        ChainColumn,
        VerdictColumn,
        PairsColumn,
        MissedColumn,
        ExtraColumn,
        BorderlineColumn,
        TimeColumn,
        SpreadColumn,
        RankColumn
    };

    ResultTable();

    /// Null empties it.
    void showComparison(const Comparison* comparison, const Theme& theme);
};

} // namespace colisa
