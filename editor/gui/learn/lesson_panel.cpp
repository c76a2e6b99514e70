#include "gui/learn/lesson_panel.hpp"

#include "gui/widgets/layouts.hpp"
#include "runner/host/locations.hpp"
#include "translation/language.hpp"

#include <QFile>
#include <QFontDatabase>
#include <QGridLayout>
#include <QScrollBar>
#include <QShortcut>

namespace colisa {
namespace {

/// The page of a lesson's scene has this property, with the lesson's index.
constexpr const char* lessonProperty = "lesson";

/// Returns Markdown. Each bounding volume was run alone on every pair, so its time is its own.
QString volumeTable(const Comparison& comparison) {
    QString table =
        LessonPanel::tr("| volume | false alarms | fit, ns a shape | test, ns a pair |") +
        "\n|---|--:|--:|--:|\n";
    for (const Row& row : comparison.rows) {
        if (row.finished() && comparison.shapes > 1) {
            const LinkReport& report = row.links.at(0).report;
            table +=
                QString("| `%1` | %2 | %3 | %4 |\n")
                    .arg(QString::fromStdString(row.name))
                    .arg(row.judgement.tally.extra)
                    .arg(roundedTo(2, report.fitMs * 1e6 / static_cast<double>(comparison.shapes)))
                    .arg(roundedTo(2, report.findMs * 1e6 / static_cast<double>(report.pairsIn)));
        }
    }
    return table;
}

} // namespace

LessonPanel::LessonPanel(WindowParts& parts, QAction* selectTool, ComparingUi comparing,
                         PluginsPanel* plugins)
    : DocumentPanel(parts.workspace()), m_actions(parts.actions()), m_selectTool(selectTool),
      m_comparing(comparing), m_plugins(plugins) {
    m_text->setAccessibleName(tr("Lesson"));
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(10);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(2, 2, 2, 2);
    grid->addWidget(m_text, 0, 0, 1, 2);
    grid->addWidget(m_back, 1, 0);
    grid->addWidget(m_next, 1, 1);
    connect(m_back, &QPushButton::clicked, this, [this] { open(m_index - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] { open(m_index + 1); });
    connect(m_text, &QTextBrowser::anchorClicked, this, &LessonPanel::follow);
    connect(&m_measuring, &Job::failed, this, &LessonPanel::showText);
    showText({});
    addTo(parts);
}

void LessonPanel::addTo(WindowParts& parts) {
    QDockWidget* dock = parts.panels().add({.name = "lessonDock",
                                            .title = tr("Lesson"),
                                            .mode = std::nullopt,
                                            .area = Qt::LeftDockWidgetArea,
                                            .manualPage = tr("teaching.md"),
                                            .startsOpen = false},
                                           this);
    dock->setMinimumWidth(20 * fontMetrics().height());
    QMenu& menu = parts.addMenu(tr("Lear&n"));
    for (std::size_t index = 0; index < m_lessons.size(); ++index) {
        parts.addForPanel(menu, this, {"lesson-" + m_lessons[index].key, m_lessons[index].title()},
                          [this, index] { open(index); });
    }
}

void LessonPanel::resume(const QString& key) {
    if (QAction* action = m_actions.value("lesson-" + key)) {
        action->trigger();
    }
}

void LessonPanel::showLesson(std::size_t index) {
    m_index = index;
    m_openedKey = m_lessons.at(index).key;
    m_measuring.cancel();
    m_text->clear();
    showText(tr("Measuring..."));
}

void LessonPanel::open(std::size_t index) {
    const Lesson& lesson = m_lessons.at(index);
    showLesson(index);
    m_selectTool->trigger();
    const QMap<Lesson::Panel, DocumentPanel*> panels{{Lesson::Compare, m_comparing.compare},
                                                     {Lesson::Pairs, m_comparing.pairs},
                                                     {Lesson::Why, m_comparing.why},
                                                     {Lesson::Plugins, m_plugins}};
    if (DocumentPanel* panel = panels.value(lesson.panel)) {
        panel->reveal();
    } else {
        m_comparing.compare->reveal();
        m_actions.value("hide-results")->trigger(); // the panes need the room
    }
    Progress unwatched;
    workspace().addPlaceholder(OpenedScene::read(lesson.scenePath(), unwatched), lesson.title());
    workspace().page().setProperty(lessonProperty, static_cast<qulonglong>(index));
    workspace().document().select(lesson.selection);
}

void LessonPanel::showText(const QString& table) {
    const int place = m_text->verticalScrollBar()->value();
    m_text->setMarkdown(m_lessons[m_index].text(currentLanguage()).replace("@TABLE@", table));
    m_text->verticalScrollBar()->setValue(place);
    m_back->setEnabled(m_index > 0);
    m_next->setEnabled(m_index + 1 < m_lessons.size());
}

void LessonPanel::follow(const QUrl& link) {
    if (link.scheme() == "do") {
        const auto& panes = workspace().document().scene().info.compare;
        if ((link.path() == "compare" || link.path() == "sweep") && !panes.empty()) {
            m_comparing.compare->chains().borrowFor(panes);
        }
        m_actions.value(link.path())->trigger();
    } else if (link.scheme() == "exercise") {
        const QString name = m_plugins->askForNew(link.path(), "my-" + link.path());
        if (!name.isEmpty()) {
            workspace().page().panes().setChains({name.toStdString()});
        }
    } else if (QFile solution(homeFolder() + "/examples/solution-" + link.path() + ".cpp");
               solution.open(QIODevice::ReadOnly)) {
        auto* viewer = new QTextBrowser(this);
        viewer->setWindowFlag(Qt::Window);
        viewer->setAttribute(Qt::WA_DeleteOnClose);
        viewer->setWindowTitle(solution.fileName());
        viewer->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
        viewer->setPlainText(QString::fromUtf8(solution.readAll()));
        viewer->resize(
            fittingScreen(*viewer, {106 * viewer->fontMetrics().horizontalAdvance('x'), 600}));
        connect(new QShortcut(QKeySequence::Cancel, viewer), &QShortcut::activated, viewer,
                &QWidget::close);
        viewer->show();
    }
}

void LessonPanel::refresh(unsigned changed) {
    constexpr std::size_t mostMeasured = 5000;
    if (const QVariant index = page().property(lessonProperty);
        index.isValid() && index.toULongLong() != m_index) {
        showLesson(index.toULongLong());
    }
    if (!m_lessons[m_index].measuresVolumes || (changed & (Shapes | Plugins)) == 0 ||
        !m_detectors.catalogue().find("aabb")) {
        return;
    }
    if (document().scene().size() > mostMeasured) {
        m_measuring.cancel();
        showText(tr("The table is for scenes of up to %L1 shapes.").arg(mostMeasured));
        return;
    }
    m_measuring.start(
        [scene = document().scene(), catalogue = m_detectors.catalogue()](Progress& progress) {
            return compare(
                scene, resolveChains({"aabb", "sphere", "obb-sat", "capsule"}, catalogue, progress),
                {.samplingMs = 100}, progress);
        },
        [this](const Comparison& comparison) { showText(volumeTable(comparison)); });
}

} // namespace colisa
