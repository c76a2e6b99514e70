#include "compare/default_chains.hpp"
#include "gui/comparing/comparing_ui.hpp"
#include "gui/comparing/why_entries.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/invitation.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "scene/collisions.hpp"
#include "scene/picking.hpp"
#include "translation/text.hpp"

#include <QComboBox>
#include <QListWidget>

namespace colisa {
namespace {

/// Returns the ray or cast to explain: the one just dragged out, or the first saved one if no pair
/// is selected.
std::optional<Probe> pathToExplain(const Document& document) {
    const auto isPath = [](const Probe& probe) {
        return raysQuestion().accepts(probe) || castsQuestion().accepts(probe);
    };
    const std::vector<Probe>& probes = document.draggedProbes().empty() && !document.selectedProbe()
                                           ? document.scene().info.probes
                                           : document.draggedProbes();
    const auto found = std::ranges::find_if(probes, isPath);
    return found == probes.end() ? std::nullopt : std::optional(*found);
}

/// Of the default chains, those with an index to walk.
std::vector<std::string> chainsToWalk(const Catalogue& catalogue) {
    std::vector<std::string> texts = defaultChains(catalogue, 0, raysQuestion());
    std::erase_if(texts,
                  [](const std::string& text) { return text.find('+') == std::string::npos; });
    return texts;
}

/// Steps through how each link decides the two selected shapes, or how each chain walks a ray.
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
        auto* top = rowOf({named("back", stepButton(tr("Back"), -1)),
                           named("next", stepButton(tr("Next"), 1)), m_choice});
        top->insertStretch(2);
        auto* steps = new QWidget;
        layOut(*steps, rowOf({m_steps, {columnOf({top, {m_text, 1}}), 1}}));
        m_invitation =
            new Invitation(steps, purpose(), tr("Pick a Pair for Me"), [this] { pickPair(); });
        layOut(*this, columnOf({{m_invitation, 1}, new JobBar(m_explaining)}), {4, 4, 4, 2});
        m_steps->setAccessibleName(tr("Steps"));

        const auto offerChains = [this] {
            const QString chosen = m_choice->currentText();
            m_choice->clear();
            m_choice->addItem(tr("The panes' detectors, or the usual ones"));
            for (const std::string& name : m_detectors.catalogue().names()) {
                m_choice->addItem(QString::fromStdString(name));
            }
            m_choice->setCurrentText(chosen);
        };
        offerChains();
        connect(&m_detectors, &Detectors::changed, this, offerChains);
        connect(m_choice, &QComboBox::currentIndexChanged, this,
                [this] { scheduleRefresh(Shapes); });
        connect(m_steps, &QListWidget::currentRowChanged, this, [this] { showStep(true); });
        connect(&m_explaining, &Job::failed, this, [this](const QString& cause) {
            showEntries({}, cause);
            m_invitation->setText(cause);
        });
    }

protected:
    void refresh(unsigned changed) override {
        if ((changed & (Shapes | Selection | Moment | Probes)) == 0) {
            return;
        }
        const std::vector<Slot>& selection = document().pairOrSelection();
        if ((changed & (Selection | Probes)) != 0) {
            m_pairIsNewer = (changed & Probes) == 0 && selection.size() == 2;
        }
        m_path = m_pairIsNewer ? std::nullopt : pathToExplain(document());
        const bool hasSubject = m_path || selection.size() == 2;
        m_explaining.cancel();
        showEntries({}, {});
        m_invitation->setText(purpose());
        m_invitation->setEmpty(!hasSubject);
        if (!hasSubject || document().isPreviewing() || m_detectors.catalogue().detectors.empty()) {
            return;
        }
        m_explaining.start(
            [path = m_path, selection, scene = document().shown().scene(), texts = chosenChains(),
             catalogue = m_detectors.catalogue()](Progress& progress) {
                if (path) {
                    return explainPath(scene, *path,
                                       texts.empty() ? chainsToWalk(catalogue) : texts, catalogue,
                                       progress);
                }
                return explainSelectedPair(scene, selection[0], selection[1],
                                           texts.empty() ? defaultChains(catalogue, 0) : texts,
                                           catalogue, progress);
            },
            [this](std::vector<WhyEntry> entries) { showEntries(std::move(entries), {}); });
    }

    void wentOutOfView() override {
        m_explaining.cancel();
        showEntries({}, {});
        scheduleRefresh(Shapes);
    }

private:
    static QString purpose() {
        return tr("See, step by step, how each detector decides whether two shapes collide. Select "
                  "two shapes on the canvas, or choose a pair under Pairs. Or drag out a ray (E), "
                  "to follow its search.");
    }

    /// It prefers a pair that collides, and else takes the first two shapes.
    void pickPair() {
        const Scene scene = document().shown().scene();
        if (scene.size() < 2) {
            m_invitation->setText(tr("A pair needs two shapes. Draw some first, or open an example "
                                     "from the File menu."));
            return;
        }
        const auto find = [scene](Progress& progress) {
            const std::vector<Slot> all = scene.slots();
            std::pair pair(all[0], all[1]);
            const auto take = [&](const Collision& collision) {
                pair = {collision.a, collision.b};
                return collision.touch != Touch::Sunk;
            };
            forEachCollision(
                scene, [](const Shape& /*shape*/) { return true; }, take, progress);
            return pair;
        };
        m_explaining.start(find, [this](std::pair<Slot, Slot> pair) {
            document().selectPair(pair.first, pair.second);
        });
    }

    std::vector<std::string> chosenChains() const {
        if (m_choice->currentIndex() > 0) {
            return {m_choice->currentText().toStdString()};
        }
        return page().panes().inspector().chains();
    }

    void showEntries(std::vector<WhyEntry> entries, const QString& otherwise) {
        m_entries = std::move(entries);
        const QSignalBlocker quietly(m_steps);
        m_steps->clear();
        for (const WhyEntry& entry : m_entries) {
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
        const WhyEntry& current = m_entries.at(static_cast<std::size_t>(m_lastStep));
        m_text->setText(toQString(current.step.text));
        // While one pane's chain is stepped through, the others show how their own ended.
        const std::vector<std::string> panes = page().panes().inspector().chains();
        const bool isAPanes = std::ranges::count(panes, current.chain) > 0;
        Aabb shown = boundsOf(document().shown().scene(), document().pairOrSelection());
        for (std::size_t pane = 0; pane < std::max<std::size_t>(panes.size(), 1); ++pane) {
            const auto ending =
                std::find_if(m_entries.rbegin(), m_entries.rend(), [&](const WhyEntry& entry) {
                    return isAPanes && panes[pane] != current.chain && entry.chain == panes[pane];
                });
            const WhyEntry& entry = ending == m_entries.rend() ? current : *ending;
            shown = merged(shown, boundsOf(entry.step.figures));
            page().panes().canvasAt(pane).setOverlay(Overlay::Why, overlayFor(entry));
        }
        if (zoom && !m_path) {
            page().canvas().fit(shown);
        }
    }

    /// A walk keeps the steps that it has taken in view, faintly.
    Overlay overlayFor(const WhyEntry& entry) const {
        if (!m_path) {
            return {.figures = entry.step.figures, .lettered = document().pairOrSelection()};
        }
        Overlay overlay;
        for (const WhyEntry& earlier : std::span(m_entries.data(), &entry)) {
            for (const Figure& figure : earlier.step.figures) {
                if (earlier.chain == entry.chain) {
                    overlay.figures.push_back({figure.shape, COLISA_CELL});
                }
            }
        }
        std::ranges::copy(entry.step.figures, std::back_inserter(overlay.figures));
        return overlay;
    }

    Invitation* m_invitation;
    QComboBox* m_choice = described(tr("Whose steps to show"), new QComboBox);
    QListWidget* m_steps = named("steps", new QListWidget);
    QLabel* m_text = named("why", plainLabel());
    std::vector<WhyEntry> m_entries;
    std::optional<Probe> m_path; ///< The ray or cast that is explained, if it is not a pair.
    bool m_pairIsNewer = false;  ///< It was selected after the last probe was dragged out.
    int m_lastStep = 0;
    Job m_explaining;
};

} // namespace

DocumentPanel* ComparingUi::makeWhyPanel(Workspace& workspace) {
    return new WhyPanel(workspace);
}

} // namespace colisa
