#include "formats/table/pair_table.hpp"

#include "formats/table/data_rows.hpp"
#include "formats/text_encoding.hpp"
#include "scene/recorded_scene.hpp"
#include "support/csv_text.hpp"

#include <QFileInfo>

#include <unordered_map>

namespace colisa::table {
namespace {

struct PairColumns {
    explicit PairColumns(const std::vector<std::string>& headings) {
        static const QStringList firsts{"a", "ida", "aid", "id1", "shapea"};
        static const QStringList seconds{"b", "idb", "bid", "id2", "shapeb"};
        for (std::size_t place = headings.size(); place-- > 0;) {
            const QString name = QString::fromStdString(folded(headings[place]));
            const std::optional<Meaning> meaning = meaningOf(headings[place]);
            if (firsts.contains(name)) {
                a = place;
            } else if (seconds.contains(name)) {
                b = place;
            } else if (meaning && meaning->role == FrameRole) {
                frame = place;
            }
        }
    }

    HeaderScore score() const { return a && b ? HeaderScore{true, 2} : HeaderScore(); }

    std::optional<std::size_t> a, b, frame;
};

using IdsByName = std::unordered_map<std::string, ShapeId>;

/// A table's ids that were text have become the shapes' names. So the pairs go by name if the
/// shapes have names, and either some cell is no number or every cell is such a name.
IdsByName idsByNameIfUsed(const Header& header, const PairColumns& columns, const Scene& scene,
                          Progress& progress) {
    IdsByName ids;
    const auto add = [&](const Shape& shape) {
        if (!shape.name.empty()) {
            ids.try_emplace(shape.name, shape.id);
        }
    };
    scene.forEach([&](Slot slot, const Shape& shape) {
        if (!scene.isRecording() || scene.recorded.holds(slot)) {
            add(shape);
        }
    });
    if (ids.empty()) {
        return ids;
    }
    forEachRecordedShape(scene, add, progress);
    bool areAllNames = true;
    try {
        for (DataRows rows(header, std::nullopt); rows.next() && !rows.records().lacksLineEnd();) {
            for (const std::string_view cell : {rows.cell(columns.a), rows.cell(columns.b)}) {
                if (!wholeNumberIn(cell, '\0')) {
                    return ids;
                }
                areAllNames = areAllNames && ids.contains(std::string(cell));
            }
        }
    } catch (const Error&) { // NOLINT(*-empty-catch): it is reported when its row is read
    }
    return areAllNames ? ids : IdsByName();
}

class PairTableReader {
public:
    PairTableReader(const Header& header, const Scene& scene, Progress& progress)
        : m_columns(header.headings), m_names(idsByNameIfUsed(header, m_columns, scene, progress)),
          m_rows(header, std::nullopt,
                 [this](SkippedRow row) { m_isCutOff = m_isCutOff || row == SkippedRow::CutOff; }) {
    }

    std::size_t row() const { return m_rows.records().row(); }

    PairLog read(std::size_t bytes, Progress& progress) {
        PairLog log{.name = {}, .hasFrames = m_columns.frame.has_value()};
        while (m_rows.next()) {
            if (row() % 4096 == 0) {
                progress.advance(static_cast<double>(m_rows.records().offset()) /
                                 static_cast<double>(bytes));
            }
            addRow(log);
        }
        if (m_isCutOff) {
            log.cutOffIn = log.sorted.empty() ? -Recording::largestNumber : log.sorted.back().frame;
        }
        std::ranges::sort(log.sorted);
        const std::size_t rows = log.sorted.size();
        log.sorted.erase(std::unique(log.sorted.begin(), log.sorted.end()), log.sorted.end());
        log.repeats = rows - log.sorted.size();
        return log;
    }

private:
    void addRow(PairLog& log) try {
        if (m_rows.cell(m_columns.a).empty() && m_rows.cell(m_columns.b).empty() &&
            !m_rows.records().lacksLineEnd()) {
            return; // a frame in which there were none
        }
        const ShapeId a = idIn(m_rows.cell(m_columns.a));
        const ShapeId b = idIn(m_rows.cell(m_columns.b));
        log.sorted.push_back({frame(), std::min(a, b), std::max(a, b)});
    } catch (const Error&) {
        if (!m_columns.frame || !m_rows.records().lacksLineEnd() ||
            m_rows.cells().size() == m_rows.records().width()) {
            throw;
        }
        m_isCutOff = true;
    }

    FrameNumber frame() const {
        const std::string_view cell = m_rows.cell(m_columns.frame);
        const std::optional<FrameNumber> number = m_columns.frame ? wholeNumberIn(cell, '\0') : 0;
        if (!number) {
            throw Error(
                Message::tr("a frame needs a whole number, and %1 is none").arg(inQuotes(cell)));
        }
        return *number;
    }

    ShapeId idIn(std::string_view cell) const {
        if (const auto named = m_names.find(std::string(withoutGuard(cell)));
            named != m_names.end()) {
            return named->second;
        }
        if (const std::optional<ShapeId> id = wholeNumberIn(cell, '\0')) {
            return *id;
        }
        throw Error(cell.empty()
                        ? Message::tr("a pair needs two ids")
                        : Message::tr("no shape has the id or the name %1").arg(inQuotes(cell)));
    }

    PairColumns m_columns;
    IdsByName m_names;
    DataRows m_rows;
    bool m_isCutOff = false;
};

} // namespace

PairLog loadPairLog(const QString& path, const Scene& scene, Progress& progress) {
    const std::string name = path.toStdString();
    progress.begin(Message::tr("Reading %1").arg(QFileInfo(path).fileName().toStdString()));
    const QByteArray text = legacyToUtf8(unicodeToUtf8(readFile(path), path), path);
    std::optional<Header> header =
        findHeader(viewOf(text), [](const std::vector<std::string>& cells) {
            return PairColumns(cells).score();
        });
    const PairColumns columns(header ? header->headings : std::vector<std::string>());
    if (!columns.score().isSure()) {
        throw Error(Message::tr("%1: a table of pairs needs a row that names its columns: a and b, "
                                "and for a recording also frame")
                        .arg(name));
    }
    if (!columns.frame && scene.isRecording() && scene.recorded.recording->frameCount() > 1) {
        throw Error(Message::tr("%1: the pairs of a recording need a column \"frame\"").arg(name));
    }
    header->isOfALog = columns.frame.has_value();
    PairTableReader reader(*header, scene, progress);
    try {
        PairLog log = reader.read(static_cast<std::size_t>(text.size()), progress);
        log.name = name;
        return log;
    } catch (const Error& error) {
        throw Error(Message::tr("%1, row %2: %3").arg(name, reader.row(), error.message()));
    }
}

QString pairLogBeside(const QString& recordingPath) {
    const QString suffix = QFileInfo(recordingPath).suffix();
    return recordingPath.chopped(suffix.isEmpty() ? 0 : suffix.size() + 1) + ".pairs.csv";
}

} // namespace colisa::table
