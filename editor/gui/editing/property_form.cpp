#include "gui/editing/property_form.hpp"

#include "gui/appearance.hpp"
#include "gui/editing/commands/shape_edits.hpp"
#include "gui/editing/layers_model.hpp"
#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"
#include "gui/widgets/number_text.hpp"
#include "scene/picking.hpp"
#include "scene/roles.hpp"
#include "scene/snapping.hpp"
#include "scene/transform.hpp"

#include <QCheckBox>
#include <QMenu>

namespace colisa {
namespace {

/// What `read` gives for every selected shape, if it gives them all the same.
template <class Read>
auto sharedValue(const Document& document, const Read& read) {
    std::optional<std::decay_t<decltype(read(Shape()))>> value;
    for (const Slot slot : document.selection()) {
        if (value && *value != read(document.scene()[slot])) {
            return decltype(value)();
        }
        value = read(document.scene()[slot]);
    }
    return value;
}

/// Calls `visit` with the number under a key of the scene file: a point's x or y, or a lone number.
template <class MaybeConstGeometry, class Visit>
void withNumber(MaybeConstGeometry& geometry, std::string_view key, double Vec2::*coordinate,
                const Visit& visit) {
    forEachField(geometry, [&]<class Value>(std::string_view name, Value& value) {
        if constexpr (std::is_same_v<const Value, const double>) {
            if (name == key) {
                visit(value);
            }
        } else if constexpr (std::is_same_v<const Value, const Vec2>) {
            if (name == key) {
                visit(value.*coordinate);
            }
        }
    });
}

/// A difference of two coordinates has their rounding in its last digits, which this leaves out.
double sideOf(const Aabb& box, double Vec2::*axis) {
    const double side = sizeOf(box).*axis;
    const double reach = std::max(std::abs(box.min.*axis), std::abs(box.max.*axis));
    const double tidy = tidied(side, 1e-14 * reach);
    const double rounding = 2 * std::numeric_limits<double>::epsilon() * reach;
    return std::abs(tidy - side) <= rounding ? tidy : side;
}

bool allKindsHave(std::uint32_t kinds, std::string_view key) {
    const std::vector<std::string> names = kindNames(kinds);
    return std::ranges::all_of(names, [&](const std::string& name) {
        bool found = false;
        const Geometry blank = blankGeometry(name).value();
        withNumber(blank, key, &Vec2::x, [&](double) { found = true; });
        return found;
    });
}

} // namespace

PropertyForm::PropertyForm(Document& document, std::uint32_t kinds, const Preferences& preferences)
    : m_document(document), m_preferences(preferences), m_rows(new QFormLayout(this)) {
    m_rows->setContentsMargins(0, 0, 0, 0);
    m_rows->setVerticalSpacing(4);
    if (kinds == 0) {
        addSceneRows();
    } else {
        addShapeRows(kinds);
    }
}

void PropertyForm::showValues(bool dropTyping) {
    for (const auto& show : m_updaters) {
        show(dropTyping);
    }
}

void PropertyForm::addSceneRows() {
    const auto info = [this]() -> const SceneInfo& { return m_document.scene().info; };
    const auto rename = [this](const QString& text) {
        return changeScene(tr("Name"),
                           [&](SceneInfo& edited) { edited.name = text.toStdString(); });
    };
    m_rows->addRow(tr("Name"),
                   field(
                       "name", [=] { return QString::fromStdString(info().name); }, rename));
    addFlag(
        tr("Moving shapes bounce in a world"), "world", [=] { return info().world.has_value(); },
        [this](bool wanted) {
            const Aabb box = m_document.scene().size() > 0 ? m_document.live().index().bounds()
                                                           : Aabb{{-10, -10}, {10, 10}};
            const World world{{{std::floor(box.min.x), std::floor(box.min.y)},
                               {std::ceil(box.max.x), std::ceil(box.max.y)}}};
            changeScene(tr("World"), [&](SceneInfo& edited) {
                edited.world = wanted ? std::optional(world) : std::nullopt;
            });
        });
    const auto corner = [=, this](Vec2 Aabb::*point, const QString& name,
                                  double Vec2::*coordinate) {
        Field* made = field(
            name,
            [=] {
                return info().world ? numberText(info().world->box.*point.*coordinate) : QString();
            },
            Field::number([=, this](double value) {
                return changeScene(tr("World"), [&](SceneInfo& edited) {
                    if (edited.world) {
                        edited.world->box.*point.*coordinate = value;
                    }
                });
            }));
        m_updaters.emplace_back([=](bool) { made->setEnabled(info().world.has_value()); });
        return made;
    };
    addPoint(tr("Min"), "world.min", std::bind_front(corner, &Aabb::min));
    addPoint(tr("Max"), "world.max", std::bind_front(corner, &Aabb::max));
}

void PropertyForm::addShapeRows(std::uint32_t kinds) {
    m_rows->addRow(tr("Name"), shapeText("name", tr("Name"), &Shape::name));
    Field* layer = shapeText("layer", tr("Layer"), &Shape::layer);
    QAction* list = layer->addAction(themedIcon("list"), QLineEdit::TrailingPosition);
    connect(list, &QAction::triggered, this, [this, layer] {
        auto* menu = new QMenu(layer);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        for (const LayerTable::Entry& entry : m_document.live().layers().inOrder()) {
            const auto choose = [this, name = entry.layer.name] {
                changeShapes(tr("Layer"), [&](Shape& shape) { shape.layer = name; });
            };
            menu->addAction(withoutMnemonics(layerLabel(entry.layer.name)), this, choose);
        }
        menu->popup(layer->mapToGlobal(layer->rect().bottomLeft()));
    });
    m_rows->addRow(tr("Layer"), layer);
    addPlacementRows(kinds);
    addGeometryRows(kinds);
    const auto velocity = [this](const QString& name, double Vec2::*coordinate) {
        return shapeNumber(
            name, tr("Velocity"), [=](const Shape& shape) { return shape.velocity.*coordinate; },
            [=](Shape& shape, double value) { shape.velocity.*coordinate = value; });
    };
    addPoint(tr("Velocity"), "velocity", velocity);
    if ((kinds & COLISA_AABB) == 0) {
        m_rows->addRow(tr("Spin (°/s)"),
                       shapeNumber(
                           "spin", tr("Spin"), [](const Shape& shape) { return shape.spin; },
                           [](Shape& shape, double value) { shape.spin = value; }));
    }
    addFlag(
        tr("Static"), "static",
        [this] {
            return sharedValue(m_document, [](const Shape& shape) { return shape.isStatic; });
        },
        [this](bool isStatic) {
            changeShapes(tr("Static"), [&](Shape& shape) { shape.isStatic = isStatic; });
        });
    addRole(tr("Sensor"), sensorKey);
    addRole(tr("One-way platform"), oneWayKey);
}

void PropertyForm::addRole(const QString& label, const char* key) {
    addFlag(
        label, key,
        [=, this] {
            return sharedValue(m_document, [&](const Shape& shape) { return hasRole(shape, key); });
        },
        [=, this](bool has) {
            changeShapes(label, [&](Shape& shape) { setRole(shape, key, has); });
        });
}

/// Adds the position and size of the selection's bounds, unless it is one shape with a centre.
void PropertyForm::addPlacementRows(std::uint32_t kinds) {
    const std::uint32_t stretchable = COLISA_AABB | COLISA_POLYGON | COLISA_POLYLINE;
    if ((kinds & stretchable) == 0 && m_document.selection().size() == 1) {
        return;
    }
    const auto box = [this] {
        return m_document.selection().empty()
                   ? Aabb{}
                   : boundsOf(m_document.scene(), m_document.selection());
    };
    const auto place = [=, this](const QString& name, double Vec2::*axis) {
        return field(
            name, [=] { return numberText(box().min.*axis); },
            Field::number([=, this](double value) {
                const Vec2 from = box().min;
                Vec2 to = from;
                to.*axis = value;
                return changeShapes(tr("Position"), [&](Shape& shape) {
                    shape.geometry = carried(shape.geometry, from, to);
                });
            }));
    };
    const auto size = [=, this](const QString& name, double Vec2::*axis) {
        const auto resize = [=, this](double value) -> std::optional<Message> {
            if (value < 0) {
                return Message::tr("a size cannot be negative");
            }
            const Aabb before = box();
            Vec2 factors{1, 1};
            factors.*axis = sizeOf(before).*axis > 0 ? value / sizeOf(before).*axis : 1;
            return changeShapes(tr("Size"), [&](Shape& shape) {
                const bool fillsIt = shape.geometry == Geometry(before);
                shape.geometry = scaled(shape.geometry, before.min, factors);
                if (fillsIt) { // a lone box gets the typed size, free of rounding by the scaling
                    std::get<Aabb>(shape.geometry).max.*axis = before.min.*axis + value;
                }
            });
        };
        return field(
            name, [=] { return numberText(sideOf(box(), axis)); }, Field::number(resize));
    };
    addPoint(tr("Position"), "position", place);
    if ((kinds & ~stretchable) == 0) {
        addPoint(tr("Size"), "size", size);
    }
}

void PropertyForm::addGeometryRows(std::uint32_t kinds) {
    struct Key {
        std::string name;
        QString label;
        bool isPoint;
    };
    const std::vector<Key> keys{{"min", tr("Min"), true},          {"max", tr("Max"), true},
                                {"center", tr("Centre"), true},    {"half", tr("Half size"), true},
                                {"angle", tr("Angle (°)"), false}, {"a", tr("End A"), true},
                                {"b", tr("End B"), true},          {"radius", tr("Radius"), false}};
    for (const Key& key : keys) {
        if (!allKindsHave(kinds, key.name)) {
            continue;
        }
        const auto number = [&](const QString& fieldName, double Vec2::*coordinate) {
            const auto read = [name = key.name, coordinate](const Shape& shape) {
                double found = 0;
                withNumber(shape.geometry, name, coordinate, [&](double value) { found = value; });
                return found;
            };
            return shapeNumber(fieldName, key.label, read,
                               [name = key.name, coordinate](Shape& shape, double typed) {
                                   withNumber(shape.geometry, name, coordinate,
                                              [&](double& value) { value = typed; });
                               });
        };
        if (key.isPoint) {
            addPoint(key.label, QString::fromStdString(key.name), number);
        } else {
            m_rows->addRow(key.label, number(QString::fromStdString(key.name), &Vec2::x));
        }
    }
}

void PropertyForm::addPoint(const QString& label, const QString& name, const MakeField& make) {
    Field* x = make(name + ".x", &Vec2::x);
    Field* y = make(name + ".y", &Vec2::y);
    auto* both = rowOf({x, y});
    both->setSpacing(4);
    x->setAccessibleName(tr("%1, x").arg(label));
    y->setAccessibleName(tr("%1, y").arg(label));
    m_rows->addRow(label, both);
}

void PropertyForm::addFlag(const QString& label, const QString& name,
                           const std::function<std::optional<bool>()>& read,
                           const std::function<void(bool)>& write) {
    auto* box = named(name, new QCheckBox(label));
    connect(box, &QCheckBox::clicked, this, [=] { write(!read().value_or(false)); });
    m_updaters.emplace_back([=](bool) {
        const std::optional<bool> value = read();
        box->setTristate(!value);
        const Qt::CheckState shared = value == true ? Qt::Checked : Qt::Unchecked;
        box->setCheckState(value ? shared : Qt::PartiallyChecked);
    });
    m_rows->addRow(box);
}

Field* PropertyForm::field(const QString& name, const std::function<std::optional<QString>()>& read,
                           Field::Accept accept) {
    auto* made = named(name, new Field(m_preferences, std::move(accept)));
    connect(made, &Field::refused, this, &PropertyForm::refused);
    m_updaters.emplace_back([=](bool dropTyping) { made->showValue(read(), dropTyping); });
    return made;
}

Field* PropertyForm::shapeText(const QString& name, const QString& label,
                               std::string Shape::*member) {
    const auto read = [=, this] {
        const auto value = sharedValue(
            m_document, [&](const Shape& shape) -> const std::string& { return shape.*member; });
        return value ? std::optional(QString::fromStdString(*value)) : std::nullopt;
    };
    return field(name, read, [=, this](const QString& text) {
        return changeShapes(
            label, [&, typed = text.toStdString()](Shape& shape) { shape.*member = typed; });
    });
}

Field* PropertyForm::shapeNumber(const QString& name, const QString& label,
                                 const std::function<double(const Shape&)>& read,
                                 const std::function<void(Shape&, double)>& write) {
    const auto readText = [=, this] {
        const std::optional<double> value = sharedValue(m_document, read);
        return value ? std::optional(numberText(*value)) : std::nullopt;
    };
    return field(name, readText, Field::number([=, this](double value) {
                     return changeShapes(label, [&](Shape& shape) { write(shape, value); });
                 }));
}

std::optional<Message> PropertyForm::changeShapes(const QString& label,
                                                  const std::function<void(Shape&)>& change) {
    return m_document.apply(ShapeEdits(m_document).modify(tr("Set %1").arg(label), change));
}

std::optional<Message> PropertyForm::changeScene(const QString& label,
                                                 const std::function<void(SceneInfo&)>& change) {
    Edit edit{.text = tr("Set %1").arg(label), .info = m_document.scene().info};
    change(*edit.info);
    return m_document.apply(std::move(edit));
}

} // namespace colisa
