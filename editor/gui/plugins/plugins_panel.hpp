#pragma once

#include "check/new_plugin.hpp"
#include "gui/plugins/check_view.hpp"
#include "gui/plugins/error_map_view.hpp"
#include "gui/plugins/mark_dialog.hpp"
#include "gui/plugins/plugin_build.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/window_parts.hpp"

#include <QPlainTextEdit>

namespace colisa {

/// Every detector and every plugin that did not load: where it is from, what it printed, what the
/// check finds, and its error map.
class PluginsPanel : public DocumentPanel {
    Q_OBJECT

public:
    explicit PluginsPanel(Workspace& workspace);

    /// Adds the panel and the Plugins menu.
    static PluginsPanel* addTo(WindowParts& parts);

    /// Given an exercise's key, it writes its skeleton. Returns the name of any plugin it makes.
    QString askForNew(const QString& exercise = {}, const QString& name = "my-detector");
    void askToAdd();

    /// The file need not exist yet. It is kept between runs.
    void add(const QString& path);
    void checkChosen();

protected:
    void refresh(unsigned changed) override;
    void resizeEvent(QResizeEvent* /*event*/) override { preferMap(m_prefersMap); }

private:
    struct Entry {
        QString label;
        QString path;
        std::string detector; ///< Empty if it did not load.
        QString about;
    };

    /// Asks for a name, a language and a place, and writes the plugin. It has no name if cancelled.
    NewPlugin runNewPluginDialog(const QString& exercise, const QString& suggestedName);
    std::vector<Entry> entriesNow() const;
    void fill();
    Entry chosen() const;
    void showChosen();
    void showOutput(const QString& path, const QString& output);
    void removeChosen();
    void showMarking();

    /// A narrow panel shows either the check or the error map, whichever was asked for last.
    void preferMap(bool prefers);

    QListWidget* m_list = named("plugins", new QListWidget);
    QLabel* m_about = named("pluginAbout", plainLabel());
    QPlainTextEdit* m_output = named("pluginOutput", new QPlainTextEdit);
    QPushButton* m_build = named("buildPlugin", new QPushButton(tr("Build")));
    QToolButton* m_remove;
    QWidget* m_checking = new QWidget; ///< The check, with what is known of the plugin.
    bool m_prefersMap = false;
    CheckView* m_check;
    ErrorMapView* m_map;
    MarkDialog* m_marking = nullptr; ///< Made when it is first asked for.
    std::vector<Entry> m_entries;
    Entry m_wanted; ///< The user's last choice, kept even while a rebuild takes it off the list.
    QMap<QString, QString> m_outputs; ///< By path.
    PluginBuild m_building;
};

} // namespace colisa
