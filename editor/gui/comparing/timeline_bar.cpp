#include "compare/default_chains.hpp"
#include "gui/appearance.hpp"
#include "gui/comparing/comparing_ui.hpp"
#include "gui/comparing/marked_slider.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/job_bar.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/tables.hpp"
#include "questions/asking.hpp"
#include "scene/impacts.hpp"
#include "translation/text.hpp"

namespace colisa {
namespace {

/// Up to this many shapes, the frames are checked without being asked.
constexpr std::size_t mostCheckedUnasked = 300;

Comparison checkPanes(const Scene& scene, const std::vector<std::string>& texts, int frames,
                      double frameRate, const Catalogue& catalogue, Progress& progress) {
    std::vector<Chain> chains;
    for (const std::string& text : texts) {
        try {
            Chain chain = resolvePaneChain(text, scene.size(), catalogue, progress);
            if (isWorthAsking(pairsQuestion(), chain)) {
                chains.push_back(std::move(chain));
            }
        } catch (const Error&) {
            continue; // its pane says why
        }
    }
    return chains.empty() ? Comparison()
                          : compare(scene, chains,
                                    {.frames = static_cast<std::uint32_t>(frames),
                                     .timed = false,
                                     .frameRate = frameRate},
                                    progress);
}

/// Plays, steps and scrubs a scene that moves, and marks the frames where something goes wrong.
class TimelineBar : public DocumentPanel {
    Q_DECLARE_TR_FUNCTIONS(colisa::TimelineBar)

public:
    /// It also adds the Motion menu, whose actions are the bar's buttons.
    explicit TimelineBar(WindowParts& parts)
        : DocumentPanel(parts.workspace()), m_menu(parts.addMenu(tr("&Motion"))) {
        m_slider->setToolTip(
            tr("Below the line: frames in which a pane has extra pairs (short) or is "
               "wrong (tall).\nAbove it: touches that fall between two frames."));
        m_seconds->setSuffix(tr(" s"));
        m_seconds->setToolTip(tr("The length of the timeline"));
        m_rate->setSuffix(tr(" fps"));
        m_rate->setToolTip(tr("Frames a second. The fewer there are, the more touches they miss."));
        m_rate->setKeyboardTracking(false);
        m_clock->setMinimumWidth(fontMetrics().horizontalAdvance("frame 000, 0.000 s"));
        m_found->setFixedWidth(fontMetrics().horizontalAdvance('x') * 29);
        m_found->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
        QBoxLayout* row = layOut(*m_bar, rowOf({}), {4, 2, 4, 2}, 2);
        addActions(parts, *row);
        row->insertWidget(4, m_clock);
        row->insertWidget(5, m_slider, 1);
        row->insertWidget(6, m_seconds);
        row->insertWidget(7, m_rate);
        row->addWidget(m_found);
        row->addWidget(new JobBar(m_checking));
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
    void refresh(unsigned changed) override {
        const QSignalBlocker quietly(m_slider);
        if ((changed & Shapes) != 0) {
            const bool anyMoves = document().live().movingCount() > 0;
            setPlaying(false);
            m_checking.cancel();
            m_bar->setVisible(anyMoves);
            for (QAction* action : m_menu.actions()) {
                action->setEnabled(anyMoves);
            }
            m_slider->setMaximum(m_seconds->value() * m_rate->value());
            m_slider->setMarks({});
            m_found->clear();
            m_checkSoon.stop();
            if (anyMoves && document().scene().size() <= mostCheckedUnasked) {
                m_checkSoon.start(300);
            }
        }
        m_slider->setValue(frame());
        m_clock->setText(tr("frame %1, %2 s")
                             .arg(std::lround(document().time() * frameRate()))
                             .arg(document().time(), 0, 'f', 3));
    }

private:
    void addActions(WindowParts& parts, QBoxLayout& row) {
        const auto add = [&](const QString& name, const QString& text, const QKeySequence& shortcut,
                             const WindowParts::Act& act) {
            QToolButton* button = iconButton(name, text);
            button->setDefaultAction(parts.add(m_menu, {name, text, {shortcut}}, act));
            row.addWidget(button);
            return button->defaultAction();
        };
        add("rewind", tr("&Rewind"), tr("0"), [this] { seek(0); });
        add("step-back", tr("Step &Back"), tr(","), [this] { seek(frame() - 1); });
        m_play = add("play", tr("&Play or Pause"), tr("Ctrl+Space"),
                     [this] { setPlaying(!m_ticking.isActive()); });
        add("step-on", tr("Step &On"), tr("."), [this] { seek(frame() + 1); });
        add("check", tr("&Check Every Frame"), Qt::Key_F6, [this] { checkFrames(); });
    }

    double frameRate() const { return m_rate->value(); }

    int frame() const {
        return static_cast<int>(std::lround(page().panes().inspector().wantedTime() * frameRate()));
    }

    void seek(int frame) {
        setPlaying(false);
        page().panes().inspector().seek(std::clamp(frame, 0, m_slider->maximum()) / frameRate());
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
            inspector.seek(static_cast<double>(
                               (m_playingFrom + m_playingFor.elapsed() * m_rate->value() / 1000) %
                               (m_slider->maximum() + 1)) /
                           frameRate());
        }
    }

    void checkFrames() {
        if (document().isPreviewing() || m_detectors.catalogue().detectors.empty()) {
            return;
        }
        m_checking.start(
            [scene = document().scene(), texts = page().panes().inspector().chains(),
             last = m_slider->maximum(), rate = frameRate(),
             catalogue = m_detectors.catalogue()](Progress& progress) {
                return std::pair(
                    checkPanes(scene, texts, last + 1, rate, catalogue, progress),
                    findImpacts(scene,
                                {.until = last / rate, .everyTouch = true, .frameRate = rate},
                                progress));
            },
            [this, checked = QPointer(&page()),
             revision = document().revision()](const auto& outcome) {
                if (checked == &page() && revision == document().revision()) {
                    showChecked(outcome.first, outcome.second);
                }
            });
    }

    void showChecked(const Comparison& comparison, const std::vector<Impact>& impacts) {
        using Mark = MarkedSlider::Mark;
        std::vector<Mark> marks;
        QString failure;
        for (const Row& row : comparison.rows) {
            if (!row.finished()) {
                marks.push_back({static_cast<double>(row.frames.size()), Mark::Fault});
                failure = toQString(Message::tr("%1: %2").arg(row.name, row.failure));
            }
            for (std::size_t number = 0; number < row.frames.size(); ++number) {
                const FrameRow& result = row.frames[number];
                if (result.faults + result.extra > 0) {
                    marks.push_back({static_cast<double>(number),
                                     result.faults > 0 ? Mark::Fault : Mark::Extra});
                }
            }
        }
        std::vector<ListedPair> touches;
        for (const Impact& impact : impacts) {
            touches.push_back(
                {{}, std::nullopt, impact.a, impact.b, impact.time, impact.tunnelled});
            if (impact.tunnelled) {
                marks.push_back({impact.time * frameRate(), Mark::Tunnelled});
            }
        }
        std::ranges::stable_sort(marks,
                                 [](const Mark& a, const Mark& b) { return a.kind < b.kind; });
        m_slider->setMarks(std::move(marks));
        m_found->setText(failure.isEmpty()
                             ? tr("Frames miss %L1 of %L2 touches")
                                   .arg(std::ranges::count(impacts, true, &Impact::tunnelled))
                                   .arg(impacts.size())
                             : failure);
        m_found->setToolTip(failure.isEmpty()
                                ? tr("A touch is missed if it is over before the next "
                                     "frame. Every touch is listed under Pairs.")
                                : plainToolTip(failure));
        page().setListed(ListedPair::Timeline, std::move(touches));
    }

    QWidget* m_bar = new QWidget;
    MarkedSlider* m_slider = named("timeline", new MarkedSlider(m_preferences));
    QSpinBox* m_seconds = spinBox(1, 3600, 5);
    QSpinBox* m_rate = named(
        "frameRate", spinBox(1, Preferences::highestFrameRate, m_preferences.values().frameRate));
    QLabel* m_clock = new QLabel;
    QLabel* m_found = named("touches", new ElidedLabel);
    QMenu& m_menu;
    QAction* m_play = nullptr;
    QTimer m_ticking;
    QElapsedTimer m_playingFor;
    int m_playingFrom = 0;
    QTimer m_checkSoon;
    Job m_checking;
};

} // namespace

void ComparingUi::addTimeline(WindowParts& parts) {
    parts.window().centralWidget()->layout()->addWidget(new TimelineBar(parts));
}

} // namespace colisa
