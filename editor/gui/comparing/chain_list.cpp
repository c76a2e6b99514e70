#include "gui/comparing/chain_list.hpp"

#include "compare/default_chains.hpp"
#include "gui/widgets/layouts.hpp"
#include "translation/language.hpp"

namespace colisa {

ChainList::ChainList(Detectors& detectors) : m_detectors(detectors) {
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_typed->setPlaceholderText(tr("Type a chain: bsp+sphere"));
    m_typed->setAccessibleName(tr("Add a chain"));
    m_list->setAccessibleName(tr("Chains to compare"));
    described(tr("What to ask the chains"), m_question);
    m_probes->setAccessibleName(tr("How many to ask"));
    m_probes->setToolTip(
        tr("How many random rays, casts, boxes or pairs to ask about. By default it asks about "
           "those saved with the scene, or makes %L1 if there are none.")
            .arg(Asking::usualProbes));
    m_probes->setSpecialValueText(tr("default"));
    m_probes->setSingleStep(100);
    m_probes->setEnabled(false);
    layOut(*this, columnOf({rowOf({{m_question, 1}, m_probes}), m_list, m_typed}), {}, 4);
    setFixedWidth(fontMetrics().horizontalAdvance('x') * 31);

    connect(&detectors, &Detectors::changed, this, &ChainList::fill);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        m_choices[item->text()] = item->checkState() == Qt::Checked;
    });
    connect(m_question, &QComboBox::currentIndexChanged, this, [this] {
        m_probes->setEnabled(m_question->question().takesProbes());
        fill();
    });
    connect(m_typed, &QLineEdit::returnPressed, this, &ChainList::addTyped);
    connect(&m_checking, &Job::failed, this, &ChainList::refused);
    fill();
}

Asking ChainList::asking() const {
    const auto count = static_cast<std::size_t>(m_probes->value());
    return {&m_question->question(), count > 0 ? std::optional(count) : std::nullopt};
}

std::vector<std::string> ChainList::ticked() const {
    std::vector<std::string> texts;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked) {
            texts.push_back(m_list->item(row)->text().toStdString());
        }
    }
    return texts;
}

void ChainList::tickOnly(const std::vector<std::string>& chains) {
    for (const std::string& text : ticked()) {
        m_choices[QString::fromStdString(text)] = false;
    }
    for (const std::string& text : chains) {
        m_added.append(QString::fromStdString(text));
        m_choices[m_added.back()] = true;
    }
    m_added.removeDuplicates();
    fill();
}

void ChainList::borrowFor(const std::vector<std::string>& chains) {
    if (!m_beforeBorrowing) {
        m_beforeBorrowing = {m_added, m_choices};
    }
    tickOnly(chains);
}

void ChainList::endBorrowing() {
    if (const auto before = std::exchange(m_beforeBorrowing, std::nullopt)) {
        std::tie(m_added, m_choices) = *before;
        fill();
    }
}

void ChainList::setShapeCount(std::size_t count) {
    const std::size_t before = std::exchange(m_shapeCount, count);
    if ((before > mostShapesForBareVolumes) != (count > mostShapesForBareVolumes)) {
        fill();
    }
}

void ChainList::fill() {
    const QSignalBlocker quietly(m_list);
    m_list->clear();
    const auto add = [this](const QString& text, bool byDefault, const QString& summary) {
        if (m_list->findItems(text, Qt::MatchExactly).isEmpty()) {
            auto* item = new QListWidgetItem(text, m_list);
            item->setCheckState(m_choices.value(text, byDefault) ? Qt::Checked : Qt::Unchecked);
            item->setToolTip(plainToolTip(summary));
        }
    };
    for (const QString& text : m_added) {
        add(text, true, text);
    }
    for (const OfferedChain& offered :
         offeredChains(m_detectors.catalogue(), m_shapeCount, m_question->question())) {
        add(QString::fromStdString(offered.text), offered.byDefault, summaryText(offered.summary));
    }
}

void ChainList::addTyped() {
    const QString text = m_typed->text().trimmed();
    m_checking.start(
        [text, catalogue = m_detectors.catalogue()](Progress& progress) {
            return resolveChain(text.toStdString(), catalogue, progress);
        },
        [this, text](const Chain& /*chain*/) {
            for (const std::string& file : filesIn(text.toStdString())) {
                m_detectors.watchAlso(QString::fromStdString(file));
            }
            m_added.removeAll(text);
            m_added.prepend(text);
            m_choices[text] = true;
            m_typed->clear();
            fill();
            Q_EMIT refused({});
        });
}

} // namespace colisa
