#pragma once

#include "gui/documents/opener.hpp"

#include <QTabWidget>
#include <QUndoGroup>

namespace colisa {

/// The open scenes, as tabs. There is always at least one.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    Workspace(Preferences& preferences, const Detectors& detectors);
    ~Workspace() override;

    Page& page() { return pageAt(currentIndex()); }
    Document& document() { return page().document(); }
    Canvas& canvas() { return page().canvas(); }
    const Detectors& detectors() const { return m_detectors; }

    /// The current document's.
    QUndoGroup& history() { return m_history; }

    /// Files are read one after another on this job.
    Job& opening() { return m_opener.reading(); }

    void newScene();
    void open(const QStringList& paths);

    /// Adds a scene that has no file. If `unsaved`, closing it asks first.
    Page& addScene(OpenedScene opened, const QString& name, bool unsaved);

    struct Example {
        QString title;
        QString resource;
    };
    static std::vector<Example> examples();
    void openExample(const Example& example);

    /// It gives way to the next scene, unless it has been edited.
    Page& openPassing(const Example& example);

    /// Shows the first example, with a banner that offers the rest.
    void welcome();

    /// If an earlier run left unsaved work, a banner offers it.
    void offerRecovery();

    /// Each returns false if the user backs out, or a save fails.
    bool save();
    bool saveAs();
    bool closePage(int index);
    bool mayCloseAll();

    /// Of the tabs that have files.
    QStringList paths();

    /// Where a file dialog should start.
    QString currentFolder();

    /// Asks where to write something made from the current scene. Each filter ends in one pattern,
    /// as in "PNG picture (*.png)". Empty if the user backs out, or chooses a file that was
    /// imported.
    QString askSavePath(const QString& title, const QStringList& filters,
                        const QString& nameEnding = {});

Q_SIGNALS:
    /// Another page is current. The last one may be about to go.
    void pageChanged();
    void titleChanged();

    /// Of the current page.
    void selectionChanged();
    void escaped();
    void menuRequested();

    /// For the window to show above the tabs, since it belongs to none of them.
    void bannerRaised(colisa::Banner* banner);

private:
    Page& pageAt(int index) { return *static_cast<Page*>(widget(index)); }
    bool showIfOpen(const QString& path);
    void finishOpening(const Opener::Request& request, OpenedScene opened);
    void offerExamples();
    void updateTitles();
    bool mayClose(int index);
    void removePage(Page& page);

    Preferences& m_preferences;
    const Detectors& m_detectors;
    QUndoGroup m_history;
    Opener m_opener;
    QPointer<Page> m_placeholder; ///< Gives way to the next scene, unless it has been edited.
};

} // namespace colisa
