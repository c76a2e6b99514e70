#include "gui/editing/shaping/form.hpp"

#include "gui/widgets/controls.hpp"
#include "gui/widgets/layouts.hpp"
#include "report/wording.hpp"
#include "shaping/merge.hpp"
#include "shaping/operations.hpp"
#include "translation/text.hpp"

#include <QCheckBox>
#include <QComboBox>

namespace colisa {
namespace {

using Chosen = std::span<const Slot>;

/// A form whose work is made by a function.
class PlainForm : public ShapingForm {
public:
    using ShapingForm::ShapingForm;
    using Operation = std::function<Reshaping(const Scene&, Chosen, Progress&)>;

    ShapingForm* with(const QList<LayoutItem>& controls,
                      std::function<Operation(const Document&)> readControls) {
        layOut(*this, rowOf(controls), {}, 8)->addStretch();
        const auto first = std::ranges::find_if(controls, [](const LayoutItem& item) {
            return qobject_cast<QLabel*>(item.widget) == nullptr;
        });
        setFocusProxy(first == controls.end() ? nullptr : first->widget);
        m_readControls = std::move(readControls);
        return this;
    }

    Work work(const Document& document) override {
        return [operation = m_readControls(document)](const Scene& scene, Chosen chosen,
                                                      Progress& progress) {
            return Proposal{operation(scene, chosen, progress)};
        };
    }

private:
    std::function<Operation(const Document&)> m_readControls;
};

ShapingForm* formWithoutControls(ShapingForm::Scope scope, const PlainForm::Operation& operation) {
    return (new PlainForm(scope))->with({}, [operation](const Document&) { return operation; });
}

/// A power of two, at about that share of the size of the shapes in hand.
double usualLength(const Document& document, double share) {
    std::vector<double> sizes = mapped(
        document.selection().empty() ? document.scene().slots() : document.selection(),
        [&](Slot slot) { return magnitude(sizeOf(boundsOf(document.scene()[slot].geometry))); });
    std::erase(sizes, 0.0);
    if (sizes.empty()) {
        return 1;
    }
    const auto middle = sizes.begin() + std::ssize(sizes) / 2;
    std::ranges::nth_element(sizes, middle);
    return roundedTo(2, std::exp2(std::round(std::log2(*middle * share))));
}

/// Lists the largest of the selected shapes, and returns the one that is chosen.
Slot shapeToCutFrom(QComboBox& list, const QVariant& picked, const Document& document) {
    constexpr std::size_t mostListed = 30;
    std::vector<Slot> slots = document.selection();
    std::ranges::stable_sort(slots, std::greater(),
                             [&](Slot slot) { return areaOf(document.scene()[slot].geometry); });
    slots.resize(std::min(slots.size(), mostListed));
    const QSignalBlocker quietly(list);
    list.clear();
    for (const Slot slot : slots) {
        list.addItem(toQString(shapeLabel(document.scene()[slot])), toInteger(slot));
    }
    refuseUnlessSeveral(slots);
    list.setCurrentIndex(std::max(0, list.findData(picked)));
    return Slot{list.currentData().toUInt()};
}

} // namespace

ShapingForm* makeUnionForm(const Document& /*document*/) {
    return formWithoutControls(ShapingForm::Scope::Selection, uniteShapes);
}

ShapingForm* makeIntersectForm(const Document& /*document*/) {
    return formWithoutControls(ShapingForm::Scope::Selection, intersectShapes);
}

ShapingForm* makeMergeForm(const Document& /*document*/) {
    return formWithoutControls(ShapingForm::Scope::SelectionOrAll, mergeShapes);
}

ShapingForm* makeSubtractForm(const Document& /*document*/) {
    auto* form = new PlainForm(ShapingForm::Scope::Selection);
    auto* list = named("shaping.from", new QComboBox);
    list->setMinimumContentsLength(12);
    const auto picked = std::make_shared<QVariant>(); // until the user picks one, it is the largest
    QObject::connect(list, &QComboBox::currentIndexChanged, form, [=] {
        *picked = list->currentData();
        Q_EMIT form->changed();
    });
    return form->with({new QLabel(ShapingForm::tr("the others from")), list},
                      [=](const Document& document) {
                          return [from = shapeToCutFrom(*list, *picked, document)](
                                     const Scene& scene, Chosen chosen, Progress& progress) {
                              std::vector<Slot> cutters(chosen.begin(), chosen.end());
                              std::erase(cutters, from);
                              return subtractShapes(scene, chosen, cutters, progress);
                          };
                      });
}

ShapingForm* makeGrowForm(const Document& document) {
    auto* form = new PlainForm(ShapingForm::Scope::SelectionOrAll);
    auto* distance =
        new LengthInput(ShapingForm::tr("Distance"), usualLength(document, 1.0 / 16), *form);
    auto* shrink = named("shaping.shrink", new QCheckBox(ShapingForm::tr("Shrink")));
    auto* round = named("shaping.round", new QCheckBox(ShapingForm::tr("Round corners")));
    for (const QCheckBox* box : {shrink, round}) {
        QObject::connect(box, &QCheckBox::toggled, form, &ShapingForm::changed);
    }
    return form->with({distance, shrink, round}, [=](const Document&) {
        return [by = distance->value() * (shrink->isChecked() ? -1 : 1),
                corners = round->isChecked() ? Corners::Round : Corners::Sharp](
                   const Scene& scene, Chosen chosen, Progress& progress) {
            return growShapes(scene, chosen, by, corners, progress);
        };
    });
}

ShapingForm* makeSimplifyForm(const Document& document) {
    auto* form = new PlainForm(ShapingForm::Scope::SelectionOrAll);
    auto* tolerance =
        new LengthInput(ShapingForm::tr("Tolerance"), usualLength(document, 1.0 / 100), *form);
    return form->with({tolerance}, [=](const Document&) {
        return [most = tolerance->value()](const Scene& scene, Chosen chosen, Progress& progress) {
            return simplifyShapes(scene, chosen, most, progress);
        };
    });
}

ShapingForm* makeSplitForm(const Document& /*document*/) {
    auto* form = new PlainForm(ShapingForm::Scope::SelectionOrAll);
    auto* vertices = named("shaping.vertices", spinBox(3, 9999, 8));
    vertices->setToolTip(ShapingForm::tr("Box2D takes up to 8"));
    QObject::connect(vertices, &QSpinBox::valueChanged, form, &ShapingForm::changed);
    return form->with({new QLabel(ShapingForm::tr("Most vertices")), vertices},
                      [=](const Document&) {
                          return [most = static_cast<std::size_t>(vertices->value())](
                                     const Scene& scene, Chosen chosen, Progress& progress) {
                              return splitShapes(scene, chosen, most, progress);
                          };
                      });
}

} // namespace colisa
