#include "gui/editing/custom_properties.hpp"

#include "formats/json_parser.hpp"
#include "gui/editing/commands/shape_edits.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/tables.hpp"

#include <QHeaderView>
#include <QKeyEvent>

namespace colisa {
namespace {

bool hasKey(const RawMembers& members, const std::string& key) {
    return std::ranges::any_of(members, [&](const RawMember& member) { return member.key == key; });
}

std::string jsonFor(const std::string& typed) {
    try {
        // The parser limits nesting, so try it as deep as it will be in the saved file.
        JsonParser().parse("[[[[" + typed + "]]]]");
        return JsonParser().parse(typed).toJson();
    } catch (const Error&) {
        std::string json;
        appendJsonString(json, typed);
        return json;
    }
}

/// A letter that is typed in this table starts to edit a cell, and is no tool's shortcut.
class TypingTable : public QTableWidget {
public:
    using QTableWidget::QTableWidget;

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && currentItem()) {
            const auto& key = static_cast<const QKeyEvent&>(*event);
            if (!key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) &&
                !key.text().isEmpty() && key.text().front().isPrint()) {
                event->accept();
                return true;
            }
        }
        return QTableWidget::event(event);
    }
};

} // namespace

CustomProperties::CustomProperties(Document& document)
    : m_document(document), m_table(named("properties", new TypingTable(0, 2))) {
    makeCompact(*m_table);
    m_table->horizontalHeader()->hide();
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    QToolButton* add = iconButton("add", tr("Add a property"));
    QToolButton* remove = iconButton("remove", tr("Delete this property"));
    layOut(*this, columnOf({titledTable(tr("Custom properties"), m_table, {add, remove})}));
    m_table->hide();

    connect(m_table, &QTableWidget::itemChanged, this,
            [this](const QTableWidgetItem* item) { edit(*item); });
    // After Enter in a name, what is typed next is its value.
    connect(m_table->itemDelegate(), &QAbstractItemDelegate::closeEditor, this,
            [this](const QWidget* /*editor*/, QAbstractItemDelegate::EndEditHint hint) {
                if (hint == QAbstractItemDelegate::SubmitModelCache) {
                    m_table->setCurrentCell(m_table->currentRow(), 1);
                }
            });
    connect(add, &QToolButton::clicked, this, &CustomProperties::addProperty);
    connect(remove, &QToolButton::clicked, this, [this] {
        if (const int row = m_table->currentRow(); row >= 0) {
            change([&](RawMembers& members) { members.erase(members.begin() + row); });
        }
    });
}

void CustomProperties::refresh() {
    const std::vector<Slot>& selection = m_document.selection();
    m_shown = selection.size() == 1 ? m_document.scene()[selection[0]].properties : RawMembers();
    const QSignalBlocker quietly(m_table);
    m_table->setRowCount(static_cast<int>(m_shown.size()));
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const RawMember& member = m_shown[static_cast<std::size_t>(row)];
        showCell(row, 0, member.key);
        showCell(row, 1, member.json);
    }
    m_table->setVisible(!m_shown.empty());
}

/// A cell that is there already is kept, so that it stays open if it is being typed in.
void CustomProperties::showCell(int row, int column, const std::string& text) {
    if (!m_table->item(row, column)) {
        m_table->setItem(row, column, new QTableWidgetItem);
    }
    m_table->item(row, column)->setText(QString::fromStdString(text));
}

void CustomProperties::addProperty() {
    change([](RawMembers& members) {
        std::string key = "property";
        for (int number = 2; hasKey(members, key); ++number) {
            key = "property" + std::to_string(number);
        }
        members.push_back({key, "\"\""});
    });
    refresh();
    m_table->setFocus();
    m_table->setCurrentCell(m_table->rowCount() - 1, 0);
    m_table->editItem(m_table->currentItem());
}

void CustomProperties::edit(const QTableWidgetItem& item) {
    const std::string typed = item.text().toStdString();
    const auto row = static_cast<std::size_t>(item.row());
    if (item.column() == 1) {
        change([&](RawMembers& members) { members[row].json = jsonFor(typed); });
    } else if (!hasKey(m_shown, typed)) {
        change([&](RawMembers& members) { members[row].key = typed; });
    } else if (m_shown[row].key != typed) {
        Q_EMIT refused(tr("there is already a property of that name"));
    }
    QMetaObject::invokeMethod(this, &CustomProperties::refresh, Qt::QueuedConnection);
}

void CustomProperties::change(const std::function<void(RawMembers&)>& edit) {
    m_document.apply(ShapeEdits(m_document).modify(tr("Set Properties"), [&](Shape& shape) {
        if (shape.properties == m_shown) {
            edit(shape.properties);
        }
    }));
}

} // namespace colisa
