#pragma once

#include "formats/formats.hpp"

#include <QImage>
#include <QTemporaryDir>

namespace colisa::test {

/// A temporary folder of files for a reader to find.
class Folder {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// Returns its path. Any folders in its name are made.
    QString add(const QString& name, const QByteArray& bytes) const;

    /// An image with a letter for each pixel: r, g, b, y, k for black, w, or a dot for a clear one.
    /// Rows are separated by spaces.
    QString addImage(const QString& name, const QString& rows) const;

    /// Writes the file, and reads it.
    LoadedScene read(const QString& name, const QByteArray& text,
                     const ImportOptions& options = {}) const;

private:
    QTemporaryDir m_folder;
};

/// The art over that many units right and down from `corner`, a pixel to a unit, in the same
/// letters. Any other colour is a question mark.
QString lettersOfArt(const Scene& scene, QSize size, Vec2 corner = {0, 0});

/// Its pairs, as in "1-2 1-3".
QString pairsOf(const Scene& scene);

} // namespace colisa::test
