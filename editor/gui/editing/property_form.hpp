#pragma once

#include "gui/documents/document.hpp"
#include "gui/editing/field.hpp"

#include <QFormLayout>

namespace colisa {

/// Rows of fields for the selected shapes, or, with no selection, for the scene. It has the fields
/// that all the selected kinds share, so it is made anew when those change.
class PropertyForm : public QWidget {
    Q_OBJECT

public:
    /// `kinds` is the set of kinds that are selected.
    PropertyForm(Document& document, std::uint32_t kinds, const Preferences& preferences);

    /// `dropTyping` drops whatever was being typed, since it was meant for other shapes.
    void showValues(bool dropTyping);

Q_SIGNALS:
    void refused(const QString& reason);

private:
    using MakeField = std::function<Field*(const QString& name, double Vec2::*coordinate)>;

    void addSceneRows();
    void addShapeRows(std::uint32_t kinds);
    void addRole(const QString& label, const char* key);
    void addPlacementRows(std::uint32_t kinds);
    void addGeometryRows(std::uint32_t kinds);
    void addPoint(const QString& label, const QString& name, const MakeField& make);
    void addFlag(const QString& label, const QString& name,
                 const std::function<std::optional<bool>()>& read,
                 const std::function<void(bool)>& write);
    Field* field(const QString& name, const std::function<std::optional<QString>()>& read,
                 Field::Accept accept);
    Field* shapeText(const QString& name, const QString& label, std::string Shape::*member);
    Field* shapeNumber(const QString& name, const QString& label,
                       const std::function<double(const Shape&)>& read,
                       const std::function<void(Shape&, double)>& write);
    std::optional<Message> changeShapes(const QString& label,
                                        const std::function<void(Shape&)>& change);
    std::optional<Message> changeScene(const QString& label,
                                       const std::function<void(SceneInfo&)>& change);

    Document& m_document;
    const Preferences& m_preferences;
    QFormLayout* m_rows;
    std::vector<std::function<void(bool dropTyping)>> m_updaters; ///< One for each field.
};

} // namespace colisa
