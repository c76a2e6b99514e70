#pragma once

#include "formats/formats.hpp"

#include <QComboBox>
#include <QFormLayout>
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

    /// Of the columns x0, y0, x1 and y1, which one list settles together.
    std::vector<std::size_t> placesOfPoints() const;
    void choosePoints(int index);

    QTableWidget* m_table;
    QFormLayout* m_form;
    QComboBox* m_points;
    QComboBox* m_anchor;
    QComboBox* m_angles;
    QComboBox* m_yAxis;
    QComboBox* m_decimal;
    std::vector<SourceColumn> m_columns;
    std::map<std::size_t, std::string> m_chosen; ///< The user's meanings, by place.
};

} // namespace colisa
