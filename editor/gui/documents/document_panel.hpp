#pragma once

#include "gui/documents/workspace.hpp"

namespace colisa {

/// A panel that shows the current page. It is refreshed once after a burst of changes, and not at
/// all while it is hidden.
class DocumentPanel : public QWidget {
    Q_OBJECT

public:
    enum Aspect : std::uint8_t {
        Shapes = 1,
        Structure = 2,
        Selection = 4,
        Moment = 8,
        Results = 16,
        Plugins = 32,
        Probes = 64,
        WholePage = 255
    };

    explicit DocumentPanel(Workspace& workspace);

    /// The page that it was filled from. An edit that ends as the user leaves a page still belongs
    /// to that page, though another is already current.
    Page& page() const { return *m_followed; }
    Document& document() const { return page().document(); }

    /// Qt sends no hide event to a panel that goes behind another tab, so its dock calls this.
    void setInFront(bool inFront);

    /// Brings it to the front and up to date, and the window to its mode.
    void reveal();

Q_SIGNALS:
    void revealRequested();

protected:
    /// Called when the panel is closed, or goes behind another tab.
    virtual void wentOutOfView() {}

    /// `changed` is a bitwise OR of Aspect values.
    virtual void refresh(unsigned changed) = 0;
    void showEvent(QShowEvent* /*event*/) override { scheduleRefresh(0); }

    Workspace& workspace() const { return m_workspace; }

    /// What a result of detectors was worked out from. It is stale once this differs.
    struct Subject {
        QPointer<const Document> document; ///< Null once it is closed, so no other is taken for it.
        std::uint64_t revision;
        std::uint64_t generation; ///< Of the detectors.
        bool operator==(const Subject&) const = default;
    };
    Subject subjectNow() const {
        return {&document(), document().revision(), m_detectors.generation()};
    }

    /// For a result that no plugin had a part in. Plugins load and reload at any time.
    bool isSceneAsIn(const Subject& subject) const {
        return subject.document == &document() && subject.revision == document().revision();
    }

    void scheduleRefresh(unsigned changed);

    /// Takes in the changes that were waiting too, so that no second refresh follows for them.
    void refreshNow(unsigned changed);

    Detectors& m_detectors;
    Preferences& m_preferences;

private:
    void follow();

    Workspace& m_workspace;
    QPointer<Page> m_followed;
    std::unique_ptr<QObject> m_connections; ///< Owns the connections to that page.
    unsigned m_changed = 0;
    bool m_inFront = true;
    QTimer m_refreshTimer;
};

} // namespace colisa
