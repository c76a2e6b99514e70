#pragma once

#include "gui/preferences.hpp"
#include "report/table.hpp"

#include <QTableWidget>

namespace colisa {

/// A table of results, to read and to choose a row from. Its headings and verdicts explain
/// themselves on hover, and its main time is drawn as a bar.
class ResultTable : public QTableWidget {
public:
    /// `title` is for screen readers.
    ResultTable(const QString& name, const QString& title, const Preferences& preferences);

    void showTable(const Table& table);

    /// For a table that has little room. It holds from the next one that is shown.
    void hideDetails() { m_hidesDetails = true; }

    /// Greys the results, since they are of a scene that has changed.
    void setStale(bool stale);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitColumns(const Table& table);
    void fitBars();
    void fitRows(int lastColumnWidth);

    bool m_hidesDetails = false;
    std::optional<int> m_barColumn;
    int m_lastColumnWanted = 0; ///< The width at which none of its text would wrap.
};

} // namespace colisa
