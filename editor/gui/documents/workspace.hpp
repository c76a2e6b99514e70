#pragma once

#include "gui/documents/page.hpp"

#include <QTabWidget>
#include <QUndoGroup>

namespace colisa {

/// The open scenes, as tabs. There is always at least one.
class Workspace : public QTabWidget {
    Q_OBJECT

public:
    Workspace(Preferences& preferences, Detectors& detectors);
    ~Workspace() override;

    Page& pageAt(int index) { return *static_cast<Page*>(widget(index)); }
    Page& page() { return pageAt(currentIndex()); }
    Document& document() { return page().document(); }
    Canvas& canvas() { return page().canvas(); }
    Preferences& preferences() const { return m_preferences; }
    Detectors& detectors() const { return m_detectors; }

    /// Undoes and redoes in the current document.
    QUndoGroup& history() { return m_history; }

    void newScene();

    /// Adds a scene that has no file. If `unsaved`, closing it asks first.
    Page& addScene(OpenedScene opened, const QString& name, bool unsaved);

    /// Adds a tab that the next new tab replaces, unless it has been edited or kept by then.
    void addPlaceholder(OpenedScene opened, const QString& name);
    bool showsPlaceholder() {
        return m_placeholder == &page() && document().history().count() == 0;
    }
    void keepPlaceholder() { m_placeholder = nullptr; }

    /// Asks nothing about unsaved changes. An empty scene takes the place of the last page.
    void removePage(Page& page);

    /// Switches to that file's tab, and returns whether there is one.
    bool showIfOpen(const QString& path);

    /// The files that are open.
    QStringList paths();

    /// Where a file dialog should start.
    QString currentFolder();

Q_SIGNALS:
    /// Another page is current. The last one may be about to go.
    void pageChanged();
    void titleChanged();
    void lastPageClosed();

    /// The user has opened a file that was open already, and may be the current page.
    void pageAskedFor();

    // These are passed on from the pages.
    void selectionChanged();
    void escaped();
    void menuRequested();
    void auditRequested(const QString& path);

private:
    void updateTitles();

    Preferences& m_preferences;
    Detectors& m_detectors;
    QUndoGroup m_history;
    QPointer<Page> m_placeholder;
};

} // namespace colisa
