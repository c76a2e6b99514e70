#include "gui/editing/shaping/form.hpp"

#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/wrapping_row.hpp"
#include "report/trace_output.hpp"
#include "translation/text.hpp"

#include <QComboBox>

namespace colisa {
namespace {

class TraceForm : public ShapingForm {
    Q_DECLARE_TR_FUNCTIONS(colisa::TraceForm)

public:
    TraceForm() : ShapingForm(Scope::None) {
        m_layer->setAccessibleName(tr("Art layer"));
        m_layer->setMaximumWidth(9 * fontMetrics().height());
        m_alpha->setToolTip(tr("A pixel is opaque if it has at least this alpha"));
        m_cell->setPlaceholderText("32x32");
        m_cell->setToolTip(tr("For a sheet: the size of each frame, in pixels"));
        m_cell->setFixedWidth(4 * fontMetrics().height());
        m_kind->setAccessibleName(tr("Kind of shape"));
        m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        m_kind->setMinimumWidth(
            fontMetrics().horizontalAdvance(m_kindNames[0] + ": 00000 " + m_kindNames[0]) + 24);
        m_kind->addItems(m_kindNames);
        QBoxLayout* first = rowOf({m_layer, m_kind});
        QBoxLayout* second = rowOf(
            {m_tolerance, new QLabel(tr("Alpha")), m_alpha, new QLabel(tr("Frames")), m_cell});
        first->addStretch();
        second->addStretch();
        m_alpha->setAccessibleName(tr("Alpha"));
        m_cell->setAccessibleName(tr("Frames"));
        layOut(*this, rowOf({new WrappingRow(first, second)}));
        setFocusProxy(m_tolerance);
        for (const QComboBox* list : {m_layer, m_kind}) {
            connect(list, &QComboBox::currentIndexChanged, this, &ShapingForm::changed);
        }
        connect(m_alpha, &QSpinBox::valueChanged, this, &ShapingForm::changed);
        connect(m_cell, &QLineEdit::textChanged, this, &ShapingForm::changed);
    }

    Work work(const Document& document) override {
        listLayers(document.scene().info.art);
        TraceOptions options{m_tolerance->value(), m_alpha->value()};
        if (!m_cell->text().isEmpty()) {
            options.cell = cellSizeIn(m_cell->text().toStdString());
        }
        return [this, options, layer = static_cast<std::size_t>(m_layer->currentIndex()),
                kind = tracedKinds.at(static_cast<std::size_t>(m_kind->currentIndex()))](
                   const Scene& scene, std::span<const Slot> /*chosen*/, Progress& progress) {
            const Tracing tracing = traceArt(scene, layer, options, progress);
            const std::vector<Message> fits = mapped(
                tracedKinds, [&](std::uint32_t each) { return traceChoiceText(tracing, each); });
            return Proposal{tracing.asShapes(kind), [this, fits] { showFits(fits); }};
        };
    }

private:
    /// The one in front is chosen at first, which is the picture that was added last.
    void listLayers(const Art& art) {
        QStringList names;
        for (const ArtLayer& layer : art.layers) {
            names << QString::fromStdString(layer.name);
        }
        if (names != std::exchange(m_layerNames, names)) {
            const QSignalBlocker quietly(m_layer);
            m_layer->clear();
            m_layer->addItems(names);
            m_layer->setCurrentIndex(m_layer->count() - 1);
        }
        m_layer->setVisible(names.size() > 1);
        if (names.isEmpty()) {
            throw Error(
                Message::tr("there is no art to trace. Drop a picture here, or open a tileset"));
        }
    }

    void showFits(const std::vector<Message>& fits) {
        for (int index = 0; index < m_kind->count(); ++index) {
            m_kind->setItemText(index, m_kindNames[index] + ": " +
                                           toQString(fits[static_cast<std::size_t>(index)]));
        }
    }

    QStringList m_kindNames{tr("Polygon"), tr("Box"), tr("Oriented box"), tr("Circle"),
                            tr("Capsule")};
    QStringList m_layerNames;
    QComboBox* m_layer = named("shaping.layer", new QComboBox);
    QComboBox* m_kind = named("shaping.kind", new QComboBox);
    LengthInput* m_tolerance = new LengthInput(tr("Tolerance"), TraceOptions().tolerance, *this);
    QSpinBox* m_alpha = named("shaping.alpha", spinBox(1, 255, TraceOptions().alpha));
    QLineEdit* m_cell = named("shaping.cell", new QLineEdit);
};

} // namespace

ShapingForm* makeTraceForm(const Document& /*document*/) {
    return new TraceForm;
}

} // namespace colisa
