#include "cli/arguments.hpp"

#include "support/spelling.hpp"

#include <QStringList>

#include <charconv>
#include <cmath>

namespace colisa {

std::vector<std::string> Arguments::all(const std::string& key) const {
    return has(key) ? m_values.at(key) : std::vector<std::string>();
}

std::string Arguments::text(const std::string& key, const std::string& otherwise) const {
    return has(key) ? m_values.at(key).back() : otherwise;
}

std::string Arguments::choice(const std::string& key, const std::vector<std::string>& words) const {
    if (has(key) && std::ranges::find(words, text(key)) == words.end()) {
        throw Error(Message::tr("%1 cannot be %2. %3")
                        .arg(key, inQuotes(text(key)), suggestNames(text(key), words)));
    }
    return text(key);
}

double Arguments::number(const std::string& key, double least, double most,
                         double otherwise) const {
    if (!has(key)) {
        return otherwise;
    }
    const std::optional<double> value = parseNumber(text(key));
    if (!value || *value < least || *value > most) {
        throw Error(Message::tr("%1 must be a number from %2 to %3, not %4")
                        .arg(key, least, most, inQuotes(text(key))));
    }
    return *value;
}

std::vector<double> Arguments::numbers(const std::string& key, double least, double most) const {
    std::vector<double> values;
    for (const QString& part :
         has(key) ? QString::fromStdString(text(key)).split(',') : QStringList()) {
        Arguments alone;
        alone.set(key, {part.trimmed().toStdString()});
        values.push_back(alone.number(key, least, most, 0));
    }
    return values;
}

std::uint64_t Arguments::whole(const std::string& key, std::uint64_t least, std::uint64_t most,
                               std::uint64_t otherwise) const {
    if (!has(key)) {
        return otherwise;
    }
    const std::string typed = text(key);
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(typed.data(), typed.data() + typed.size(), value);
    bool valid = error == std::errc() && end == typed.data() + typed.size();
    if (const double real = parseNumber(typed).value_or(-1);
        !valid && real >= 0 && real <= 0x1p53) {
        value = static_cast<std::uint64_t>(real); // as in 1e6
        valid = real == std::floor(real);
    }
    if (!valid || value < least || value > most) {
        throw Error(Message::tr("%1 must be a whole number from %2 to %3, not %4")
                        .arg(key, least, most, inQuotes(typed)));
    }
    return value;
}

} // namespace colisa
