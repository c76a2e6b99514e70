#include "formats/tiled/element.hpp"

#include "formats/level/level.hpp"
#include "formats/text_encoding.hpp"

#include <QFileInfo>

namespace colisa::tiled {

std::string Element::attribute(std::string_view name, const std::string& otherwise) const {
    const auto found = attributes.find(name);
    return found == attributes.end() ? otherwise : found->second;
}

const Element* Element::child(std::string_view wanted) const {
    const auto found = std::ranges::find(children, wanted, &Element::tag);
    return found == children.end() ? nullptr : &*found;
}

double Element::number(std::string_view name, double otherwise) const {
    const auto found = attributes.find(name);
    if (found == attributes.end() || found->second.empty()) {
        return otherwise;
    }
    const std::optional<double> value =
        parseNumber(viewOf(QByteArrayView(found->second).trimmed()));
    if (!value || std::abs(*value) > 1e31) {
        fail(Message::tr("%1 should be %2, but is %3")
                 .arg(inQuotes(name), Message::tr("a number"), inQuotes(found->second)));
    }
    return *value;
}

std::int64_t Element::integer(std::string_view name, std::int64_t least, std::int64_t most,
                              std::int64_t otherwise) const {
    const double value = number(name, static_cast<double>(otherwise));
    if (value != std::floor(value) || value < static_cast<double>(least) ||
        value > static_cast<double>(most)) {
        fail(Message::tr("%1 must be a whole number from %2 to %3, not %4")
                 .arg(inQuotes(name), least, most, inQuotes(attribute(name))));
    }
    return static_cast<std::int64_t>(value);
}

Message Element::shortPlace() const {
    return Message::tr("%1, line %2").arg(QFileInfo(*file).fileName().toStdString(), line);
}

void Element::fail(const Message& cause) const {
    const Message place = Message::tr("%1, line %2").arg(file->toStdString(), line);
    throw Error(Message::tr("%1: %2").arg(place, cause));
}

Element parseDocument(const QByteArray& text, const QString& path) {
    Level::checkSize(text, path);
    const auto file = std::make_shared<const QString>(path);
    const QByteArrayView start = QByteArrayView(text).trimmed();
    if (start.startsWith('<')) {
        return parseXml(text, file);
    }
    // What is neither gets no tag, so that the caller says what it should have been.
    const bool isJson = start.isEmpty() || start.startsWith('{');
    return isJson ? parseJson(viewOf(text), file) : Element{.tag = {}, .file = file};
}

} // namespace colisa::tiled
