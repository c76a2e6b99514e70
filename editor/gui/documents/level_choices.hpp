#pragma once

#include "formats/formats.hpp"
#include "gui/widgets/controls.hpp"

#include <QCheckBox>
#include <QTableWidget>

namespace colisa {

/// The import dialog's choices for a level: what each layer gives, and which tiles are solid.
class LevelChoices : public QWidget {
    Q_OBJECT

public:
    explicit LevelChoices(std::vector<SourceLayer> layers);

    /// Shows what the last reading made of the layers.
    void showLayers(const std::vector<SourceLayer>& layers);
    ImportOptions options() const;

Q_SIGNALS:
    void changed();

private:
    void showRow(int row);
    void choose(int row, int column);

    std::vector<SourceLayer> m_layers;
    bool m_hasChosen = false; ///< Until the user ticks a box, the layers are as suggested.
    QTableWidget* m_table = named("importLayers", new QTableWidget);
    QCheckBox* m_marked = named("autoSolid", new QCheckBox);
    QLineEdit* m_property = named("solidWhere", new QLineEdit);
};

} // namespace colisa
