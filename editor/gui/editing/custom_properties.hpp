#pragma once

#include "gui/documents/document.hpp"

#include <QTableWidget>

namespace colisa {

/// The one selected shape's `properties`, which are the game's own. A value that reads as JSON,
/// such as 3 or true, is kept as that; any other is text.
class CustomProperties : public QWidget {
    Q_OBJECT

public:
    explicit CustomProperties(Document& document);

    void refresh();

Q_SIGNALS:
    void refused(const QString& reason);

private:
    void showCell(int row, int column, const std::string& text);
    void addProperty();
    void edit(const QTableWidgetItem& item);
    void change(const std::function<void(RawMembers&)>& edit);

    Document& m_document;
    QTableWidget* m_table;
    RawMembers m_shown;
};

} // namespace colisa
