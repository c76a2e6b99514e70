#include "gui/editing/generate_dialog.hpp"

#include "gui/widgets/layouts.hpp"
#include "paint/picture.hpp"
#include "translation/text.hpp"

#include <QFormLayout>

namespace colisa {

GenerateDialog::GenerateDialog(const Preferences& preferences, QWidget* parent)
    : QDialog(parent), m_preferences(preferences) {
    setWindowTitle(tr("Generate a Scene"));
    for (const std::string& name : workloadNames()) {
        m_workload->addItem(QString::fromStdString(name));
    }
    m_count->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_moving->setSuffix(tr(" %"));
    m_summary->setAlignment(Qt::AlignTop);
    m_summary->setFixedWidth(230);
    m_picture->setFixedSize(360, 360);
    m_picture->setFrameShape(QFrame::StyledPanel);

    auto* form = new QFormLayout;
    form->addRow(tr("&Workload"), m_workload);
    form->addRow(tr("&Shapes"), m_count);
    form->addRow(tr("S&eed"), m_seed);
    form->addRow(tr("&Moving"), m_moving);
    form->addRow(m_summary);
    auto* buttons = buttonsFor(*this, QDialogButtonBox::Cancel);
    auto* grid = new QGridLayout(this);
    grid->addLayout(form, 0, 0);
    grid->addWidget(m_picture, 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    buttons->addButton(tr("&Generate"), QDialogButtonBox::AcceptRole)->setDefault(true);
    grid->setSizeConstraint(QLayout::SetFixedSize);

    connect(m_workload, &QComboBox::currentIndexChanged, this, &GenerateDialog::updatePreview);
    for (const QSpinBox* box : {m_count, m_seed}) {
        connect(box, &QSpinBox::valueChanged, this, &GenerateDialog::updatePreview);
    }
    updatePreview();
}

Recipe GenerateDialog::recipe() const {
    return {m_workload->currentText().toStdString(), static_cast<std::size_t>(m_count->value()),
            static_cast<std::uint64_t>(m_seed->value()), m_moving->value() / 100.0};
}

void GenerateDialog::updatePreview() {
    constexpr std::size_t mostPreviewed = 20'000;
    Recipe sample = recipe();
    const QString cut = sample.count > mostPreviewed
                            ? tr("The picture shows %L1 shapes.").arg(mostPreviewed)
                            : QString();
    m_summary->setText(toQString(workloadSummary(sample.workload)) + ". " + cut);
    sample.count = std::min(sample.count, mostPreviewed);
    sample.isOneFrame = true;

    m_drawing.start(
        [sample, theme = m_preferences.theme(), size = m_picture->contentsRect().size(),
         ratio = devicePixelRatioF()](Progress& progress) {
            LiveScene live(generate(sample, progress));
            ArtImages none;
            return thumbnail(live, none, theme, size, ratio);
        },
        [this](QImage image) { m_picture->setPixmap(QPixmap::fromImage(std::move(image))); });
}

} // namespace colisa
