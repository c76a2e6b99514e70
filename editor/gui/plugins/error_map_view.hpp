#pragma once

#include "check/error_map.hpp"
#include "gui/documents/workspace.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/question_choice.hpp"

namespace colisa {

/// Shows where a detector is wrong as one shape is moved around another. The map is made again
/// whenever the plugins change, and a click opens that placement as a scene.
class ErrorMapView : public QWidget {
    Q_OBJECT

public:
    explicit ErrorMapView(Workspace& workspace);

    /// An empty name clears the map. If the selection is what is mapped, it is read again.
    void showDetector(const std::string& name);

    /// Does nothing for a question that has no map.
    void showQuestion(const Question* question);

    const std::optional<ErrorMap>& map() const { return m_map; }
    QRectF mapArea() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Subject {
        std::string name;
        std::uint64_t generation = 0;
        std::vector<Geometry> shapes; ///< The still one and the swept one, if there are two.
        const Question* question = nullptr;
        bool operator==(const Subject&) const = default;
    };

    std::vector<Geometry> chosenShapes(const std::string& name) const;
    void remap(const std::string& name);
    void openPlace(int column, int row);

    Workspace& m_workspace;
    const Detectors& m_detectors;
    QuestionChoice* m_question = named("mapAsk", new QuestionChoice);
    QComboBox* m_still = new QComboBox;
    QComboBox* m_swept = new QComboBox;
    Subject m_subject;
    std::optional<ErrorMap> m_map;
    QString m_note; ///< Shown in place of a map.
    Job m_mapping;
};

} // namespace colisa
