#include "gui/editing/custom_properties.hpp"
#include "gui/editing/editing_ui.hpp"
#include "gui/editing/property_form.hpp"
#include "gui/editing/vertex_table.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"

#include <QScrollArea>

namespace colisa {
namespace {

/// Everything about the selection, at full precision.
class PropertiesPanel : public DocumentPanel {
    Q_DECLARE_TR_FUNCTIONS(colisa::PropertiesPanel)

public:
    explicit PropertiesPanel(Workspace& workspace) : DocumentPanel(workspace) {
        makeBold(*m_title);
        m_problem->hide();
        m_scroll->setFocusPolicy(Qt::NoFocus); // it follows the focus among its fields
        m_scroll->setWidgetResizable(true);
        m_scroll->setFrameShape(QFrame::NoFrame);
        m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        layOut(*this, columnOf({m_title, {m_scroll, 1}, m_problem}), {8, 4, 2, 2});

        // The form holds on to its document, so it cannot wait for the next refresh to go.
        connect(&workspace, &Workspace::pageChanged, this, [this] {
            delete m_scroll->takeWidget();
            m_form = nullptr;
        });
    }

protected:
    void refresh(unsigned changed) override {
        std::uint32_t kinds = m_kinds;
        if ((changed & (Selection | Structure)) != 0) {
            kinds = 0;
            for (const Slot slot : document().selection()) {
                kinds |= kindOf(document().scene()[slot].geometry);
            }
        }
        const bool single = document().selection().size() == 1;
        if (!m_form || kinds != m_kinds || single != m_single) {
            m_kinds = kinds;
            m_single = single;
            rebuild();
        }
        if ((changed & (Shapes | Structure | Selection | Moment)) != 0) {
            showProblem({});
        }
        const bool showsOtherMoment = document().time() != 0 && !document().scene().isRecording();
        m_title->setText(showsOtherMoment ? tr("At time 0. %1").arg(title()) : title());
        m_scroll->widget()->setEnabled(!document().scene().isRecording() ||
                                       document().selection().empty());
        m_form->showValues((changed & Selection) != 0);
        if (m_vertices) {
            m_vertices->refresh();
        }
        if (m_custom) {
            m_custom->refresh();
        }
    }

private:
    void rebuild() {
        auto* content = new QWidget;
        m_form = new PropertyForm(document(), m_kinds, m_preferences);
        connect(m_form, &PropertyForm::refused, this, &PropertiesPanel::showProblem);
        QBoxLayout* column = layOut(*content, columnOf({m_form}), {0, 0, 6, 0}, 2);

        m_vertices = m_single && m_kinds >= COLISA_POLYGON
                         ? new VertexModel(document(), m_preferences, content)
                         : nullptr;
        if (m_vertices) {
            connect(m_vertices, &VertexModel::refused, this, &PropertiesPanel::showProblem);
            column->addWidget(makeVertexTable(*m_vertices), 100);
        }
        m_custom = m_single ? new CustomProperties(document()) : nullptr;
        if (m_custom) {
            connect(m_custom, &CustomProperties::refused, this, &PropertiesPanel::showProblem);
            column->addWidget(m_custom);
        }
        if (m_kinds == 0) {
            QLabel* hint = plainLabel(tr("Select a shape to see and change its numbers here."));
            hint->setForegroundRole(QPalette::PlaceholderText);
            column->addSpacing(8);
            column->addWidget(hint);
        }
        column->addStretch(1);
        m_scroll->setWidget(content);
    }

    void showProblem(const QString& reason) {
        setTextColor(*m_problem, m_preferences.theme().colliding);
        m_problem->setText(tr("Not applied: %1").arg(reason));
        m_problem->setVisible(!reason.isEmpty());
    }

    QString title() const {
        const std::vector<Slot>& selection = document().selection();
        const QString kinds = QString::fromStdString(listOf(kindNames(m_kinds)));
        if (selection.size() == 1) {
            return tr("Shape %1: %2").arg(document().scene()[selection[0]].id).arg(kinds);
        }
        return selection.empty() ? tr("Scene")
                                 : tr("%L1 shapes: %2").arg(selection.size()).arg(kinds);
    }

    QLabel* m_title = new ElidedLabel;
    QLabel* m_problem = named("problem", plainLabel());
    QScrollArea* m_scroll = new QScrollArea;
    std::uint32_t m_kinds = 0;
    bool m_single = false;
    PropertyForm* m_form = nullptr;
    VertexModel* m_vertices = nullptr;
    CustomProperties* m_custom = nullptr;
};

} // namespace

DocumentPanel* EditingUi::makePropertiesPanel(Workspace& workspace) {
    return new PropertiesPanel(workspace);
}

} // namespace colisa
