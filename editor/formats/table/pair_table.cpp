#include "formats/table/pair_table.hpp"

#include "formats/table/data_rows.hpp"
#include "formats/table/logged_ids.hpp"
#include "formats/text_encoding.hpp"

#include <QFileInfo>

namespace colisa::table {
namespace {

struct PairColumns {
    explicit PairColumns(const std::vector<std::string>& headings) {
        static const QStringList firsts{"a", "ida", "aid", "id1", "shapea"};
        static const QStringList seconds{"b", "idb", "bid", "id2", "shapeb"};
        for (std::size_t place = headings.size(); place-- > 0;) {
            const QString name = QString::fromStdString(folded(headings[place]));
            if (firsts.contains(name)) {
                a = place;
            } else if (seconds.contains(name)) {
                b = place;
            } else if (meansFrame(headings[place])) {
                frame = place;
            }
        }
    }

    HeaderScore score() const { return a && b ? HeaderScore{true, 2} : HeaderScore(); }

    std::optional<std::size_t> a, b, frame;
};

LoggedIds idsFor(const Header& header, const PairColumns& columns, const Scene& scene,
                 Progress& progress) {
    LoggedIds ids(scene, progress);
    try {
        for (DataRows rows(header, std::nullopt); ids.hasNames() && rows.next();) {
            ids.learnFrom(rows.cell(columns.a));
            ids.learnFrom(rows.cell(columns.b));
        }
    } catch (const Error&) { // NOLINT(*-empty-catch): it is reported when its row is read
    }
    return ids;
}

class PairTableReader {
public:
    PairTableReader(const Header& header, const Scene& scene, Progress& progress)
        : m_columns(header.headings), m_ids(idsFor(header, m_columns, scene, progress)),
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
        const std::optional<ShapeId> a = idIn(m_rows.cell(m_columns.a));
        const std::optional<ShapeId> b = idIn(m_rows.cell(m_columns.b));
        if (a && b) {
            log.sorted.push_back({frame(), std::min(*a, *b), std::max(*a, *b)});
        } else {
            log.unknownNames.emplace(frame(), m_rows.cell(a ? m_columns.b : m_columns.a));
        }
        if (m_rows.records().lacksLineEnd()) {
            log.unendedIn = frame();
        }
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

    /// Where shapes have names, one that is unknown is the game's fault, and not the table's.
    std::optional<ShapeId> idIn(std::string_view cell) const {
        if (const std::optional<ShapeId> id = m_ids.find(cell);
            id || (m_ids.hasNames() && !cell.empty())) {
            return id;
        }
        throw Error(cell.empty()
                        ? Message::tr("a pair needs two ids")
                        : Message::tr("no shape has the id or the name %1").arg(inQuotes(cell)));
    }

    PairColumns m_columns;
    LoggedIds m_ids;
    DataRows m_rows;
    bool m_isCutOff = false;
};

} // namespace

PairLog loadPairLog(const QString& path, const Scene& scene, Progress& progress) {
    const std::string name = path.toStdString();
    progress.begin(Message::tr("Reading %1").arg(QFileInfo(path).fileName().toStdString()));
    const QByteArray text = anyToUtf8(readFile(path), path);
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
