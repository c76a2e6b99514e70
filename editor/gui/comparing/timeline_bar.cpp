#include "gui/appearance.hpp"
#include "gui/comparing/comparing_ui.hpp"
#include "gui/comparing/frame_check.hpp"
#include "gui/comparing/marked_slider.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/tables.hpp"
#include "gui/widgets/wrapping_row.hpp"
#include "scene/recorded_scene.hpp"
#include "scene/timeline.hpp"
#include "translation/text.hpp"

#include <QFileInfo>
#include <set>

namespace colisa {
namespace {

/// Up to this many shapes, and so many frames of a recording, they are checked without being asked.
constexpr std::size_t mostCheckedUnasked = 300;
constexpr int mostFramesCheckedUnasked = 1000;

using TimelineMark = MarkedSlider::Mark;

void addMarks(const std::vector<MarkedMoment>& moments, const FrameSpan& span,
              std::vector<TimelineMark>& marks) {
    for (const auto& [time, isFault] : moments) {
        marks.push_back({std::round(span.positionAt(time)),
                         isFault ? TimelineMark::Fault : TimelineMark::Extra});
    }
}

/// Plays, steps and scrubs a scene that moves or a recording, and marks the frames where something
/// goes wrong.
class TimelineBar : public DocumentPanel {
    Q_DECLARE_TR_FUNCTIONS(colisa::TimelineBar)

public:
    /// It also adds the Motion menu, whose actions are the bar's buttons.
    explicit TimelineBar(WindowParts& parts)
        : DocumentPanel(parts.workspace()), m_menu(parts.addMenu(tr("&Motion"))) {
        m_slider->setToolTip(tr(
            "Below the line: frames in which a pane, or the row chosen under Compare, has extra "
            "pairs (short) or is wrong (tall).\nAbove it: touches that fall between two frames."));
        m_seconds->setSuffix(tr(" s"));
        described(tr("The length of the timeline"), m_seconds);
        m_slider->setAccessibleName(tr("Timeline"));
        m_rate->setAccessibleName(tr("Frames a second"));
        m_rate->setSuffix(tr(" fps"));
        m_rate->setToolTip(tr("Frames a second. The fewer there are, the more touches they miss."));
        m_rate->setKeyboardTracking(false);
        m_found->setFixedSize(fontMetrics().horizontalAdvance('x') * 27,
                              2 * fontMetrics().lineSpacing());
        QBoxLayout* playing = rowOf({});
        QBoxLayout* checking = rowOf({m_seconds, m_rate});
        addActions(parts, *playing, *checking);
        checking->addWidget(m_found);
        checking->addWidget(new JobBar(m_checking));
        checking->addStretch();
        playing->setSpacing(2);
        checking->setSpacing(2);
        layOut(*m_bar, rowOf({new WrappingRow(playing, checking)}), {4, 2, 4, 2});
        layOut(*this, columnOf({m_bar}));
        m_bar->hide();

        m_checkSoon.setSingleShot(true);
        connect(&m_checkSoon, &QTimer::timeout, this, &TimelineBar::checkFrames);
        connect(&m_ticking, &QTimer::timeout, this, &TimelineBar::advance);
        connect(&m_checking, &Job::failed, m_found, &QLabel::setText);
        connect(&m_checking, &Job::runningChanged, m_found, &QWidget::setHidden);
        connect(&m_detectors, &Detectors::changed, this, [this] { scheduleRefresh(Shapes); });
        connect(m_seconds, &QSpinBox::valueChanged, this, [this] { scheduleRefresh(Shapes); });
        connect(m_rate, &QSpinBox::valueChanged, this, [this](int rate) {
            m_preferences.set(&Preferences::Values::frameRate, rate);
            seek(frame());
            scheduleRefresh(Shapes);
        });
        connect(m_slider, &QSlider::valueChanged, this, &TimelineBar::seek);
    }

protected:
    void hideEvent(QHideEvent* /*event*/) override { setPlaying(false); }

    void refresh(unsigned changed) override {
        const QSignalBlocker quietly(m_slider);
        if ((changed & Shapes) != 0) {
            followScene();
        }
        if ((changed & (Shapes | Results)) != 0) {
            showMarks();
        }
        m_slider->setValue(frame());
        m_clock->setText(clockText(document().time()));
    }

private:
    void followScene() {
        const Scene& scene = document().scene();
        const bool hasFrames = scene.isRecording() || document().live().movingCount() > 0;
        setPlaying(false);
        m_checking.cancel();
        m_bar->setVisible(hasFrames);
        m_seconds->setVisible(!scene.isRecording());
        m_rate->setVisible(!scene.isRecording());
        for (QAction* action : m_menu.actions()) {
            action->setEnabled(hasFrames);
        }
        m_slider->setMaximum(span().last());
        // With room for the longest text, the slider stays where it is as the numbers grow.
        m_clock->setMinimumWidth(
            fontMetrics().horizontalAdvance(clockText(span().timeAt(span().last())) + ' '));
        m_checkedMarks.clear();
        m_checkedSummary.clear();
        m_isChecked = false;
        m_checkSoon.stop();
        const bool isSmall = scene.isRecording()
                                 ? span().last() < mostFramesCheckedUnasked &&
                                       !scene.info.compare.empty() &&
                                       busiestFrameOf(scene).size() <= mostCheckedUnasked
                                 : scene.size() <= mostCheckedUnasked;
        if (hasFrames && isSmall) {
            m_checkSoon.start(300);
        }
    }

    void addActions(WindowParts& parts, QBoxLayout& playing, QBoxLayout& checking) {
        QBoxLayout* row = &playing;
        const auto add = [&](const QString& name, const QString& text, const QKeySequence& shortcut,
                             const WindowParts::Act& act) {
            QToolButton* button = iconButton(name, text);
            button->setDefaultAction(parts.add(m_menu, {name, text, {shortcut}}, act));
            row->addWidget(button);
            return button->defaultAction();
        };
        add("rewind", tr("&Rewind"), tr("0"), [this] { seek(0); });
        add("step-back", tr("Step &Back"), tr(","), [this] { seek(frame() - 1); });
        m_play = add("play", tr("&Play or Pause"), tr("Ctrl+Space"),
                     [this] { setPlaying(!m_ticking.isActive()); });
        add("step-on", tr("Step &On"), tr("."), [this] { seek(frame() + 1); });
        playing.addWidget(m_clock);
        playing.addWidget(m_slider, 1);
        row = &checking;
        add("wrong-back", tr("Pre&vious Wrong Frame"), tr("["), [this] { seekWrongFrame(-1); });
        add("wrong-on", tr("&Next Wrong Frame"), tr("]"), [this] { seekWrongFrame(1); });
        add("check", tr("&Check Every Frame"), Qt::Key_F6, [this] { checkFrames(); });
        m_menu.addSeparator();
        parts.add(m_menu, {"take-frame", tr("Take &Frame Out as Scene")},
                  [this] { takeFrameOut(); });
    }

    FrameSpan span() const { return {document().scene(), m_seconds->value(), m_rate->value()}; }

    QString clockText(double time) const {
        return tr("frame %1, %2 s").arg(span().clock().numberAt(time)).arg(time, 0, 'f', 3);
    }

    int frame() const {
        return static_cast<int>(
            std::lround(span().positionAt(page().panes().inspector().wantedTime())));
    }

    void seek(int frame) {
        setPlaying(false);
        page().panes().inspector().seek(span().timeAt(frame));
    }

    /// `way` is 1 for the next, and -1 for the one before.
    void seekWrongFrame(int way) {
        std::optional<int> nearest;
        for (const TimelineMark& mark : m_slider->marks()) {
            const int distance = (static_cast<int>(mark.frame) - frame()) * way;
            if (mark.kind == TimelineMark::Fault && distance > 0) {
                nearest = std::min(distance, nearest.value_or(distance));
            }
        }
        if (nearest) {
            setPlaying(false);
            page().listings().goToWrongMoment(span().timeAt(frame() + *nearest * way));
        } else {
            page().canvas().showProblem(Message::tr("no wrong frame is marked in that direction"));
        }
    }

    void takeFrameOut() {
        setPlaying(false);
        const QString name = tr("%1-frame-%2")
                                 .arg(QFileInfo(page().name()).completeBaseName(),
                                      QString::number(span().clock().numberAt(document().time())));
        workspace().addScene({.live = LiveScene(sceneAt(document().scene(), document().time())),
                              .images = document().sharedImages()},
                             name, true);
    }

    void setPlaying(bool playing) {
        m_play->setIcon(themedIcon(playing ? "pause" : "play"));
        m_playingFrom = frame();
        m_playingFor.start();
        if (playing) {
            m_ticking.start(16);
        } else {
            m_ticking.stop();
        }
    }

    /// Playback follows real time, so frames are skipped if the panes cannot keep up.
    void advance() {
        if (Inspector& inspector = page().panes().inspector(); !inspector.job().isRunning()) {
            const FrameSpan frames = span();
            const auto played = m_playingFor.elapsed() * std::lround(frames.clock().rate) / 1000;
            inspector.seek(
                frames.timeAt(static_cast<int>((m_playingFrom + played) % (frames.last() + 1))));
        }
    }

    void checkFrames() {
        if (document().isPreviewing() || m_detectors.catalogue().detectors.empty()) {
            return;
        }
        m_checking.start(
            [scene = document().scene(), texts = page().panes().inspector().chains(),
             frames = span(), catalogue = m_detectors.catalogue()](Progress& progress) {
                return FrameCheck::run(scene, texts, frames, catalogue, progress);
            },
            [this, checked = QPointer(&page()),
             revision = document().revision()](const FrameCheck& check) {
                if (checked == &page() && revision == document().revision()) {
                    showChecked(check);
                }
            });
    }

    void showChecked(const FrameCheck& check) {
        m_checkedMarks.clear();
        m_checkedSummary.clear();
        std::vector<ListedPair> touches;
        for (const Impact& impact : check.impacts) {
            touches.push_back(
                {{}, std::nullopt, impact.a, impact.b, impact.time, impact.tunnelled});
            if (impact.tunnelled) {
                m_checkedMarks.push_back({span().positionAt(impact.time), TimelineMark::Tunnelled});
            }
        }
        m_found->setToolTip({});
        if (!document().scene().isRecording()) {
            m_checkedSummary = m_checkedMarks.empty()
                                   ? tr("No collision is missed between frames")
                                   : tr("Collisions missed between frames: %L1 of %L2")
                                         .arg(m_checkedMarks.size())
                                         .arg(touches.size());
            m_found->setToolTip(
                tr("A game that tests only its frames misses a collision that starts and ends "
                   "between two of them. Every collision is listed under Pairs."));
        } else {
            m_checkedSummary =
                check.comparison.rows.empty() ? tr("Add a pane to check first") : QString();
        }
        for (const Row& row : check.comparison.rows) {
            addMarks(markedMomentsOf(row, span().clock()), span(), m_checkedMarks);
            if (!row.finished()) {
                m_checkedMarks.push_back(
                    {static_cast<double>(row.frames.size()), TimelineMark::Fault});
                m_checkedSummary = toQString(Message::tr("%1: %2").arg(row.name, row.failure));
                m_found->setToolTip(plainToolTip(m_checkedSummary));
            }
        }
        m_isChecked = true;
        page().listings().setTouches(std::move(touches));
        showMarks();
    }

    void showMarks() {
        std::vector<TimelineMark> marks = m_checkedMarks;
        addMarks(page().listings().chosenRowMoments(), span(), marks);
        std::set<double> wrong;
        for (const TimelineMark& mark : marks) {
            if (mark.kind == TimelineMark::Fault) {
                wrong.insert(mark.frame);
            }
        }
        const bool countsWrong = m_checkedSummary.isEmpty() && (m_isChecked || !wrong.empty());
        m_found->setText(
            countsWrong ? tr("Wrong frames: %L1 of %L2").arg(wrong.size()).arg(span().last() + 1)
                        : m_checkedSummary);
        std::ranges::stable_sort(marks, {}, &TimelineMark::kind);
        m_slider->setMarks(std::move(marks));
    }

    QWidget* m_bar = new QWidget;
    MarkedSlider* m_slider = named("timeline", new MarkedSlider(m_preferences));
    QSpinBox* m_seconds = spinBox(1, 3600, 5);
    QSpinBox* m_rate = named(
        "frameRate", spinBox(1, Preferences::highestFrameRate, m_preferences.values().frameRate));
    QLabel* m_clock = new QLabel;
    QLabel* m_found = named("touches", plainLabel());
    QMenu& m_menu;
    QAction* m_play = nullptr;
    QTimer m_ticking;
    QElapsedTimer m_playingFor;
    int m_playingFrom = 0;
    std::vector<TimelineMark> m_checkedMarks;
    QString m_checkedSummary; ///< If it is empty, the wrong frames are counted in its place.
    bool m_isChecked = false;
    QTimer m_checkSoon;
    Job m_checking;
};

} // namespace

void ComparingUi::addTimeline(WindowParts& parts) {
    parts.canvasColumn().addWidget(new TimelineBar(parts));
}

} // namespace colisa
