#include "compare/default_chains.hpp"
#include "gui/comparing/comparing_ui.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "questions/drawings/drawings.hpp"
#include "report/wording.hpp"
#include "scene/picking.hpp"
#include "scene/subset.hpp"
#include "translation/text.hpp"

#include <QComboBox>
#include <QListWidget>

namespace colisa {
namespace {

Message refereeOn(const Scene& scene, Slot a, Slot b) {
    const Scene both = subsetOf(scene, std::array{a, b});
    const FlatScene pair(both);
    const Message answer =
        std::array{
            Message::tr("The referee finds them apart."),
            Message::tr(
                "The referee finds them within rounding of touching, so either answer is right."),
            Message::tr("The referee finds them exactly touching, which is colliding."),
            Message::tr("The referee finds them colliding.")}
            .at(static_cast<std::size_t>(
                reference::Referee(pair.view(), COLISA_DOUBLE).judge(0, 1)));
    const Message pattern =
        PairRule(both.info).allows(scene[a], scene[b])
            ? Message::tr("A is shape %1, and B is shape %2. %3")
            : Message::tr("A is shape %1, and B is shape %2. %3 But both are static, or their "
                          "layers ignore each other, so they are never a pair.");
    return pattern.arg(shapeLabel(scene[a]), shapeLabel(scene[b]), answer);
}

/// Steps through how each link decides the two selected shapes.
class WhyPanel : public DocumentPanel {
    Q_DECLARE_TR_FUNCTIONS(colisa::WhyPanel)

public:
    explicit WhyPanel(Workspace& workspace) : DocumentPanel(workspace) {
        m_steps->setFixedWidth(fontMetrics().horizontalAdvance('x') * 36);
        m_steps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_text->setAlignment(Qt::AlignTop);
        m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        QFont larger = m_text->font();
        larger.setPointSizeF(larger.pointSizeF() * 1.2);
        m_text->setFont(larger);
        const auto stepButton = [this](const QString& text, int by) {
            return onClick(new QPushButton(text), this, [this, by] {
                m_steps->setCurrentRow(
                    std::min(std::max(m_steps->currentRow() + by, 0), m_steps->count() - 1));
            });
        };
        auto* top =
            rowOf({named("back", stepButton(tr("Back"), -1)),
                   named("next", stepButton(tr("Next"), 1)), new JobBar(m_explaining), m_choice});
        top->insertStretch(2);
        layOut(*this, rowOf({m_steps, {columnOf({top, {m_text, 1}}), 1}}), {4, 4, 4, 2});

        const auto offerChains = [this] {
            const QString chosen = m_choice->currentText();
            m_choice->clear();
            m_choice->addItem(tr("The panes' chains, or the defaults"));
            for (const std::string& name : m_detectors.catalogue().names()) {
                m_choice->addItem(QString::fromStdString(name));
            }
            m_choice->setCurrentText(chosen);
        };
        offerChains();
        connect(&m_detectors, &Detectors::changed, this, offerChains);
        connect(m_choice, &QComboBox::currentIndexChanged, this,
                [this] { scheduleRefresh(Selection); });
        connect(m_steps, &QListWidget::currentRowChanged, this, [this] { showStep(true); });
        connect(&m_explaining, &Job::failed, this,
                [this](const QString& cause) { showEntries({}, cause); });
    }

protected:
    void refresh(unsigned changed) override {
        if ((changed & (Shapes | Selection | Moment)) == 0) {
            return;
        }
        const std::vector<Slot>& selection = document().pairOrSelection();
        m_explaining.cancel();
        showEntries({}, selection.size() == 2
                            ? QString()
                            : tr("Select two shapes, or choose a pair under Pairs, "
                                 "to see how each link decides them."));
        if (selection.size() != 2 || document().isPreviewing() ||
            m_detectors.catalogue().detectors.empty()) {
            return;
        }
        m_explaining.start(
            [a = selection[0], b = selection[1], scene = document().shown().scene(),
             texts = chosenChains(), catalogue = m_detectors.catalogue()](Progress& progress) {
                return explain(scene, a, b, texts.empty() ? defaultChains(catalogue, 0) : texts,
                               catalogue, progress);
            },
            [this](std::vector<Entry> entries) { showEntries(std::move(entries), {}); });
    }

    void wentOutOfView() override {
        m_explaining.cancel();
        showEntries({}, {});
        scheduleRefresh(Selection);
    }

private:
    struct Entry {
        Message title;
        Step step;
        std::string chain{};
    };

    static std::vector<Entry> explain(const Scene& scene, Slot a, Slot b,
                                      const std::vector<std::string>& chains,
                                      const Catalogue& catalogue, Progress& progress) {
        std::vector<Entry> entries{{Message::tr("The pair"), {refereeOn(scene, a, b), {}}}};
        for (const std::string& text : chains) {
            Chain chain;
            std::vector<Decision> decisions;
            try {
                chain = resolvePaneChain(text, 2, catalogue, progress);
                decisions = explainPair({scene, chain, 0, defaultTimeout, progress}, a, b);
            } catch (const Error& error) {
                entries.push_back({Message::tr("%1: failed").arg(text), {error.message(), {}}});
            }
            for (std::size_t link = 0; link < decisions.size(); ++link) {
                auto& [keeps, steps, sound] = decisions[link];
                const std::string& name = chain.links[link].detector.name;
                if (steps.empty()) {
                    steps.push_back({Message::tr("This detector does not explain itself."), {}});
                }
                steps.back().text = (keeps ? Message::tr("%1 So %2 keeps the pair.")
                                           : Message::tr("%1 So %2 drops the pair."))
                                        .arg(steps.back().text, name);
                for (std::size_t index = 0; index < steps.size(); ++index) {
                    const Message outcome =
                        keeps ? Message::tr("%1: keeps it") : Message::tr("%1: drops it");
                    entries.push_back(
                        {(index + 1 == steps.size() ? outcome : Message::tr("%1, step %2"))
                             .arg(name, index + 1),
                         steps[index], text});
                }
                if (!keeps) {
                    break; // the later links never see it
                }
            }
        }
        return entries;
    }

    std::vector<std::string> chosenChains() const {
        if (m_choice->currentIndex() > 0) {
            return {m_choice->currentText().toStdString()};
        }
        return page().panes().inspector().chains();
    }

    void showEntries(std::vector<Entry> entries, const QString& otherwise) {
        m_entries = std::move(entries);
        const QSignalBlocker quietly(m_steps);
        m_steps->clear();
        for (const Entry& entry : m_entries) {
            m_steps->addItem(toQString(entry.title));
        }
        m_steps->setCurrentRow(std::min(m_lastStep, m_steps->count() - 1));
        m_text->setText(otherwise);
        showStep(false);
    }

    void showStep(bool zoom) {
        if (m_steps->currentRow() < 0) {
            page().panes().setOverlay(Overlay::Why, {});
            return;
        }
        m_lastStep = m_steps->currentRow();
        const Entry& current = m_entries.at(static_cast<std::size_t>(m_lastStep));
        m_text->setText(toQString(current.step.text));
        // While one pane's chain is stepped through, the others show how their own ended.
        const std::vector<std::string> panes = page().panes().inspector().chains();
        const bool isAPanes = std::ranges::count(panes, current.chain) > 0;
        Aabb shown = boundsOf(document().shown().scene(), document().pairOrSelection());
        for (std::size_t pane = 0; pane < std::max<std::size_t>(panes.size(), 1); ++pane) {
            const auto ending =
                std::find_if(m_entries.rbegin(), m_entries.rend(), [&](const Entry& entry) {
                    return isAPanes && panes[pane] != current.chain && entry.chain == panes[pane];
                });
            const std::vector<Figure>& figures =
                ending == m_entries.rend() ? current.step.figures : ending->step.figures;
            shown = merged(shown, boundsOf(figures));
            page().panes().canvasAt(pane).setOverlay(
                Overlay::Why, {.figures = figures, .lettered = document().pairOrSelection()});
        }
        if (zoom) {
            page().canvas().fit(shown);
        }
    }

    QComboBox* m_choice = new QComboBox;
    QListWidget* m_steps = named("steps", new QListWidget);
    QLabel* m_text = named("why", plainLabel());
    std::vector<Entry> m_entries;
    int m_lastStep = 0;
    Job m_explaining;
};

} // namespace

DocumentPanel* ComparingUi::makeWhyPanel(Workspace& workspace) {
    return new WhyPanel(workspace);
}

} // namespace colisa
