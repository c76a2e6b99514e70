#include "gui/editing/commands/layer_edits.hpp"
#include "gui/editing/layers_panel.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"

#include <QHeaderView>

namespace colisa {
namespace {

class MatrixModel : public QAbstractTableModel {
public:
    MatrixModel(Document& document, QObject* parent)
        : QAbstractTableModel(parent), m_document(document) {
        for (const LayerTable::Entry& entry : document.live().layers().inOrder()) {
            m_names.prepend(entry.layer.name);
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_names.size());
    }
    int columnCount(const QModelIndex& parent) const override { return rowCount(parent); }
    Qt::ItemFlags flags(const QModelIndex& index) const override {
        return index.isValid() ? Qt::ItemIsEnabled | Qt::ItemIsUserCheckable : Qt::NoItemFlags;
    }

    QVariant headerData(int section, Qt::Orientation /*orientation*/, int role) const override {
        return role == Qt::DisplayRole ? layerLabel(m_names.value(section)) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        if (!index.isValid() || role != Qt::CheckStateRole) {
            return {};
        }
        return m_document.live().pairRule().ignores(m_names[index.row()], m_names[index.column()])
                   ? Qt::Unchecked
                   : Qt::Checked;
    }

    bool setData(const QModelIndex& cell, const QVariant& value, int /*role*/) override {
        if (!cell.isValid()) {
            return false;
        }
        m_document.apply(LayerEdits(m_document)
                             .setColliding(m_names[cell.row()], m_names[cell.column()],
                                           value.toInt() == Qt::Checked));
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, rowCount({}) - 1));
        return true;
    }

private:
    Document& m_document;
    QList<std::string> m_names;
};

} // namespace

void LayersPanel::showCollisionMatrix() {
    auto* dialog = new QDialog(this);
    dialog->setWindowTitle(tr("Which Layers Collide"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(&document(), &QObject::destroyed, dialog, [dialog] { delete dialog; });
    auto* table = new QTableView;
    table->setAccessibleName(dialog->windowTitle());
    table->setTabKeyNavigation(false);
    table->setModel(new MatrixModel(document(), table));
    table->setSizeAdjustPolicy(QAbstractScrollArea::AdjustToContents);
    table->horizontalHeader()->setResizeContentsPrecision(1); // every cell is the same tick box
    table->resizeColumnsToContents();
    auto* about = plainLabel(
        tr("Shapes on two layers can collide only if the box for those layers is ticked."));
    dialog->setLayout(columnOf({about, {table, 1}, buttonsFor(*dialog, QDialogButtonBox::Close)}));
    dialog->setMinimumWidth(420);
    dialog->open();
}

} // namespace colisa
