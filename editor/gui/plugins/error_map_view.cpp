#include "gui/plugins/error_map_view.hpp"

#include "gui/widgets/layouts.hpp"
#include "report/map_painter.hpp"

#include <QMouseEvent>

namespace colisa {

ErrorMapView::ErrorMapView(Workspace& workspace)
    : m_workspace(workspace), m_detectors(workspace.detectors()) {
    setObjectName("errorMap");
    for (QComboBox* choice : {m_still, m_swept}) {
        for (std::uint32_t kind = 1; kind < COLISA_EVERY_KIND; kind *= 2) {
            choice->addItem(kindName(kind), kind);
        }
        connect(choice, &QComboBox::activated, this, [this] { remap(m_subject.name); });
    }
    m_swept->addItem(tr("selection"), 0);
    described(tr("The question whose errors are mapped"), m_question);
    described(tr("The shape that is moved"), m_swept);
    described(tr("The shape that stands still"), m_still);
    setAccessibleName(tr("Error map. Press Enter to open a wrong place as a scene"));
    setToolTip(plainToolTip(
        tr("Where the detector is right or wrong, as one shape is tried at every place round "
           "another. Click a place to open it as a scene, or press Enter for a wrong one.")));
    setFocusPolicy(Qt::TabFocus);
    connect(m_question, &QComboBox::activated, this, [this] { remap(m_subject.name); });
    auto* top = rowOf(
        {new QLabel(tr("Errors in")), m_question, m_swept, new QLabel(tr("against")), m_still});
    top->addStretch();
    layOut(*this, columnOf({top}))->addStretch();
    connect(&m_mapping, &Job::failed, this, [this](const QString& cause) {
        m_map.reset();
        m_note = cause;
        update();
    });
}

void ErrorMapView::showDetector(const std::string& name) {
    const DetectorInfo* detector = m_detectors.catalogue().find(name);
    if (detector && name != m_subject.name && m_swept->currentData() != 0) {
        const colisa_pairing kinds = kindsToMap({name, {{*detector, {}}}});
        m_still->setCurrentIndex(m_still->findData(kinds.a));
        m_swept->setCurrentIndex(m_swept->findData(kinds.b));
    }
    if (detector && name != m_subject.name) {
        const Conventions conventions(Chain{name, {{*detector, {}}}});
        const std::vector<const Question*> questions = askableQuestions();
        const auto first = std::ranges::find_if(questions, [&](const Question* question) {
            return question->isAnsweredBy(conventions);
        });
        if (first != questions.end() && !m_question->question().isAnsweredBy(conventions)) {
            m_question->setQuestion(**first);
        }
    }
    remap(name);
}

void ErrorMapView::showQuestion(const Question* question) {
    m_question->setQuestion(*question);
    remap(m_subject.name);
}

std::vector<Geometry> ErrorMapView::chosenShapes(const std::string& name) const {
    if (m_swept->currentData() != 0) {
        const DetectorInfo* detector = m_detectors.catalogue().find(name);
        return sampleShapes({name, {{detector ? *detector : DetectorInfo(), {}}}},
                            {m_still->currentData().toUInt(), m_swept->currentData().toUInt()});
    }
    const Document& document = m_workspace.document();
    const std::vector<Slot>& pair = document.pairOrSelection();
    if (pair.size() != 2) {
        return {};
    }
    return {document.shown().scene()[pair[0]].geometry, document.shown().scene()[pair[1]].geometry};
}

void ErrorMapView::remap(const std::string& name) {
    const Subject subject{name, m_detectors.generation(), chosenShapes(name),
                          &m_question->question()};
    m_still->setEnabled(m_swept->currentData() != 0);
    if (m_subject == subject) {
        return;
    }
    m_subject = subject;
    m_mapping.cancel();
    m_map.reset();
    m_note = subject.shapes.empty() ? tr("Select two shapes on the canvas. The newer one is then "
                                         "tried at every place round the older.")
                                    : QString();
    if (!name.empty() && !subject.shapes.empty()) {
        m_note = tr("Mapping...");
        m_mapping.start(
            [subject, catalogue = m_detectors.catalogue()](Progress& progress) {
                return mapErrors(resolveChain(subject.name, catalogue, progress),
                                 {subject.shapes[0], subject.shapes[1], subject.question},
                                 defaultTimeout, progress);
            },
            [this](ErrorMap map) {
                m_detectors.noteOutput({.name = map.chain, .output = map.output});
                m_map = std::move(map);
                update();
            });
    }
    update();
}

QRectF ErrorMapView::mapArea() const {
    return rect().adjusted(0, m_swept->geometry().bottom() + 4, 0, 0);
}

void ErrorMapView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (m_map) {
        paintErrorMap(painter, mapArea(), *m_map, m_workspace.preferences().theme());
    } else {
        painter.drawText(mapArea(), Qt::AlignCenter | Qt::TextWordWrap, m_note);
    }
    if (hasFocus()) {
        painter.setPen(palette().color(QPalette::Link));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(mapArea().adjusted(0.5, 0.5, -0.5, -0.5));
    }
}

void ErrorMapView::mousePressEvent(QMouseEvent* event) {
    const QRectF square = mapSquareIn(mapArea());
    if (!m_map || event->button() != Qt::LeftButton || !square.contains(event->position())) {
        return;
    }
    const QPointF cell = (event->position() - square.topLeft()) * m_map->side / square.width();
    openPlace(static_cast<int>(cell.x()), static_cast<int>(cell.y()));
}

void ErrorMapView::keyPressEvent(QKeyEvent* event) {
    if (!m_map || (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)) {
        event->ignore();
        return;
    }
    // The worst sorts of cell come last in their enumeration.
    const auto worst =
        static_cast<int>(std::ranges::max_element(m_map->cells) - m_map->cells.begin());
    openPlace(worst % m_map->side, worst / m_map->side);
}

void ErrorMapView::openPlace(int column, int row) {
    const Scene scene = m_map->sceneAt(column, row);
    Page& page =
        m_workspace.addScene({LiveScene(scene)}, QString::fromStdString(m_map->chain), false);
    if (scene.info.probes.empty()) {
        page.document().selectPair(Slot{0}, Slot{1});
    }
}

} // namespace colisa
