#include "gui/plugins/plugins_panel.hpp"

#include "gui/widgets/layouts.hpp"
#include "gui/widgets/tables.hpp"
#include "report/wording.hpp"
#include "translation/language.hpp"
#include "translation/text.hpp"

#include <QFileDialog>

namespace colisa {
namespace {

/// The catalogue names files by their canonical paths, which only a file that exists has.
QString knownPath(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath() : path;
}

} // namespace

PluginsPanel::PluginsPanel(Workspace& workspace)
    : DocumentPanel(workspace),
      m_remove(iconButton("remove", tr("Forget this plugin. Its files stay"))),
      m_check(new CheckView(workspace)), m_map(new ErrorMapView(workspace)) {
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFixedWidth(fontMetrics().horizontalAdvance('x') * 24);
    m_about->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_list->setAccessibleName(tr("Detectors"));
    m_output->setAccessibleName(tr("What it printed"));
    m_output->setTabChangesFocus(true);
    m_output->setReadOnly(true);
    m_output->setMinimumHeight(30);
    m_output->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    auto* create = onClick(new QPushButton(tr("New...")), this, [this] { askForNew(); });
    QToolButton* include = iconButton("add", tr("Add a plugin file..."));

    auto* left = columnOf({m_list, rowOf({{create, 1}, include, m_remove})});
    auto* top = rowOf({{m_about, 1}, m_build});
    top->setAlignment(m_build, Qt::AlignTop);
    layOut(*m_checking, columnOf({top, {m_check, 3}, {m_output, 2}}), {}, 4);
    layOut(*this, rowOf({left, {m_checking, 3}, {m_map, 2}}), {4, 4, 4, 2}, 4);

    connect(m_check, &CheckView::failedAt, m_map, &ErrorMapView::showQuestion);
    connect(include, &QToolButton::clicked, this, &PluginsPanel::askToAdd);
    connect(m_remove, &QToolButton::clicked, this, &PluginsPanel::removeChosen);
    connect(m_build, &QPushButton::clicked, this, [this] {
        m_building.start(chosen().path);
        showChosen();
    });
    connect(&m_building, &PluginBuild::printed, this, &PluginsPanel::showOutput);
    connect(&m_building, &PluginBuild::ended, this, &PluginsPanel::showChosen,
            Qt::QueuedConnection);
    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        m_wanted = chosen();
        showChosen();
    });
    connect(&m_detectors, &Detectors::changed, this, &PluginsPanel::fill);
    connect(&m_detectors, &Detectors::printed, this,
            [this](const QString& chain, const QString& text) {
                for (const std::string& name : detectorNamesIn(chain.toStdString())) {
                    if (const DetectorInfo* link = m_detectors.catalogue().find(name);
                        link && !link->isBuiltIn) {
                        showOutput(QString::fromStdString(link->path), text);
                    }
                }
            });
    fill();
}

PluginsPanel* PluginsPanel::addTo(WindowParts& parts) {
    auto* panel = new PluginsPanel(parts.workspace());
    parts.panels().add(
        {"pluginsDock", tr("Plugins"), Mode::Plugins, Qt::BottomDockWidgetArea, tr("plugins.md")},
        panel);
    QMenu& menu = parts.addMenu(tr("&Plugins"));
    parts.addForPanel(menu, panel,
                      {"new-plugin",
                       tr("&New Plugin..."),
                       {},
                       tr("Start a detector of your own, in C++, C, Python or JavaScript")},
                      [=] { panel->askForNew(); });
    parts.addForPanel(menu, panel, {"add-plugin", tr("&Add Plugin File...")},
                      [=] { panel->askToAdd(); });
    parts.addForPanel(menu, panel,
                      {"check-plugin",
                       tr("&Check"),
                       {Qt::Key_F4},
                       tr("Look for bugs in the chosen detector, with thousands of hard cases")},
                      [=] { panel->checkChosen(); });
    parts.addForPanel(
        menu, panel,
        {"error-map",
         tr("&Error Map"),
         {},
         tr("See where the chosen detector is wrong, as one shape moves round another")},
        [=] { panel->preferMap(true); });
    QAction* mark = parts.add(menu,
                              {"mark",
                               tr("&Mark a Class's Work..."),
                               {},
                               tr("Build, check and grade a folder of students' submissions")},
                              [=] { panel->showMarking(); });
    parts.addButton(mark, Mode::Plugins);
    parts.add(menu, {"reload-plugins", tr("&Reload All")}, [=] { panel->m_detectors.search(); });
    return panel;
}

void PluginsPanel::showMarking() {
    if (!m_marking) {
        m_marking = new MarkDialog(workspace());
    }
    m_marking->show();
    m_marking->raise();
}

/// Missing and failed plugins come first, then the others, last found first, then the built-ins.
std::vector<PluginsPanel::Entry> PluginsPanel::entriesNow() const {
    std::vector<Entry> entries;
    for (const QString& path : m_preferences.values().pluginFiles) {
        if (!pathExists(path)) {
            entries.push_back({tr("%1 (no file yet)").arg(QFileInfo(path).completeBaseName()),
                               path,
                               {},
                               tr("%1\nIt is loaded as soon as it is there.").arg(path)});
        }
    }
    const Catalogue& catalogue = m_detectors.catalogue();
    for (const PluginProblem& problem : catalogue.problems) {
        const QString path = QString::fromStdString(problem.path);
        entries.push_back({tr("%1 (failed)").arg(QFileInfo(path).completeBaseName()),
                           path,
                           {},
                           tr("%1\nIt did not load: %2").arg(path, toQString(problem.cause))});
    }
    const auto firstDetector = std::ssize(entries);
    for (const DetectorInfo& detector : catalogue.detectors) {
        entries.insert(detector.isBuiltIn ? entries.end() : entries.begin() + firstDetector,
                       {QString::fromStdString(detector.name),
                        QString::fromStdString(detector.path), detector.name,
                        (summaryText(detector.summary) + '\n' + toQString(claimsOf(detector)) +
                         '\n' + toQString(questionsOf(detector)))
                            .trimmed()});
    }
    return entries;
}

void PluginsPanel::fill() {
    for (const auto& [path, text] : m_detectors.catalogue().printed) {
        m_outputs[QString::fromStdString(path)] = QString::fromStdString(text);
    }
    m_entries = entriesNow();
    const QSignalBlocker quietly(m_list);
    m_list->clear();
    int best = -1;
    for (const Entry& entry : m_entries) {
        auto* item = new QListWidgetItem(entry.label, m_list);
        item->setToolTip(plainToolTip(entry.about));
        if (entry.detector.empty()) {
            item->setForeground(m_preferences.theme().colliding);
        }
        if (entry.path == knownPath(m_wanted.path) &&
            (best < 0 || entry.detector == m_wanted.detector)) {
            best = m_list->count() - 1;
        }
    }
    m_list->setCurrentRow(std::max(best, 0));
    showChosen();
}

PluginsPanel::Entry PluginsPanel::chosen() const {
    return m_list->currentRow() < 0 ? Entry()
                                    : m_entries.at(static_cast<std::size_t>(m_list->currentRow()));
}

void PluginsPanel::showChosen() {
    const Entry entry = chosen();
    const QStringList& added = m_preferences.values().pluginFiles;
    const bool isAdded = std::ranges::any_of(
        added, [&](const QString& path) { return knownPath(path) == entry.path; });
    m_about->setText(entry.about);
    m_remove->setEnabled(isAdded);
    m_build->setVisible(isAdded && PluginBuild::isPossible(entry.path));
    m_build->setEnabled(!m_building.isRunning());
    showOutput(entry.path, m_outputs.value(entry.path));
    scheduleRefresh(Results);
}

/// The check and the error map run the plugin, so they are updated only while in view.
void PluginsPanel::refresh(unsigned /*changed*/) {
    m_check->showDetector(chosen().detector);
    m_map->showDetector(chosen().detector);
}

void PluginsPanel::showOutput(const QString& path, const QString& output) {
    m_outputs[path] = output;
    if (path == chosen().path) {
        m_output->setVisible(!output.isEmpty());
        m_output->setPlainText(output.trimmed());
        m_output->moveCursor(QTextCursor::End);
        if (const QTextCursor error = m_output->document()->find("error:"); !error.isNull()) {
            m_output->setTextCursor(error); // a compiler's first error is the one to read
        }
    }
}

void PluginsPanel::preferMap(bool prefers) {
    m_prefersMap = prefers;
    const bool hasRoomForBoth = width() > 118 * fontMetrics().horizontalAdvance('x');
    m_checking->setVisible(hasRoomForBoth || !prefers);
    m_map->setVisible(hasRoomForBoth || prefers);
}

void PluginsPanel::checkChosen() {
    preferMap(false);
    m_check->showDetector(chosen().detector);
    m_check->run();
}

QString PluginsPanel::askForNew(const QString& exercise, const QString& name) {
    const NewPlugin made = runNewPluginDialog(exercise, name);
    if (made.name.isEmpty()) {
        return {};
    }
    add(made.plugin);
    const bool builds = PluginBuild::isPossible(made.plugin);
    page().showBanner("plugin",
                      (builds ? tr("Edit %1, and press Build. colisa reloads it after each build.")
                              : tr("Edit %1. colisa reloads it each time that you save it."))
                          .arg(made.source));
    if (builds && !m_building.isRunning()) {
        m_building.start(made.plugin);
        showChosen();
    }
    return made.name;
}

void PluginsPanel::askToAdd() {
    QString patterns = QString("*") + platform::librarySuffix();
    for (const Runtime& runtime : allRuntimes()) {
        for (const std::string& suffix : runtime.suffixes) {
            patterns += " *" + QString::fromStdString(suffix);
        }
    }
    for (const QString& path :
         QFileDialog::getOpenFileNames(window(), tr("Add Plugin"), workspace().currentFolder(),
                                       tr("Plugins (%1)").arg(patterns))) {
        add(path);
    }
}

void PluginsPanel::add(const QString& path) {
    QStringList files = m_preferences.values().pluginFiles + QStringList{path};
    files.removeDuplicates();
    m_wanted = {{}, path, {}, {}};
    m_preferences.set(&Preferences::Values::pluginFiles, files);
    m_detectors.setAdded(files);
    fill();
}

void PluginsPanel::removeChosen() {
    QStringList files = m_preferences.values().pluginFiles;
    files.removeIf([gone = chosen().path](const QString& path) { return knownPath(path) == gone; });
    m_preferences.set(&Preferences::Values::pluginFiles, files);
    m_detectors.setAdded(files);
}

} // namespace colisa
