#include "formats/table/shape_rows.hpp"

#include "scene/recorded_scene.hpp"

#include <unordered_map>

namespace colisa::table {
namespace {

std::string idAsWritten(const Shape& shape, IdSource ids) {
    return ids == IdSource::Names ? inQuotes(shape.name) : std::to_string(shape.id);
}

class SceneRows : public ShapeRows {
public:
    explicit SceneRows(IdSource ids) : m_ids(ids) {}

    void take(std::span<Shape> shapes, FrameNumber /*frame*/, std::size_t row) override {
        ++m_dataRows;
        if (shapes.empty()) {
            return;
        }
        Shape& first = shapes.front();
        const auto refuseRepeat = [&](auto& rowOf, const auto& id) {
            if (const auto [entry, isNew] = rowOf.emplace(id, row); !isNew) {
                throw CellError(
                    Id,
                    Message::tr(
                        "the id %1 is repeated; it was first used in row %2. If the rows are the "
                        "frames of a game, say which column numbers them (--columns frame=COLUMN)")
                        .arg(idAsWritten(first, m_ids), entry->second));
            }
        };
        if (m_ids == IdSource::Numbers) {
            refuseRepeat(m_rowOfId, first.id);
        } else {
            first.id = m_dataRows;
        }
        if (m_ids == IdSource::Names) {
            refuseRepeat(m_rowOfName, first.name);
        }
        m_scene.add(std::move(first));
        std::move(shapes.begin() + 1, shapes.end(), std::back_inserter(m_furtherParts));
    }

    /// A geometry's first part has its row's id. The other parts take the lowest ids that are left.
    Scene finish(bool /*isCutOff*/) override {
        ShapeId id = m_rowOfId.empty() ? m_dataRows : 0;
        for (Shape& part : m_furtherParts) {
            do {
                ++id;
            } while (m_rowOfId.contains(id));
            part.id = id;
            m_scene.add(std::move(part));
        }
        return std::move(m_scene);
    }

private:
    IdSource m_ids;
    Scene m_scene;
    std::unordered_map<ShapeId, std::size_t> m_rowOfId;
    std::unordered_map<std::string, std::size_t> m_rowOfName;
    std::vector<Shape> m_furtherParts;
    ShapeId m_dataRows = 0;
};

class RecordingRows : public ShapeRows {
public:
    RecordingRows(IdSource ids, ShapeId highestId)
        : m_ids(ids), m_lastIdGiven(ids == IdSource::Numbers ? highestId : 0) {}

    void take(std::span<Shape> shapes, FrameNumber frame, std::size_t row) override {
        if (frame != m_frame) {
            startFrame(frame);
        }
        for (std::size_t part = 0; part < shapes.size(); ++part) {
            Shape& shape = shapes[part];
            shape.id = idOf(shape, part);
            const auto [place, isRepeat] = m_builder.put(shape);
            m_rowOfPlace.resize(std::max<std::size_t>(m_rowOfPlace.size(), place + 1));
            if (isRepeat) {
                throw CellError(
                    Id,
                    Message::tr("the id %1 is repeated in frame %2; it was first used in row %3")
                        .arg(idAsWritten(shape, m_ids), frame, m_rowOfPlace[place]));
            }
            m_rowOfPlace[place] = row;
        }
    }

    Scene finish(bool isCutOff) override {
        if (m_builder.isEmpty()) {
            return {};
        }
        m_builder.removeOthers();
        if (isCutOff) {
            m_builder.markAsCutShort();
        }
        return withRecording({}, m_builder.finish());
    }

private:
    void startFrame(FrameNumber frame) try {
        m_builder.removeOthers();
        m_builder.startFrame(frame);
        m_frame = frame;
        if (m_ids == IdSource::Order) {
            m_lastIdGiven = 0;
        }
    } catch (const Error& error) {
        throw CellError(FrameRole, error.message());
    }

    /// A name, and each further part of a geometry, keeps the id that it is first given.
    ShapeId idOf(const Shape& shape, std::size_t part) {
        if (m_ids == IdSource::Order) {
            return ++m_lastIdGiven;
        }
        if (m_ids == IdSource::Numbers && part == 0) {
            return shape.id;
        }
        m_idsByPart.resize(std::max(m_idsByPart.size(), part + 1));
        const auto [entry, isNew] = m_idsByPart[part].try_emplace(
            m_ids == IdSource::Names ? shape.name : std::to_string(shape.id));
        if (isNew && m_lastIdGiven == INT64_MAX) {
            throw CellError(Wkt, Message::tr("no id is left for this geometry's further parts"));
        }
        if (isNew) {
            entry->second = ++m_lastIdGiven;
        }
        return entry->second;
    }

    IdSource m_ids;
    ShapeId m_lastIdGiven;
    RecordingBuilder m_builder;
    std::optional<FrameNumber> m_frame;
    std::vector<std::size_t> m_rowOfPlace; ///< In this frame.
    std::vector<std::unordered_map<std::string, ShapeId>> m_idsByPart;
};

} // namespace

std::unique_ptr<ShapeRows> rowsOfAScene(IdSource ids) {
    return std::make_unique<SceneRows>(ids);
}

std::unique_ptr<ShapeRows> rowsOfARecording(IdSource ids, ShapeId highestId) {
    return std::make_unique<RecordingRows>(ids, highestId);
}

} // namespace colisa::table
