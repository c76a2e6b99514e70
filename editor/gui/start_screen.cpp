#include "gui/start_screen.hpp"

#include "gui/appearance.hpp"
#include "gui/documents/examples.hpp"
#include "gui/learn/lessons.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"
#include "paint/picture.hpp"
#include "scene/recorded_scene.hpp"

#include <QFileInfo>
#include <QKeyEvent>

namespace colisa {
namespace {

constexpr QSize exampleSize(184, 104);

/// A list in which one click, or Enter, chooses an entry. Each entry holds a text for `choose`.
class ChoiceList : public QListWidget {
public:
    ChoiceList(const QString& name, const QString& title,
               std::function<void(const QString&)> choose)
        : m_choose(std::move(choose)) {
        setObjectName(name);
        setAccessibleName(title);
        setFrameShape(NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        setWordWrap(true);
        setSpacing(3);
        viewport()->setCursor(Qt::PointingHandCursor);
        connect(this, &QListWidget::itemClicked, this, &ChoiceList::chooseEntry);
    }

protected:
    /// The entry that Enter would choose is highlighted only while the list has the focus.
    void focusInEvent(QFocusEvent* event) override {
        QListWidget::focusInEvent(event);
        if (currentItem() && event->reason() != Qt::MouseFocusReason) {
            currentItem()->setSelected(true);
        }
    }

    void focusOutEvent(QFocusEvent* event) override {
        QListWidget::focusOutEvent(event);
        clearSelection();
    }

    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
            chooseEntry(currentItem());
        } else {
            QListWidget::keyPressEvent(event);
        }
    }

private:
    void chooseEntry(const QListWidgetItem* item) {
        if (item && item->data(Qt::UserRole).isValid()) {
            const QString chosen = item->data(Qt::UserRole).toString();
            clearSelection();
            m_choose(chosen);
        }
    }

    std::function<void(const QString&)> m_choose;
};

QListWidgetItem* addChoice(QListWidget& list, const QString& text, const QString& choice) {
    auto* item = new QListWidgetItem(text, &list);
    item->setData(Qt::UserRole, choice);
    return item;
}

/// It is null if the example cannot be read. Choosing the example then says why.
QImage pictureOf(const Example& example, const Theme& theme, double pixelRatio,
                 Progress& progress) try {
    OpenedScene opened = OpenedScene::read(example.path(), progress);
    if (const Scene& scene = opened.live.scene(); scene.isRecording()) {
        opened.live = LiveScene(busiestFrameOf(scene));
    }
    return thumbnail(opened.live, *opened.images, theme, exampleSize, pixelRatio);
} catch (const Error&) {
    return {};
}

QLabel* headingLabel(const QString& text, double scale) {
    QLabel* label = plainLabel(text);
    makeBold(*label, scale);
    return label;
}

QBoxLayout* underItsTitle(QListWidget* list) {
    return columnOf({headingLabel(list->accessibleName(), 1.2), {list, 1}});
}

} // namespace

StartScreen::StartScreen(WindowParts& parts, Opener& opener)
    : m_preferences(parts.workspace().preferences()) {
    const auto trigger = [&parts](const QString& name) { parts.actions().value(name)->trigger(); };
    m_recent = new ChoiceList("recentFiles", tr("Recent files"),
                              [&opener](const QString& path) { opener.open({path}); });
    m_recent->setWordWrap(false);
    m_recent->setTextElideMode(Qt::ElideMiddle);

    m_examples = new ChoiceList("examples", tr("Examples"), trigger);
    m_examples->setViewMode(QListView::IconMode);
    m_examples->setMovement(QListView::Static);
    m_examples->setResizeMode(QListView::Adjust);
    m_examples->setIconSize(exampleSize);
    for (const Example& example : allExamples()) {
        QListWidgetItem* item = addChoice(*m_examples, example.title + '\n' + example.summary,
                                          "example-" + example.key);
        item->setSizeHint(exampleSize + QSize(14, 3 * fontMetrics().height() + 8));
    }

    m_lessons = new ChoiceList("lessons", tr("Lessons"), trigger);
    m_lessons->setTextElideMode(Qt::ElideNone);
    for (const Lesson& lesson : allLessons()) {
        addChoice(*m_lessons, lesson.title(), "lesson-" + lesson.key);
    }

    auto* left = columnOf({makeOpening(parts), {underItsTitle(m_recent), 1}});
    left->setSpacing(18);
    auto* columns =
        rowOf({{left, 4}, {underItsTitle(m_examples), 8}, {underItsTitle(m_lessons), 4}});
    columns->setSpacing(24);
    QLabel* about =
        plainLabel(tr("A workbench for 2D collision detection. Fix a level's shapes under Edit, "
                      "race algorithms under Compare, and test your own code under Plugins. F1 "
                      "opens the manual."));
    layOut(*this, columnOf({rowOf({headingLabel("colisa", 2.2), {about, 1}}), {columns, 1}}),
           {28, 18, 28, 8}, 18);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    connect(
        &m_preferences, &Preferences::changed, this,
        [this] {
            if (isVisible()) {
                listRecentFiles();
                drawExamples();
            }
        },
        Qt::QueuedConnection);
}

QLayout* StartScreen::makeOpening(WindowParts& parts) {
    const auto button = [&](const QString& action, const QString& text) {
        auto* made = named("start-" + action, new QPushButton(themedIcon(action), text));
        made->setMinimumHeight(2 * fontMetrics().height() + 8);
        made->setAutoDefault(true); // so that Enter presses it
        return onClick(made, parts.actions().value(action), &QAction::trigger);
    };
    QPushButton* open = button("open", tr("Open a Level..."));
    setFocusProxy(open);
    QLabel* formats = plainLabel(tr("From Tiled, Godot or LDtk. It also opens scenes, tables and "
                                    "recordings of a game. Or drop a file on this window."));
    formats->setForegroundRole(QPalette::PlaceholderText);
    QBoxLayout* column = columnOf({open, formats, button("new", tr("Draw a New Scene"))});
    column->setSpacing(8);
    return column;
}

void StartScreen::showEvent(QShowEvent* /*event*/) {
    listRecentFiles();
    drawExamples();
}

void StartScreen::listRecentFiles() {
    m_recent->clear();
    for (const QString& path : m_preferences.values().recentFiles) {
        const QString folder = shownName(QFileInfo(path).path());
        addChoice(*m_recent, tr("%1 (%2)").arg(shownName(path), folder), path)
            ->setToolTip(plainToolTip(path));
    }
    m_recent->setFocusPolicy(m_recent->count() == 0 ? Qt::NoFocus : Qt::StrongFocus);
    if (m_recent->count() == 0) {
        (new QListWidgetItem(tr("None yet"), m_recent))->setFlags(Qt::NoItemFlags);
    }
}

void StartScreen::drawExamples() {
    if (std::exchange(m_drawnInDark, m_preferences.values().dark) == m_preferences.values().dark) {
        return;
    }
    m_drawing.start(
        [examples = allExamples(), theme = m_preferences.theme(),
         ratio = devicePixelRatioF()](Progress& progress) {
            return mapped(examples, [&](const Example& example) {
                return pictureOf(example, theme, ratio, progress);
            });
        },
        [this](const std::vector<QImage>& pictures) {
            for (int row = 0; const QImage& picture : pictures) {
                m_examples->item(row++)->setIcon(QPixmap::fromImage(picture));
            }
        });
}

} // namespace colisa
