#include "gui/panels/result_table.hpp"

#include "compare/findings.hpp"
#include "gui/widgets/number_text.hpp"
#include "gui/widgets/tables.hpp"
#include "support/text.hpp"

#include <QHeaderView>

namespace colisa {

ResultTable::ResultTable() : QTableWidget(0, RankColumn + 1) {
    setObjectName("results");
    makeCompact(*this);
    setSelectionMode(SingleSelection);
    setEditTriggers(NoEditTriggers);
    setHorizontalHeaderLabels({tr("Chain"), tr("Verdict"), tr("Pairs"), tr("Missed"), tr("Extra"),
                               tr("Borderline"), tr("Time (ms)"), tr("Spread"), tr("Speed")});
    horizontalHeaderItem(MissedColumn)
        ->setToolTip(tr("Colliding pairs that it did not report. Always wrong."));
    horizontalHeaderItem(ExtraColumn)
        ->setToolTip(tr("Pairs that it reported and that are apart. Wrong only on kinds that it "
                        "claims to be exact on."));
    horizontalHeaderItem(BorderlineColumn)
        ->setToolTip(
            tr("Its pairs that are within rounding of touching. They count against nobody."));
    horizontalHeaderItem(TimeColumn)
        ->setToolTip(tr("The median of repeated runs, with fitting and building included."));
    horizontalHeaderItem(SpreadColumn)
        ->setToolTip(tr("From the lower to the upper quartile of those runs."));
    for (const int column : {ChainColumn, VerdictColumn, RankColumn}) {
        horizontalHeaderItem(column)->setTextAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    }
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setMaximumSectionSize(320);
    horizontalHeader()->setStretchLastSection(true);
}

void ResultTable::showComparison(const Comparison* comparison, const Theme& theme) {
    setRowCount(0);
    for (const Row& row : comparison ? std::span(comparison->rows) : std::span<const Row>()) {
        insertRow(rowCount());
        const auto cell = [this](int column, const QString& text) {
            auto* item = new QTableWidgetItem(text);
            const bool isNumber = column >= PairsColumn && column <= SpreadColumn;
            item->setTextAlignment((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
            setItem(rowCount() - 1, column, item);
            return item;
        };
        const bool passed = row.verdict == Verdict::Pass;
        cell(ChainColumn, QString::fromStdString(row.name));
        cell(VerdictColumn, (passed ? "✓ " : "✗ ") + toQString(verdictName(row.verdict)))
            ->setForeground(passed ? theme.good : theme.colliding);
        if (row.finished()) {
            const Tally& tally = row.judgement.tally;
            int column = PairsColumn;
            for (const qulonglong count :
                 {tally.pairs, tally.missed, tally.extra, tally.borderline}) {
                cell(column++, locale().toString(count));
            }
            cell(TimeColumn, numberText(row.ms.median));
            const QString spread =
                tr("%1 to %2").arg(numberText(row.ms.low), numberText(row.ms.high));
            cell(SpreadColumn, spread);
            cell(RankColumn, toQString(rankName(row.rank)));
        }
    }
}

} // namespace colisa
