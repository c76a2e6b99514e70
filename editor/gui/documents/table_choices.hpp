#pragma once

#include "formats/formats.hpp"

#include <QComboBox>
#include <QTableWidget>

namespace colisa {

/// The import dialog's choices for a table: what each column means, and how its numbers are meant.
class TableChoices : public QWidget {
    Q_OBJECT

public:
    TableChoices();

    /// Shows how the last reading took the columns.
    void showColumns(const std::vector<SourceColumn>& columns);
    ImportOptions options() const;

Q_SIGNALS:
    void changed();

private:
    void choose(std::size_t place, const std::string& meaning);

    QTableWidget* m_table;
    QComboBox* m_anchor;
    QComboBox* m_angles;
    QComboBox* m_decimal;
    std::vector<SourceColumn> m_columns;
    std::map<std::size_t, std::string> m_chosen; ///< The user's meanings, by place.
};

} // namespace colisa
