#include "gui/comparing/pairs_panel.hpp"

#include "gui/documents/save_dialogs.hpp"
#include "gui/editing/shape_search.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "report/wording.hpp"
#include "scene/roles.hpp"
#include "scene/subset.hpp"
#include "scene/timeline.hpp"

namespace colisa {
namespace {

std::vector<TableCell> rowOfPair(const ListedPair& pair, const Scene& scene, ShapeFinder& finder) {
    const Shape a = finder.shapeAt(pair.a, pair.time);
    const Shape b = finder.shapeAt(pair.b, pair.time);
    Message source = Message::tr("every frame");
    TableCell what{Message::tr("touch"),
                   Message::tr("The two shapes meet at this time, as the scene moves")};
    if (pair.tunnelled) {
        what = {Message::tr("tunnelled through"),
                Message::tr("They meet and part again between two frames, so a game that tests "
                            "only frames misses it")};
    }
    if (pair.kind) {
        source = Message::verbatim(pair.chain);
        what = {pairKindName(*pair.kind), pairKindHelp(*pair.kind)};
    } else if (pair.touch) {
        source = Message::tr("the scene");
        what = pair.touch == Touch::Sunk
                   ? TableCell(Message::tr("sunk"),
                               Message::tr("One shape is clearly inside the other"))
                   : TableCell(Message::tr("resting"),
                               Message::tr("The shapes touch, or overlap only very slightly"));
        if (hasRole(a, sensorKey) || hasRole(b, sensorKey)) {
            what = {Message::tr("in a sensor"),
                    Message::tr("One of the two is a sensor, which is meant to be entered")};
        }
    }
    const Message when =
        scene.isRecording()
            ? Message::tr("frame %1")
                  .arg(FrameClock::of(*scene.recorded.recording).numberAt(pair.time))
            : Message::tr("%1 s").arg(roundedTo(7, pair.time));
    return {source, what, shapeLabel(a), shapeLabel(b), when};
}

} // namespace

PairsPanel::PairsPanel(Workspace& workspace) : DocumentPanel(workspace) {
    auto* save =
        onClick(new QPushButton(tr("Save Pair as Scene...")), this, &PairsPanel::askAndSave);
    m_shown->addItems({tr("All pairs"), tr("The scene's collisions"), tr("Only sunk"),
                       tr("Only resting"), tr("Only results")});
    m_shown->setAccessibleName(tr("Which pairs to list"));
    m_filter->setPlaceholderText(tr("Filter by either shape"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_invitation = new Invitation(m_table,
                                  tr("This lists the pairs of shapes that collide, and those on "
                                     "which a detector and the referee disagree. There are none to "
                                     "list now. Panes show what two detectors make of this scene."),
                                  tr("Add Panes"), [this] { page().panes().addPane(); });
    layOut(*this, columnOf({rowOf({m_shown, {m_filter, 1}, save}), {m_invitation, 1}, m_summary}),
           {8, 4, 4, 2}, 4);
    connect(m_table, &QTableWidget::itemSelectionChanged, this, &PairsPanel::goToChosen);
    connect(m_shown, &QComboBox::currentIndexChanged, this, [this] { scheduleRefresh(Shapes); });
    connect(m_filter, &QLineEdit::textChanged, this, [this] { scheduleRefresh(Shapes); });
}

void PairsPanel::wentOutOfView() {
    m_finding.cancel();
    m_collisions.clear();
    if (m_marked) {
        m_marked->panes().setCollisionMarks({});
    }
    scheduleRefresh(Shapes);
}

void PairsPanel::findCollisions() {
    const auto shown = static_cast<Shown>(m_shown->currentIndex());
    m_finding.cancel();
    m_collisions.clear();
    page().panes().setCollisionMarks({});
    if (shown == OnlyResults || document().isPreviewing()) {
        return;
    }
    const auto find = [scene = document().shown().scene(), search = ShapeSearch(m_filter->text()),
                       shown](Progress& progress) {
        std::vector<Collision> found;
        const auto take = [&](const Collision& collision) {
            if (shown != (collision.touch == Touch::Sunk ? OnlyResting : OnlySunk)) {
                found.push_back(collision);
            }
            return found.size() < mostFound;
        };
        forEachCollision(scene, std::bind_front(&ShapeSearch::finds, &search), take, progress);
        std::ranges::sort(found, {}, [](const Collision& each) {
            return std::tuple(each.touch != Touch::Sunk, each.a, each.b);
        });
        return found;
    };
    m_finding.start(find, [this, subject = subjectNow(),
                           asked = QPointer<Page>(&page())](std::vector<Collision> found) {
        if (asked && asked == &workspace().page() && isSceneAsIn(subject)) {
            m_collisions = std::move(found);
            m_marked = asked;
            page().panes().setCollisionMarks(m_collisions);
            showRows(false);
        }
    });
}

void PairsPanel::refresh(unsigned changed) {
    if ((changed & (Shapes | Structure | Moment)) != 0) {
        findCollisions();
    }
    showRows(changed == WholePage);
    if ((changed & Selection) != 0) {
        followSelection();
    }
}

void PairsPanel::showRows(bool isOtherPage) {
    const Scene& scene = document().scene();
    const ShapeSearch search(m_filter->text());
    const bool showsResults =
        m_shown->currentIndex() == Everything || m_shown->currentIndex() == OnlyResults;
    std::vector<ListedPair> all =
        showsResults ? page().listings().pairs() : std::vector<ListedPair>();
    ShapeFinder finder(scene);
    if (!m_filter->text().isEmpty()) {
        std::erase_if(all, [&](const ListedPair& pair) {
            return !search.finds(finder.shapeAt(pair.a, pair.time)) &&
                   !search.finds(finder.shapeAt(pair.b, pair.time));
        });
    }
    std::ranges::stable_sort(all, [](const ListedPair& a, const ListedPair& b) {
        return std::tuple(!a.kind, a.kind, !a.tunnelled, a.time) <
               std::tuple(!b.kind, b.kind, !b.tunnelled, b.time);
    });
    const std::size_t total = all.size() + m_collisions.size();
    all.resize(std::min(all.size(), mostRows));
    for (const Collision& each :
         std::span(m_collisions).first(std::min(m_collisions.size(), mostRows - all.size()))) {
        all.push_back({.chain = {},
                       .kind = {},
                       .a = each.a,
                       .b = each.b,
                       .time = document().time(),
                       .touch = each.touch});
    }
    QString summary =
        total == 0 ? tr("Nothing to list.") : tr("Choose a pair, and then press W to see why.");
    if (total > mostRows) {
        summary = (m_collisions.size() < mostFound ? tr("The first %L1 of %L2.")
                                                   : tr("The first %L1 of more than %L2."))
                      .arg(mostRows)
                      .arg(total);
    }
    m_summary->setText(m_finding.isRunning() && total == 0 ? tr("updating...") : summary);
    if (total > 0 || !m_finding.isRunning()) {
        m_invitation->setEmpty(total == 0 && m_filter->text().isEmpty() &&
                               m_shown->currentIndex() == Everything);
    }
    if (all == m_rows && !isOtherPage) {
        return;
    }
    m_rows = std::move(all);

    const Message label = Message::tr("The shape's id, and its name or kind");
    Table table{{{Message::tr("found by"), TableColumn::Text,
                  Message::tr("The chain that this pair is about, or the scene itself")},
                 {Message::tr("pair"), TableColumn::Text,
                  Message::tr("Why the pair is listed. Point at a row's word for its meaning")},
                 {Message::tr("first shape"), TableColumn::Text, label},
                 {Message::tr("second shape"), TableColumn::Text, label},
                 {Message::tr("when"), TableColumn::Text,
                  Message::tr("When it happens, in a scene that moves or a recording")}}};
    table.rows =
        mapped(m_rows, [&](const ListedPair& pair) { return rowOfPair(pair, scene, finder); });
    const QSignalBlocker quietly(m_table);
    m_table->showTable(table);
    if (const auto kept = std::ranges::find(m_rows, m_chosen); kept != m_rows.end()) {
        m_table->selectRow(static_cast<int>(kept - m_rows.begin()));
    } else if (!m_finding.isRunning() || isOtherPage) {
        m_chosen.reset();
    }
}

/// A click on a mark selects its two shapes, and so its row.
void PairsPanel::followSelection() {
    const auto isSelected = [this](const ListedPair& row) {
        const bool isOtherFrame = document().scene().isRecording() && row.time != document().time();
        return !isOtherFrame && document().pairOrSelection() ==
                                    std::vector{std::min(row.a, row.b), std::max(row.a, row.b)};
    };
    const auto found = std::ranges::find_if(m_rows, isSelected);
    if (found != m_rows.end() && !(m_chosen && isSelected(*m_chosen))) {
        const QSignalBlocker quietly(m_table);
        m_chosen = *found;
        m_table->selectRow(static_cast<int>(found - m_rows.begin()));
    }
}

void PairsPanel::goToChosen() {
    if (m_table->selectedItems().isEmpty()) {
        return;
    }
    const ListedPair pair =
        m_rows.at(static_cast<std::size_t>(m_table->selectedItems().front()->row()));
    m_chosen = pair;
    ShapeFinder finder(document().scene());
    const Shape a = finder.shapeAt(pair.a, pair.time);
    const Shape b = finder.shapeAt(pair.b, pair.time);
    if (!a.exists || !b.exists) {
        return;
    }
    const Aabb box = merged(boundsOf(a.geometry), boundsOf(b.geometry));
    page().listings().goToPair(pair.a, pair.b, pair.time);
    page().canvas().fit(grown(box, sizeOf(box) * 0.3));
}

void PairsPanel::askAndSave() {
    refreshNow(Selection); // it may have been out of view until now
    if (const std::vector<Slot>& two = document().pairOrSelection(); !m_chosen && two.size() == 2) {
        m_chosen = {.chain = {},
                    .kind = {},
                    .a = two[0],
                    .b = two[1],
                    .time = document().time(),
                    .touch = Touch::Apart};
    }
    if (!m_chosen) {
        m_summary->setText(tr("Choose a pair first."));
    } else if (const QString path = askSavePath(workspace(), tr("Save Pair as Scene"),
                                                {tr("colisa scene (*.colisa)")}, "-pair");
               !path.isEmpty()) {
        saveChosen(path);
    }
}

bool PairsPanel::saveChosen(const QString& path) {
    if (!m_chosen) {
        return false;
    }
    // A disagreement or a collision is saved at its moment. A touch is saved at time 0, to replay.
    const Scene then =
        sceneAt(document().scene(), m_chosen->kind || m_chosen->touch ? m_chosen->time : 0);
    if (!then.has(m_chosen->a) || !then.has(m_chosen->b)) {
        return false;
    }
    Scene pair = subsetOf(then, std::array{m_chosen->a, m_chosen->b});
    if (m_chosen->kind && !m_chosen->isLogged && !namesAFile(m_chosen->chain)) {
        pair.info.compare = {m_chosen->chain};
    }
    return JobBar::runAndWait(window(), tr("Save Pair as Scene"),
                              [&](Progress& progress) { saveScene(pair, path, progress); });
}

} // namespace colisa
