#pragma once

#include "gui/documents/document_panel.hpp"
#include "gui/editing/custom_properties.hpp"
#include "gui/editing/property_form.hpp"
#include "gui/editing/vertex_table.hpp"
#include "gui/widgets/controls.hpp"

#include <QScrollArea>

namespace colisa {

/// Everything about the selection, at full precision.
class PropertiesPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit PropertiesPanel(Workspace& workspace);

protected:
    void refresh(unsigned changed) override;

private:
    void rebuild();
    void showProblem(const QString& reason);
    QString title() const;

    QLabel* m_title = new ElidedLabel;
    QLabel* m_problem = named("problem", plainLabel());
    QScrollArea* m_scroll = new QScrollArea;
    std::uint32_t m_kinds = 0;
    bool m_single = false;
    PropertyForm* m_form = nullptr;
    VertexModel* m_vertices = nullptr;
    CustomProperties* m_custom = nullptr;
};

} // namespace colisa
