#include "gui/comparing/pairs_panel.hpp"

#include "gui/documents/save_dialogs.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "report/wording.hpp"
#include "scene/motion.hpp"
#include "scene/subset.hpp"

namespace colisa {

PairsPanel::PairsPanel(Workspace& workspace) : DocumentPanel(workspace) {
    auto* save =
        onClick(new QPushButton(tr("Save Pair as Scene...")), this, &PairsPanel::askAndSave);
    layOut(*this, columnOf({rowOf({{m_summary, 1}, save}), m_table}), {8, 4, 4, 2}, 4);
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &PairsPanel::goToChosen);
}

void PairsPanel::refresh(unsigned changed) {
    constexpr std::size_t mostRows = 500;
    std::vector<ListedPair> all = (changed & Results) != 0 ? page().listed() : m_rows;
    const std::size_t total = all.size();
    std::ranges::stable_sort(all, [](const ListedPair& a, const ListedPair& b) {
        return std::tuple(!a.kind, a.kind, !a.tunnelled, a.time) <
               std::tuple(!b.kind, b.kind, !b.tunnelled, b.time);
    });
    all.resize(std::min(total, mostRows));
    if (all == m_rows && changed != WholePage) {
        return;
    }
    m_rows = std::move(all);

    Table table{{Message::tr("chain"), Message::tr("pair"), Message::tr("first shape"),
                 Message::tr("second shape"), Message::tr("time")}};
    for (const ListedPair& pair : m_rows) {
        const Message touch =
            pair.tunnelled ? Message::tr("tunnelled through") : Message::tr("touch");
        table.rows.push_back(
            {pair.kind ? Message::verbatim(pair.chain) : Message::tr("every frame"),
             pair.kind ? pairKindName(*pair.kind) : touch, shapeLabel(document().scene()[pair.a]),
             shapeLabel(document().scene()[pair.b]),
             Message::tr("%1 s").arg(roundedTo(7, pair.time))});
    }
    const QSignalBlocker quietly(m_table);
    m_table->showTable(table);
    const auto kept = std::ranges::find(m_rows, m_chosen);
    if (kept == m_rows.end()) {
        m_chosen.reset();
    } else {
        m_table->selectRow(static_cast<int>(kept - m_rows.begin()));
    }
    const QString count = total > mostRows
                              ? tr("The first %L1 of %L2.").arg(mostRows).arg(total)
                              : tr("Choose one to zoom to it. Why then shows how it was decided.");
    m_summary->setText(
        total == 0 ? tr("Nothing to list. Open panes, or choose a row under Compare.") : count);
}

void PairsPanel::goToChosen() {
    if (m_table->selectedItems().isEmpty()) {
        return;
    }
    const ListedPair pair =
        m_rows.at(static_cast<std::size_t>(m_table->selectedItems().front()->row()));
    m_chosen = pair;
    const Scene& scene = document().scene();
    if (!scene.has(pair.a) || !scene.has(pair.b)) {
        return;
    }
    const Aabb box = merged(boundsOf(geometryAt(scene[pair.a], scene.info.world, pair.time)),
                            boundsOf(geometryAt(scene[pair.b], scene.info.world, pair.time)));
    document().selectPair(pair.a, pair.b);
    page().panes().inspector().seek(pair.time);
    page().canvas().fit(grown(box, sizeOf(box) * 0.3));
}

void PairsPanel::askAndSave() {
    if (!m_chosen) {
        m_summary->setText(tr("Choose a pair first."));
    } else if (const QString path = askSavePath(workspace(), tr("Save Pair as Scene"),
                                                {tr("colisa scene (*.colisa)")}, "-pair");
               !path.isEmpty()) {
        saveChosen(path);
    }
}

bool PairsPanel::saveChosen(const QString& path) {
    if (!m_chosen || !document().scene().has(m_chosen->a) || !document().scene().has(m_chosen->b)) {
        return false;
    }
    // A disagreement is saved at its moment. A touch is saved at time 0, to replay.
    Scene pair = sceneAt(subsetOf(document().scene(), std::array{m_chosen->a, m_chosen->b}),
                         m_chosen->kind ? m_chosen->time : 0);
    if (m_chosen->kind && !namesAFile(m_chosen->chain)) {
        pair.info.compare = {m_chosen->chain};
    }
    return JobBar::runAndWait(window(), tr("Save Pair as Scene"),
                              [&](Progress& progress) { saveScene(pair, path, progress); });
}

} // namespace colisa
