#pragma once

#include "report/tables.hpp"

#include <QTableWidget>

namespace colisa {

/// A table of results, to read and to choose a row from.
class TableWidget : public QTableWidget {
public:
    explicit TableWidget(const QString& name);

    void showTable(const Table& table);
};

} // namespace colisa
